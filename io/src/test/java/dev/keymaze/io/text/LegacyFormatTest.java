package dev.keymaze.io.text;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.Reading;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LegacyFormatTest {
    private static final String CLEAN = "3 2\n1 0 -1\n0 4 2\n-2 140 3\n";
    private static final Maze MAZE = Maze.builder(3, 3)
            .set(1, 1, Cell.START.and(Cell.key("1")))
            .set(1, 3, Cell.WALL)
            .set(2, 2, Cell.door("2"))
            .set(2, 3, Cell.key("2"))
            .set(3, 1, Cell.GUARD)
            .set(3, 2, Cell.door("138"))
            .set(3, 3, Cell.EXIT.and(Cell.door("1")))
            .build();

    static Stream<String> asSaved() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                ",,\n,,\n," + CLEAN,
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.replace('\n', ' '),
                CLEAN.replace(' ', '\n'),
                CLEAN.replace(' ', ';'),
                CLEAN.replace(" ", " \u00A0 ").replace("-", "-  "),
                CLEAN.replace('-', '\u2212'),
                CLEAN.replace('-', '\u2013'),
                CLEAN.replace(" ", ",").replace("\n", ",,\n,,,,\n"),
                CLEAN.replaceAll("(-?\\d+)", "\"$1\"").replace(' ', ','),
                CLEAN.replaceAll("(\\d+)", "$1.0"),
                CLEAN.replaceAll("(\\d+)", "00$1"),
                CLEAN.replace(" ", ",,"),
                CLEAN.replace(' ', ',').replace(",4", ",,4"),
                CLEAN.replace(' ', '\t').replace("\t4", "\t\t4"),
                "3,2,,\n1,0,-1,0\n4,2,-2,140\n3,,,\n",
                CLEAN.replace(" 4", " +4"));
    }

    @ParameterizedTest
    @MethodSource
    void asSaved(String text) {
        assertThat(MapFiles.parse(text)).isEqualTo(MAZE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Underground city, level 3",
                "2024 finals",
                "L3",
                "[Level 3]",
                "<b>Level</b>",
                "# 3",
                "2024-05-01",
                "version 2",
                "type A",
                "Crypt\n=====",
                "=====\nCrypt\n=====",
                "\"Crypt, level 3\",,\n,,",
                "#####\nCrypt\n#####",
                "// exported",
                "sep=;",
                "\u7B2C 3 \u5173"
            })
    void skipsTitles(String title) {
        assertThat(MapFiles.parse(title + "\n" + CLEAN)).isEqualTo(MAZE);
    }

    static Stream<Arguments> saysWhatIsWrongAndWhere() {
        return Stream.of(
                arguments("2 O\n0 0\n0 0", 1, 3, "number of keys"),
                arguments("z 0\n0 0\n0 0", 1, 1, "size N"),
                arguments("2 0 # size and keys\n0 0\n0 0", 1, 5, "\"#\" is not a cell value"),
                arguments("N=2 M=0\n0 0\n0 0", 2, 1, "counts as a title"),
                arguments("2x1\n1 0\n0 0", 3, 3, "counts as a title"),
                arguments("7\n2 0\n0 0\n0 0", 4, 4, "only 5"),
                arguments("2", 1, 2, "ends before the number of keys"),
                arguments("4097 1\n0", 1, 1, "limit of 4096"),
                arguments("99999999999999999999 1\n0", 1, 1, "limit of 4096"),
                arguments("2 65\n0 0\n0 0", 1, 3, "limit of 64"),
                arguments("4096 1\n0 0", 2, 4, "only 2"),
                arguments("2 0\r0 0\r0\r", 3, 2, "only 3"),
                arguments("2 0\r\n0 0\r\n0 0\r\n0", 4, 1, "goes on with \"0\""),
                arguments("2 0\n0 0\n0 0\nthe end", 4, 1, "goes on with \"the\""),
                arguments("3,0,\n0,0,0\n0,,0\n0,0,0", 3, 3, "this cell is empty"),
                arguments("3,0,,\n0,0,0,\n0,,-1,7\n0,0,0,", 3, 3, "outside the grid"),
                arguments("3;0;\n0;0;\n0;-1;0\n0;0;0\n4;;", 2, 5, "outside the grid"),
                arguments("3\t0\t\r\n0\t0\t0\r\n\t-1\t0\r\n0\t0\t0\r\n4\t\t", 3, 1, "outside the grid"),
                arguments("\"3\",\"0\"\n0,0,0,7\n0,\"\",-1\n0,0,0", 3, 3, "outside the grid"),
                arguments("2 0\n0\u00A0-3\n0 0", 2, 3, "\"-3\""),
                arguments("2 0\n0 1.5\n0 0", 2, 3, "\"1.5\""),
                arguments("2 0\n0 1.000\n0 0", 2, 3, "\"1.000\""),
                arguments("2 0\n0-1 0\n0 0", 2, 1, "\"0-1\""),
                arguments("2 0\n0,-,1\n0 0", 2, 3, "\"-\""),
                arguments("2 0\n0 4294967296\n0 0", 2, 3, "4294967296"),
                arguments("Title\n2 0\n  -1 0\n0 0", 3, 3, "is on a wall"));
    }

    @ParameterizedTest
    @MethodSource
    void saysWhatIsWrongAndWhere(String text, int line, int column, String cause) {
        refusal(text).withMessageStartingWith(at(line, column)).withMessageContaining(cause);
    }

    @Test
    void readsEveryValueForTheMostKeys() {
        for (int value = 1; value <= 130; value++) {
            Cell expected = value <= 64 ? Cell.key("" + value) : Cell.door("" + (value - 64));
            assertThat(MapFiles.parse("2 64\n0 " + value + "\n0 0").cellAt(1, 2))
                    .isEqualTo(expected);
        }
    }

    @Test
    void writesNoDoorAboveTwiceTheKeys() {
        assertThat(FORMATS.write(MapFiles.parse("2 1 0 1 4 0"), "legacy")).isEqualTo("2 3\n0 1\n6 0\n");
    }

    @Test
    void writesTheContestLayout() {
        assertThat(Reading.FORMATS.write(MAZE, "legacy")).isEqualTo(CLEAN);
    }
}
