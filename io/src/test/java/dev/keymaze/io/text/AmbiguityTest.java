package dev.keymaze.io.text;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.Reading.withLegend;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A grid in other people's symbols is never misread, and the legend that its error offers is safe to paste. */
class AmbiguityTest {
    private static final ReadOptions CORNERS =
            ReadOptions.NONE.withFrom(new Position(1, 1)).withTo(new Position(2, 2));

    private static String offeredLegend(String map, ReadOptions options) {
        String message = refusal(map, options).actual().reason();
        Matcher legend = Pattern.compile("give --legend FILE: (\\{.*\\})").matcher(message);
        assertThat(legend.find()).as(message).isTrue();
        return legend.group(1);
    }

    private static Maze pasteAndParse(String map, ReadOptions options) {
        return parse(map, options.withLegend(FORMATS.readLegend(offeredLegend(map, options))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 2\n0 1\n0 0", "2 2\n01\n00", "0 1\n0 0", "01\n00", "0,1\n0,0", "[[0, 1], [0, 0]]"})
    void zerosAndOnesAreNotKeys(String map) {
        assertThat(pasteAndParse(map, CORNERS)).isEqualTo(Mazes.drawn("@#", ".$"));
    }

    @Test
    void takingOnesForWallsWhenTheyAreFloorIsAnError() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> pasteAndParse("2 2\n1 0\n1 1", CORNERS))
                .withMessageContaining("on a wall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 2\n0 0\n0 0", "2 2\n1 1\n1 1", "2 1\n0 1\n0 0", "2 2\n0 1\n-1 0", "2 2\n0 1\n3 0"})
    void anyOtherContestFileIsPlain(String map) {
        assertThat(MapFiles.parse(map)).isEqualTo(parse(map, ReadOptions.NONE.withFormat("legacy")));
    }

    @Test
    void namingTheFormatSettlesIt() {
        assertThat(parse("2 2\n0 1\n0 0", ReadOptions.NONE.withFormat("legacy")).keys())
                .containsExactly("1");
        assertThat(parse("..\n.E", CORNERS.withFormat("letters")).cellAt(2, 2))
                .isEqualTo(Cell.EXIT.and(Cell.door("e")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sa\nAE", "2 2\nSa\nAE", "[\"Sa\", \"AE\"]", "S,a\nA,E"})
    void startAndEndAreNotDoors(String map) {
        assertThat(pasteAndParse(map, ReadOptions.NONE)).isEqualTo(Mazes.drawn("@a", "A$"));
        assertThat(pasteAndParse(map, CORNERS)).isEqualTo(Mazes.drawn("@a", "A$"));
    }

    @Test
    void anEndMayBeADoorThatHasAKey() {
        assertThat(parse(".e\n.E", CORNERS).keys()).containsExactly("e");
    }

    @Test
    void spacesAmongWallsAreOfferedAsFloor() {
        refusal("####\n#S #\n# E#").withMessageContaining(json("{' ': 'floor'}"));
    }

    /** Single quotes mean nothing to cmd.exe, and no way to quote JSON suits every shell. */
    @ParameterizedTest
    @ValueSource(strings = {"S.E", "@*$", "01\n00", "2 2\n0 1\n0 0", "2 2\n0 1", "..\n..", "[\"S.E\"]"})
    void noOfferNeedsAShellsQuotes(String map) {
        refusal(map).withMessageContaining("--legend").withMessageNotContainingAny("'{", "}'", "--legend {");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            S.xTE | x
            @.E   | E
            S.eE  | E
            s.#g  | s
            @*.$  | *
            @'.$  | '
            """)
    void whatIsInDoubtIsLeftToDecide(String map, String symbol) {
        refusal(map).withMessageContaining("decide each \"?\"");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> pasteAndParse(map, ReadOptions.NONE))
                .withMessageContaining("\"" + symbol + "\" is still to be decided");
    }

    @Test
    void aSizeLineThatWouldDoAsARowIsAmbiguous() {
        ReadOptions options =
                withLegend("{'0-9': 'floor'}").withFrom(new Position(1, 1)).withTo(new Position(2, 2));
        refusal("2 2\n0 1\n1 0", options).withMessageStartingWith(at(1, 1)).withMessageContaining("ambiguous");
        assertThat(parse("2 2 0\n0 1\n1 0", options).rows()).isEqualTo(2);
        assertThat(parse("2 2\n0 1\n1 0", options.withFormat("letters")).rows()).isEqualTo(3);
        assertThat(parse("3 2\n0 1\n1 0", options).rows()).isEqualTo(3);
    }

    @Test
    void aWrongSizeLineIsNotOfferedAsARowWithASpace() {
        refusal("4 2\n123\n456", withLegend("{'1-9': 'floor'}"))
                .withMessageContaining("ROWS COLUMNS")
                .withMessageNotContaining("?");
    }

    @Test
    void guessedKeysAndDoorsAreSaidToBeGuesses() {
        refusal("Sa\nAE").withMessageContaining("check the keys and doors");
    }

    @Test
    void aKeyForTiledIsNotOfferedAsASymbol() {
        refusal("@,empty,$", withLegend("{'w': 'wall', 'empty': 'floor'}")).withMessageContaining("rename it");
    }
}
