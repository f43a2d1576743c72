package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    void neverOverwritesAFileThatItsInputRefersTo() throws IOException {
        String tiles = "<tileset><tile id='0' type='start'/><tile id='1' type='exit'/></tileset>";
        Path tileset = Files.writeString(folder.resolve("tiles.tsx"), tiles);
        Path level = Files.writeString(folder.resolve("level.tmx"), """
                <map width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' source='tiles.tsx'/>
                <layer><data encoding='csv'>1,2</data></layer></map>""");
        String terrain = "type octile\nheight 1\nwidth 2\nmap\n..";
        Path arena = Files.writeString(folder.resolve("arena.map"), terrain);
        Path scenario = Files.writeString(folder.resolve("arena.scen"), "version 1\n0 arena.map 2 1 0 0 1 0 1");

        assertThat(List.of(
                        Run.keymaze("convert", level, "--as", "json", "-o", tileset),
                        Run.keymaze("render", scenario, "-o", arena),
                        Run.keymaze("compare", folder, "--csv", tileset)))
                .allSatisfy(run -> {
                    assertThat(run.status()).isEqualTo(2);
                    assertThat(run.err()).contains("is an input");
                });
        assertThat(tileset).hasContent(tiles);
        assertThat(arena).hasContent(terrain);
    }

    @Test
    void aLossLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "old");

        Run run = Run.withInput("@.$", "convert", "--as", "legacy", "-o", file, "--force");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot hold");
        assertThat(file).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "letters", "legacy"})
    void whatIsHeldCannotBeWritten(String format) {
        Run run = Run.withInput("@A$", "convert", "--as", format, "--holding", "a");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void movesAndWalkersAreWrittenOrRefused() {
        String json = Run.withInput("@.@\n.$.", "convert", "--as", "json", "--walkers", 2, "--moves", "king")
                .out();

        assertThat(Run.withInput(json, "solve")).isEqualTo(Run.printing(0, "1"));
        assertThat(Run.withInput("@.\n.$", "convert", "--as", "letters", "--moves", "king")
                        .status())
                .isEqualTo(2);
    }

    @Test
    void neverOverwritesTheRouteSoFar() throws IOException {
        Path route = Files.writeString(folder.resolve("so-far.moves"), "R");

        assertThat(Run.withInput("@.$", "convert", "--as", "json", "--after", route, "-o", route)
                        .err())
                .contains("is an input");
    }
}
