package dev.keymaze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void createFile() throws IOException {
        file = Files.writeString(folder.resolve("map.txt"), "old");
    }

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> OutputFile.write(file, "x".repeat(100_000) + "\uD800 is half a character"))
                .withMessageContaining("map.txt: cannot be written");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("map.txt");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamedWithItsFile() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> {
                    try (Writer out = OutputFile.appendTo(Path.of("/dev/full"))) {
                        out.write("row");
                    }
                })
                .withMessageStartingWith("/dev/full: cannot be written: ")
                .withMessageNotContaining("Exception");
    }

    /** Writes to its standard output in both ways by turns. */
    static final class TwoWriters {
        public static void main(String[] arguments) {
            System.out.print("one ");
            System.out.flush();
            OutputFile.write(Path.of("/dev/stdout"), "two ");
            System.out.print("three");
            System.out.flush();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no /dev/stdout")
    void sharesARedirectedStandardOutput() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path") + ":" + System.getProperty("jdk.module.path", "");
        new ProcessBuilder(java, "-cp", classes, TwoWriters.class.getName())
                .redirectOutput(file.toFile())
                .start()
                .waitFor();
        assertThat(file).hasContent("one two three");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege there")
    void refusesAnInputByAnyName() throws IOException {
        Path soft = Files.createSymbolicLink(folder.resolve("soft"), file);
        Path hard = Files.createLink(folder.resolve("hard"), file);
        for (Path alias : List.of(folder.resolve("./map.txt"), soft, hard)) {
            assertThatExceptionOfType(MapFileException.class)
                    .isThrownBy(() -> OutputFile.checkNotAnInput(alias, List.of(folder.resolve("gone"), file)))
                    .withMessageContaining("is an input");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
    void keepsLinksAndPermissions() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        OutputFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
    void givesANewFileTheUsualPermissions() throws IOException {
        OutputFile.write(folder.resolve("new.txt"), "new");
        assertThat(Files.getPosixFilePermissions(folder.resolve("new.txt")))
                .isEqualTo(Files.getPosixFilePermissions(file));
    }
}
