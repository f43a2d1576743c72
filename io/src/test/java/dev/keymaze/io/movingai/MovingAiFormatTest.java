package dev.keymaze.io.movingai;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovingAiFormatTest {
    private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";
    private static final ReadOptions ENDS =
            ReadOptions.NONE.withFrom(new Position(1, 1)).withTo(new Position(1, 4));

    @TempDir
    Path folder;

    private List<MapEntry> scenarios(String... rows) throws IOException {
        Files.writeString(folder.resolve("my arena.map"), MAP);
        Path file = Files.writeString(folder.resolve("a.scen"), "version 1\r\n" + String.join("\r\n", rows));
        return FORMATS.readAll(MapSource.of(file), ReadOptions.NONE);
    }

    @Test
    void readsAMapBetweenGivenEnds() {
        assertThat(parse(MAP, ENDS)).isEqualTo(Mazes.drawn("@..$", "####"));
        refusal(MAP).withMessageContainingAll("--from", "--to");
        refusal(MAP, ENDS.withFrom(new Position(2, 3))).withMessageStartingWith(at(6, 3));
    }

    @Test
    void holdsTheRowsToTheHeader() {
        refusal(MAP + "....", ENDS).withMessageStartingWith(at(7, 1)).withMessageContaining("has 3 rows");
        refusal(MAP.replace("height 2", "height 3"), ENDS).withMessageContaining("has 2 rows");
        refusal(MAP.replace("width 4", "width 5"), ENDS).withMessageContaining("first row has 4");
        refusal(MAP.replace("width 4", "width 99999999"), ENDS).withMessageContaining("16,777,216");
        refusal(MAP.replace("map\n", ""), ENDS).withMessageStartingWith(at(4, 1));
        refusal(MAP.replace('S', '?'), ENDS).withMessageStartingWith(at(5, 3));
    }

    @Test
    void aScenarioFileIsAMazeForEachRowOnOneCompiledMap() throws IOException {
        List<MapEntry> entries =
                scenarios("0\tmaps/my arena.map\t4\t2\t3\t0\t1\t0\t2", "", "1\tmy arena.map\t4\t2\t0\t0\t2\t0\t2.5");
        assertThat(entries).extracting(MapEntry::name).endsWith(folder.resolve("a.scen") + "#2");
        assertThat(entries)
                .extracting(MapEntry::maze)
                .containsExactly(Mazes.drawn(".$.@", "####"), Mazes.drawn("@.$.", "####"));
        assertThat(entries.get(0).maze().space().terrain())
                .isSameAs(entries.get(1).maze().space().terrain());
    }

    @Test
    void thePathGivenComesBeforeTheFileBeside() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("maps")).resolve("my arena.map"), MAP.replace('W', '.'));
        assertThat(scenarios("0\tmaps\\my arena.map\t4\t2\t3\t0\t1\t0\t2")
                        .get(0)
                        .maze())
                .isEqualTo(Mazes.drawn(".$.@", "###."));
    }

    @Test
    void aBadRowSpoilsNoOther() throws IOException {
        List<MapEntry> entries = scenarios(
                "0\tmy arena.map\t4\t2\t0\t1\t1\t0\t2",
                "0\tmy arena.map\t2\t4\t0\t0\t1\t0\t2",
                "0\tmy arena.map\t4\t2\t0\t0\t1\t0\t2");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(entries.get(0)::maze)
                .withMessageContainingAll("line 2", "on a wall");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(entries.get(1)::maze)
                .withMessageContainingAll("line 3", "is 4 wide and 2 high");
        assertThat(entries.get(2).maze()).isEqualTo(Mazes.drawn("@$..", "####"));
    }

    @Test
    void aMalformedScenarioFileIsOneError() {
        refusal("version 1\n0 gone.map 4 2 0 0 1 0 2").withMessageStartingWith(at(2, 3));
        refusal("version 1\n0 gone.map 4 2 0 0 1").withMessageContaining("7 fields");
        refusal("version 1\n0 gone.map 4 2 0 -5 1 0 2").withMessageContaining("start y");
        refusal("version 2\n0 gone.map 4 2 0 0 1 0 2").withMessageContaining("version 1");
        refusal("version 1\n").withMessageContaining("no mazes");
    }
}
