package dev.keymaze.io.text;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.Reading.withLegend;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextLayoutTest {
    private static final String CASES = "3\n1 2\n@$\n\n1 3 40\n@?$\n2 1\n$\n@\n0 0\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3\n@a.\n#A$",
                "3 2\n@a.\n#A$",
                ",,\n2,3,\n@,a,.\n#,A,$",
                "1\n3 2 40\n@a.\n#A$\n0 0",
                "['@a.', '#A$']",
                "grid = [['@', 'a', '.'], \"#A$\"]",
                "1\n2 3 17 1000000000000\n\n@a.\n#A$\n0 0 0",
                "@ a  .\n# A $",
                "2,3,,\n@,a,.,\n,,,\n# , A , $,,",
                "\"2\";\"3\"\n\"@\";\"a\";\".\";\"\"\n#;A;$",
                "\t@\ta\t.\t\t\n\t#\tA\t$",
                "\"@a.\",\n\"#A$\",",
                "Example 1:\nInput: grid = [\"@a.\",\"#A$\"]",
                "**Input:** grid = [\"@a.\",\"#A$\"]\n**Output:** 3",
                "Input: grid = [\"@a.\",\"#A$\"]\nOutput: 3\nExplanation: take the key.",
                "\"grid\": [\"@a.\",\"#A$\"]",
                "const grid = [\n[\"@\", \"a\", \".\"], \"#A$\"];"
            })
    void readsTheSameGrid(String text) {
        assertThat(MapFiles.parse(text)).isEqualTo(Mazes.drawn("@a.", "#A$"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@ 12 -1 $", "@,12.0,\u22121,$", "[[\"@\", 1.200e+01, -1.00, \"$\"]]"})
    void aNumberIsOneSymbolHoweverItIsSpelt(String text) {
        assertThat(parse(text, withLegend("{'12': 'floor', '-1': 'wall'}"))).isEqualTo(Mazes.drawn("@.#$"));
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\t", ",", ";", "\"", "\f", "\u00A0"})
    void aSeparatorIsSeenAnywhereInALongRow(String separator) {
        for (int length = 1; length <= 20; length++) {
            String start = "S".repeat(length);
            String exit = "E".repeat(21 - length);
            ReadOptions options = withLegend("{'" + start + "': 'start', '" + exit + "': 'exit'}");
            assertThat(parse(start + separator + exit, options)).isEqualTo(Mazes.drawn("@$"));
        }
    }

    @Test
    void aDelimiterShowsThatAColumnHasLongSymbols() {
        assertThat(parse("@,\n12,\n$,", withLegend("{'12': 'wall'}"))).isEqualTo(Mazes.drawn("@", "#", "$"));
    }

    @Test
    void whatTheLegendDefinesIsACell() {
        ReadOptions options = withLegend("{' ': 'floor', ',': 'wall'}");
        assertThat(parse(" @,\n\u00A0$ \n\n", options)).isEqualTo(Mazes.drawn(".@#", ".$."));
        refusal("@,\n\n$,", options).withMessageStartingWith(at(3, 1)).withMessageContaining("line above is empty");
    }

    static Stream<Arguments> saysWhatIsWrongAndWhere() {
        return Stream.of(
                arguments("@,,$", 1, 3, "this cell is empty"),
                arguments(",@,$", 1, 1, "this cell is empty"),
                arguments("@\t\t$", 1, 3, "this cell is empty"),
                arguments("@, .., $", 1, 4, "\"..\" is not a symbol"),
                arguments("3 3\n@..\n..$", 1, 1, "what follows is 2 rows of 3 cells"),
                arguments("2 3\n@..\n.$", 1, 1, "one row has 3 cells and another 2"),
                arguments("1 5\n@ . $", 1, 1, "unless a --legend defines them"),
                arguments("Input: [\"@$\"]\nOutput: 1\nInput: [\"@.$\"]", 2, 1, "more text after"),
                arguments("Input: grid = [\"@$\"], k = 1", 1, 21, "more text after"),
                arguments("1 3\n@..\n..$", 3, 1, "only another size line"),
                arguments("1 3\n@.$\n0 0\n1 3\n@.$", 3, 1, "only another size line"),
                arguments("3\n1 3\n@.$\n1 3\n@.$", 1, 1, "promises 3 grids, but the file has 2"),
                arguments("5000 5000\n@.$", 1, 1, "16,777,216"),
                arguments("2 3\n@..\n.@$", 3, 2, "more than one start"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource
    void saysWhatIsWrongAndWhere(String text, int line, int column, String cause) {
        refusal(text).withMessageStartingWith(at(line, column)).withMessageContaining(cause);
    }

    private static List<Maze> mazes(String text, ReadOptions options) {
        return FORMATS.readAll(MapSource.of("map", text), options).stream()
                .map(MapEntry::maze)
                .toList();
    }

    /** Some of these lines would also do for COLUMNS ROWS, if a later size line or the last line were a row. */
    @ParameterizedTest
    @ValueSource(strings = {"2", "2 0", "2 1", "2 2 7", "2 -1", "2 0.5"})
    void oneNumberIsASquaresSide(String size) {
        assertIsASide(size, ReadOptions.NONE);
        assertIsASide(size, withLegend("{' ': 'floor'}"));
    }

    /** Where a space is a cell, these lines are ambiguous. */
    @ParameterizedTest
    @ValueSource(strings = {"2 3", "2 5"})
    void aLargerNumberMayFollowASquaresSide(String size) {
        assertIsASide(size, ReadOptions.NONE);
    }

    private static void assertIsASide(String size, ReadOptions options) {
        Maze square = Mazes.drawn("@.", "#$");
        String sized = size + "\n@.\n#$\n";
        assertThat(mazes(sized + "0 0", options)).containsExactly(square);
        assertThat(mazes(sized + sized, options)).containsExactly(square, square);
        assertThat(mazes("2\n" + sized + sized + "0", options)).containsExactly(square, square);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3\n011\n010\n000", "3\n0 1 1\n0 1 0\n0 0 0", "3 2\n011\n010\n000", "1\n3\n011\n010\n000"})
    void rowsOfDigitsAreNotSizeLines(String text) {
        ReadOptions options = withLegend("{'0': 'floor', '1': 'wall'}")
                .withFrom(new Position(1, 1))
                .withTo(new Position(3, 3));
        assertThat(parse(text, options)).isEqualTo(Mazes.drawn("@##", ".#.", "..$"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @/###/$__.     | @.../###./$...
            @__/###_/$__   | @../###/$..
            @___/###_/$___ | @.../###./$...
            @#/__/$#       | @#/../$#
            2_4/@#./$      | @#../$...
            2_3/@_$_/###_  | @.$/###
            """)
    void whereASpaceIsACellRowsAreFilledOrTrimmed(String text, String rows) {
        assertThat(parse(text.replace('/', '\n').replace('_', ' '), withLegend("{' ': 'floor'}")))
                .isEqualTo(Mazes.drawn(rows.split("/", -1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@#$ \n \n", " \n@#$ ", "@#$ \n      \n", "1 4\n@#$ \n \n", "1 4\n@#$ \n \n0 0\n "})
    void aStraySpaceOpensNoWayRound(String text) {
        assertThat(parse(text, withLegend("{' ': 'floor'}"))).isEqualTo(Mazes.drawn("@#$."));
    }

    @Test
    void aLineOfSpacesIsARowOnlyIfItIsWhole() {
        ReadOptions spaces = withLegend("{' ': 'floor'}");
        assertThat(parse("  \n@#\n   \n$#\n  ", spaces)).isEqualTo(Mazes.drawn("..", "@#", "..", "$#", ".."));
        refusal("@#\n \n$#", spaces).withMessageStartingWith(at(2, 1)).withMessageContaining("only spaces");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n\n", "\r\n\r\n\r\n", "\n \n", "\n,,\n"})
    void blocksOfEqualHeightAreMaps(String gap) {
        assertThat(mazes("@\n.\n$" + gap + "$.\n..\n.@", ReadOptions.NONE))
                .containsExactly(Mazes.drawn("@", ".", "$"), Mazes.drawn("$.", "..", ".@"));
        for (String second : List.of(".\n.\n$", "@\n..\n$", "@\n?\n$")) {
            assertThatExceptionOfType(MapFileException.class)
                    .isThrownBy(() -> FORMATS.readAll(MapSource.of("map", "@\n.\n$" + gap + second), ReadOptions.NONE))
                    .withMessageContainingAll("blank lines", "2 blocks", "--world");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"@\n.\n\n.\n$", "@\n.\n.\n\n.\n$", "@\n.\n.\n\n.\n.\n.\n\n$"})
    void otherBlankLinesPartNothing(String text) {
        assertThat(MapFiles.parse(text)).isEqualTo(Mazes.drawn(text.split("\n+", -1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2\n@$\n", "1\n@\n", "@\n.\n$\n\n"})
    void tooManyGridsAreRefusedAsThat(String grid) {
        ReadOptions digits = withLegend("{'0-9': 'floor'}");
        refusal(grid.repeat(100_001)).withMessageContaining("limit of 100,000 grids");
        refusal(grid.repeat(100_001), digits).withMessageContaining("limit of 100,000 grids");
    }

    @Test
    void everyCellOnTheEdgeCanBeAnExit() {
        ReadOptions edge = ReadOptions.NONE.withToEdge(true);
        assertThat(parse("....\n.@$.\n....", edge)).isEqualTo(Mazes.drawn("$$$$", "$@.$", "$$$$"));
        assertThat(parse("###\n#@.\n###", edge)).isEqualTo(Mazes.drawn("###", "#@$", "###"));
        assertThat(parse("####\n#@a#\n####", edge).goal()).isEqualTo(Goal.EXIT);
        assertThat(parse("@\nA\n.", edge).exits()).hasSize(3);
    }

    @Test
    void aBadCaseSpoilsNoOther() {
        List<MapEntry> cases = FORMATS.readAll(MapSource.of("map", CASES), ReadOptions.NONE);
        assertThat(cases).extracting(MapEntry::name).containsExactly("map#1", "map#2", "map#3");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(cases.get(1)::maze)
                .withMessageStartingWith(at(6, 2));
        assertThat(cases.get(2).maze()).isEqualTo(Mazes.drawn("$", "@"));
    }

    @Test
    void aNumberAfterTheFilesNamePicksOneCase() throws IOException {
        Path file = Files.writeString(folder.resolve("cases.txt"), CASES);
        assertThat(MapFiles.read(Path.of(file + "#3"))).isEqualTo(Mazes.drawn("$", "@"));
        for (String number : List.of("#0", "#4")) {
            assertThatExceptionOfType(MapFileException.class)
                    .isThrownBy(() -> MapFiles.read(Path.of(file + number)))
                    .withMessageContaining("there is no " + number);
        }
        assertThat(MapFiles.read(Files.writeString(Path.of(file + "#3"), "@.$")))
                .isEqualTo(Mazes.drawn("@.$"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4 5\n@...\n####\n####\n$...\n", "4 9\n@... \n#### \n#### \n$... \n"})
    void trailingSpacesDoNotDecideBetweenASizeAndASide(String text) {
        refusal(text, withLegend("{' ': 'floor'}")).withMessageContaining("ROWS COLUMNS or a square's side");
    }
}
