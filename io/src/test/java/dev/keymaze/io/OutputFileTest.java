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
                .isThrownBy(() -> OutputFile.write(Path.of("/dev/full"), "row"))
                .withMessageStartingWith("/dev/full: cannot be written: ")
                .withMessageNotContaining("Exception");
    }

    @Test
    void anOldFileStaysUntilTheNewIsPublishedAndThenGrows() {
        try (OutputFile out = OutputFile.open(file)) {
            out.append("dropped");
        }
        assertThat(folder.toFile().list()).containsExactly("map.txt");
        try (OutputFile out = OutputFile.open(file)) {
            out.append("one");
            assertThat(file).hasContent("old");
            out.publish();
            out.append(" two");
            assertThat(file).hasContent("one two");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege there")
    void knowsAFileByAnyName() throws IOException {
        Path soft = Files.createSymbolicLink(folder.resolve("soft"), file);
        Path hard = Files.createLink(folder.resolve("hard"), file);
        for (Path alias : List.of(folder.resolve("./map.txt"), soft, hard)) {
            assertThat(OutputFile.isOneOf(alias, List.of(folder.resolve("gone"), file)))
                    .isTrue();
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
