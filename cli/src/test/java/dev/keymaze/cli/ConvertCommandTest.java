package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesAFileAndPrintsNothing() {
        Path file = folder.resolve("out.txt");

        assertThat(Run.withInput("[\"@.$\"]", "convert", "--as", "letters", "-o", file))
                .isEqualTo(Run.printing(0));
        assertThat(file).hasContent("@.$");
    }

    @Test
    void neverOverwritesItsInput() throws IOException {
        Path file = Files.writeString(folder.resolve("map.txt"), "@.$");

        Run run = Run.keymaze("convert", file, "--as", "json", "-o", folder.resolve("./map.txt"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(file).hasContent("@.$");
    }

    @Test
    void aLossLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "old");

        Run run = Run.withInput("@.$", "convert", "--as", "legacy", "-o", file);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot hold");
        assertThat(file).hasContent("old");
    }
}
