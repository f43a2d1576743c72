package dev.keymaze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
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
    @DisabledOnOs(OS.WINDOWS)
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
    @DisabledOnOs(OS.WINDOWS)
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
    @DisabledOnOs(OS.WINDOWS)
    void givesANewFileTheUsualPermissions() throws IOException {
        OutputFile.write(folder.resolve("new.txt"), "new");
        assertThat(Files.getPosixFilePermissions(folder.resolve("new.txt")))
                .isEqualTo(Files.getPosixFilePermissions(file));
    }
}
