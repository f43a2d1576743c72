package dev.keymaze.io.movingai;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.Mazes;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    private static Maze octile(String... rows) {
        return Mazes.drawn(rows).toBuilder().moves(Neighbourhood.OCTILE).build();
    }

    @Test
    void movesAreTheHeadersUnlessGiven() {
        ReadOptions four = ENDS.withMoves(Neighbourhood.FOUR);
        assertThat(parse(MAP, four)).isEqualTo(Mazes.drawn("@..$", "####"));
        assertThat(parse(MAP.replace("octile", "tile"), four)).isEqualTo(parse(MAP, four));
        refusal(MAP.replace("octile", "tile"), ENDS).withMessageContaining("--moves");
    }

    @Test
    void readsAMapBetweenGivenEnds() {
        assertThat(parse(MAP, ENDS)).isEqualTo(octile("@..$", "####"));
        refusal(MAP).withMessageContainingAll("--from", "--to");
        refusal(MAP, ENDS.withFrom(new Position(2, 3))).withMessageStartingWith(at(6, 3));
    }

    @Test
    void holdsTheRowsToTheHeader() {
        refusal(MAP + "....", ENDS).withMessageStartingWith(at(7, 1)).withMessageContaining("has 3 rows");
        refusal(MAP.replace("height 2", "height 3"), ENDS).withMessageContaining("has 2 rows");
        refusal(MAP.replace("width 4", "width 5"), ENDS).withMessageContaining("has 2 rows of 4");
        refusal(MAP.replace("width 4", "width 99999999"), ENDS).withMessageContaining("16,777,216");
        refusal(MAP.replace("map\n", ""), ENDS).withMessageStartingWith(at(4, 1));
        refusal(MAP.replace('S', '?'), ENDS).withMessageStartingWith(at(5, 3));
    }

    @Test
    void aScenarioFileIsAMazeForEachRowOnOneCompiledMap() throws IOException {
        List<MapEntry> entries =
                scenarios("0\tmaps/my arena.map\t4\t2\t3\t0\t1\t0\t2", "", "1\tmy arena.map\t4\t2\t0\t0\t2\t0\t2.5");
        assertThat(entries).extracting(MapEntry::name).endsWith(folder.resolve("a.scen") + "#2");
        assertThat(entries).extracting(MapEntry::maze).containsExactly(octile(".$.@", "####"), octile("@.$.", "####"));
        assertThat(entries.get(0).maze().space().terrain())
                .isSameAs(entries.get(1).maze().space().terrain());
    }

    @Test
    void thePathGivenComesBeforeTheFileBeside() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("maps")).resolve("my arena.map"), MAP.replace('W', '.'));
        assertThat(scenarios("0\tmaps\\my arena.map\t4\t2\t3\t0\t1\t0\t2")
                        .get(0)
                        .maze())
                .isEqualTo(octile(".$.@", "###."));
    }

    @Test
    void takesLowerCaseAndALegend() {
        assertThat(parse(Ascii.toLowerCase(MAP), ENDS)).isEqualTo(parse(MAP, ENDS));
        assertThat(parse(MAP, Reading.withLegend("{'G': 'start', 'W': 'exit'}")))
                .isEqualTo(octile(".@..", "###$"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 a.map 3 0 1 0 2.00",
                "version 0\n0\ta.map\t3\t0\t1\t0\t2.00",
                "0\ta.map\t4\t2\t3\t0\t1\t0\t2.00"
            })
    void aScenarioFileNeedsNoVersionLine(String text) throws IOException {
        Files.writeString(folder.resolve("a.map"), MAP);
        MapSource source = MapSource.of(Files.writeString(folder.resolve("a.scen"), text));
        MapEntry entry = FORMATS.readAll(source, ReadOptions.NONE).get(0);
        assertThat(entry.maze()).isEqualTo(octile(".$.@", "####"));
        assertThat(entry.publishedCost()).contains(new BigDecimal("2.00"));
        assertThat(FORMATS.readAll(source, ENDS).get(0).publishedCost()).isEmpty();
        assertThat(FORMATS.readAll(source, ReadOptions.NONE.withMoves(Neighbourhood.FOUR))
                        .get(0)
                        .publishedCost())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "scenarios/a.scen, a.map, maps/a.map",
        "scenarios/a.scen, maps/dao/a.map, maps/a.map",
        "scenarios/dao/a.scen, a.map, maps/dao/a.map",
        "scenarios/rooms/a.scen, maps/dao/a.map, maps/dao/a.map"
    })
    void findsTheMapsBesideTheScenarios(String scenarios, String named, String map) throws IOException {
        MoreFiles.createParentDirectories(folder.resolve(map));
        MoreFiles.createParentDirectories(folder.resolve(scenarios));
        Files.writeString(folder.resolve(map), MAP);
        Files.writeString(folder.resolve(scenarios), "version 1\n0 " + named + " 4 2 3 0 1 0 2");
        assertThat(MapFiles.read(folder.resolve(scenarios + "#1"))).isEqualTo(octile(".$.@", "####"));
    }

    @Test
    void anotherSizeIsReportedAsThatAndNotAsEndsOffTheMap() throws IOException {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(scenarios("0\tmy arena.map\t512\t512\t400\t300\t1\t0\t2")
                        .get(0)::maze)
                .withMessageContainingAll("512 wide and 512 high", "is 4 wide and 2 high");
    }

    @Test
    void theEdgeReplacesEveryRowsExit() throws IOException {
        scenarios("0\tmy arena.map\t4\t2\t0\t0\t1\t0\t2", "0\tmy arena.map\t4\t2\t2\t0\t1\t0\t2");
        List<MapEntry> entries =
                FORMATS.readAll(MapSource.of(folder.resolve("a.scen")), ReadOptions.NONE.withToEdge(true));
        assertThat(entries)
                .extracting(entry -> entry.maze().start())
                .containsExactly(new Position(1, 1), new Position(1, 3));
        assertThat(entries.get(1).maze().exits()).hasSize(4);
        assertThat(entries.get(1).publishedCost()).isEmpty();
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
        assertThat(entries.get(2).maze()).isEqualTo(octile("@$..", "####"));
    }

    @Test
    void aMalformedScenarioFileIsOneError() {
        refusal("version 1\n0 gone.map 4 2 0 0 1 0 2").withMessageStartingWith(at(2, 1));
        refusal("version 1\n0 gone.map 4 2 0 0 1").withMessageContaining("width and height");
        refusal("version 1\n0 gone.map 4 2 0 -5 1 0 2").withMessageContaining("whole numbers from 0");
        refusal("version 2\n0 gone.map 4 2 0 0 1 0 2").withMessageContaining("version 1");
        refusal("version 1\n").withMessageContaining("no mazes");
    }
}
