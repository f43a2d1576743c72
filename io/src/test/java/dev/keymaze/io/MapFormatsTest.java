package dev.keymaze.io;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.testkit.Mazes;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MapFormatsTest {
    @TempDir
    Path folder;

    /** Reads "corridor 12", and has a bug: it does not expect a word for the length. */
    public static final class Corridor implements MapFormat {
        @Override
        public String name() {
            return "corridor";
        }

        @Override
        public boolean recognises(MapSource source) {
            return source.startsWith("corridor ");
        }

        @Override
        public MazeBuilder read(MapSource source, Context context) {
            int cells = Integer.parseInt(source.text().substring("corridor ".length()));
            return Maze.builder(1, cells).add(1, 1, Cell.START).add(1, cells, Cell.EXIT);
        }
    }

    @Test
    void findsAFormatThatIsAService() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(MapFormat.class.getName()), Corridor.class.getName());
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(MapFormats.load(loader).read(MapSource.of("map", "corridor 3"), ReadOptions.NONE))
                    .isEqualTo(Mazes.drawn("@.$"));
        }
    }

    @Test
    void tellsAPluginsFaultFromAMapsFault() {
        MapFormats formats = MapFormats.of(CellTypes.with(), new Corridor());
        assertThatExceptionOfType(PluginException.class)
                .isThrownBy(() -> formats.read(MapSource.of("map", "corridor x"), ReadOptions.NONE))
                .withMessageContaining("Corridor");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> formats.read(MapSource.of("map", "corridor 99999999"), ReadOptions.NONE))
                .withMessageContaining("16,777,216");
    }

    @Test
    void appliesOptionsBeforeJudgingTheMap() {
        ReadOptions options = ReadOptions.NONE.withFrom(new Position(1, 3)).withTo(new Position(1, 1));
        assertThat(parse("@@.$", options)).isEqualTo(Mazes.drawn("$.@."));
        assertThat(parse("2 0 -1 0 0 0", ReadOptions.NONE.withFrom(new Position(1, 2))))
                .isEqualTo(Mazes.drawn("#@", ".$"));
        assertThat(parse("@a$", ReadOptions.NONE.withGoal(Goal.ALL_KEYS)).goal())
                .isEqualTo(Goal.ALL_KEYS);
        refusal("@$", options).withMessageContaining("(1,3) is outside the map");
    }

    @Test
    void takesTheFormatThatIsNamed() {
        refusal("[\"@$\"]", ReadOptions.NONE.withFormat("letters")).withMessageContaining("letters format");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse("@$", ReadOptions.NONE.withFormat("leters")))
                .withMessageContaining("the nearest is \"letters\"");
    }

    @Test
    void refusesABlankFileInEveryFormat() {
        for (MapFormat format : FORMATS.formats().all()) {
            refusal("\uFEFF \n", ReadOptions.NONE.withFormat(format.name())).withMessage("map: the file is empty");
        }
    }

    @Test
    void listsMapFilesInNameOrder() throws IOException {
        Files.createDirectories(folder.resolve("b"));
        for (String name : new String[] {"c.TXT", "b/z.tmx", "a.in", "a.ans", "a.map", "legend.json"}) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(MapFiles.list(folder, folder.resolve("b/../legend.json")))
                .containsExactly(folder.resolve("a.in"), folder.resolve("b/z.tmx"), folder.resolve("c.TXT"));
    }

    @Test
    void leavesOutWhatIsHiddenAndTheEditorsOtherFiles() throws IOException {
        Path levels = Files.createDirectories(folder.resolve(".levels/.git")).getParent();
        Map<String, String> files = Map.of(
                ".git/a.txt", "@$",
                "._a.txt", "@$",
                "tiles.json", "{'columns': 2, 'tiles': [{'type': 'wall'}], 'type': 'tileset'}",
                "old-tiles.json", "{'name': 'a', 'tilecount': 4}",
                "chest.json", "{'object': {'type': 'key'}, 'type': 'template'}",
                "project.json", "{'commands': [], 'folders': ['.']}",
                "types.json", "[{'name': 'Key', 'type': 'class'}]",
                "level.json", "{'layers': [], 'tilesets': [{'tilecount': 4, 'type': 'tileset'}], 'type': 'map'}",
                "slip.json", "{'rwos': [");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(levels.resolve(file.getKey()), Reading.json(file.getValue()));
        }
        assertThat(MapFiles.list(levels)).containsExactly(levels.resolve("level.json"), levels.resolve("slip.json"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no mkfifo")
    void leavesOutAPipeButNotABrokenLink() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", folder.resolve("pipe.json").toString())
                        .start()
                        .waitFor())
                .isZero();
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), folder.resolve("gone"));
        assertThat(MapFiles.list(folder)).containsExactly(link);
    }

    @Test
    void refusesADirectoryWithNoMap() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> MapFiles.list(folder))
                .withMessageContaining("no map file");
    }

    @Test
    void aMapMayHaveAnyNumberOfDoorsThatNeverOpen() {
        String doors = IntStream.rangeClosed(2, 300 * 300 - 1)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        assertThat(MapFiles.parse("300 0\n0 " + doors + " 0").cellAt(1, 3)).isEqualTo(Cell.door("3"));
    }
}
