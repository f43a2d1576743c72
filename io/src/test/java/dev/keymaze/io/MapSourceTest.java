package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapSourceTest {
    @TempDir
    Path folder;

    private static MapSource stream(String text, Charset charset) {
        return MapSource.of("in", new ByteArrayInputStream(text.getBytes(charset)));
    }

    private static void assertRefused(ThrowingCallable reading, String... words) {
        assertThatExceptionOfType(MapFileException.class).isThrownBy(reading).withMessageContainingAll(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
    void readsUtf16WithAMark(String charset) {
        assertThat(stream("\u5730@.$\r\n", Charset.forName(charset)).text()).isEqualTo("\u5730@.$\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void namesUtf16WithoutAMark(String charset) {
        assertRefused(() -> stream("@.$", Charset.forName(charset)), "UTF-16", "save it as UTF-8");
    }

    @Test
    void pointsAtTheFirstByteThatIsNotUtf8() {
        assertRefused(() -> stream("x".repeat(5000) + "\nCl\u00E9", ISO_8859_1), "line 2, column 3", "not UTF-8");
    }

    @Test
    void readsALongStreamWhole() {
        String text = "\u00E9.#".repeat(3_000_000);
        assertThat(stream("\uFEFF" + text, UTF_8).text().equals(text)).isTrue();
    }

    @Test
    void refusesAFileOverTheLimit() throws IOException {
        Path file = folder.resolve("huge.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(MapSource.MAX_BYTES + 1L);
        }
        assertRefused(() -> MapFiles.read(file), "huge.txt", "limit of 80 MiB");
    }

    @Test
    void saysWhyAFileCannotBeRead() {
        assertRefused(() -> MapFiles.read(folder.resolve("gone.txt")), "gone.txt", "no such file");
        assertRefused(() -> MapFiles.read(folder), "is a directory");
    }
}
