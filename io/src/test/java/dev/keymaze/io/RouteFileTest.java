package dev.keymaze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Mazes;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteFileTest {
    private static final Maze MAZE = Mazes.drawn("...", ".@.", "..$");

    private static List<Position> read(String text) {
        return RouteFile.read(MapSource.of("route", text), MAZE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4\n(2,2) (2,3) (3,3) (3,2) (2,2)",
                "(2, 2) \u2192 (2, 3) (takes key 1) \u2192 ( 3 ,\u00A03 ) \u2192 (3,2) UDLR (2,2)",
                "{\"route\": [[2, 2], [2, 3], [3,\n3], [3, 2], [2, 2]], \"keys\": [\"1\"]}",
                "RDLU",
                "\uFEFFR, D,\r\n\"L\" -> U\r\n",
                "rdlu",
                "4\nRDLU\n",
                "Route by Dana Lee\nMoves: R D L U",
                "RD (Door R opens) LU # Up at last",
                "Name: Dana\nRD\nLU"
            })
    void readsCellsOrLetters(String text) {
        assertThat(read(text)).hasToString("[(2,2), (2,3), (3,3), (3,2), (2,2)]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dear Reader, Look Up | holds no route
            RRDXL                | line 1, column 1: it is unclear whether "RRDXL"
            RR D3                | line 1, column 4: it is unclear whether "D3"
            RR 3 D               | line 1, column 4: it is unclear whether "3"
            Dana R. Lee          | line 1, column 1: it is unclear whether "Dana"
            My Route is RDLU     | line 1, column 1: it is unclear whether "My"
            (1,1) (1,9999999999) | line 1, column 10: "9999999999" is too large
            """)
    void doesNotGuess(String text, String cause) {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> read(text))
                .withMessageContaining(cause);
    }

    @Test
    void aDiagonalHasNoLetters() {
        Maze king = MAZE.toBuilder().moves(Neighbourhood.KING).build();
        assertThat(RouteFile.read(MapSource.of("route", "U D R D"), king)).isEqualTo(read("UD RD"));
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> RouteFile.read(MapSource.of("route", "U D RD"), king))
                .withMessageContainingAll("column 5", "as cells");
    }

    @Test
    void aHandOverIsACellLikeAnyOther() {
        Maze team = Reading.parse("@.#@$", ReadOptions.NONE.withWalkers(2));
        assertThat(team.replay(RouteFile.read(MapSource.of("route", "(1,1) (1,2) (1,4) (1,5)"), team)))
                .isInstanceOfSatisfying(
                        Replay.Legal.class, legal -> assertThat(legal.cost()).isEqualTo(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"..RR", "Moves: . . r r", "..\nRR # It waits for the spikes."})
    void aDotIsAWaitOnlyOnATimedMap(String text) {
        Maze timed = Mazes.drawn(Map.of('^', Cell.hazard(".xx")), "@^$");
        assertThat(RouteFile.read(MapSource.of("route", text), timed))
                .hasToString("[(1,1), (1,1), (1,1), (1,2), (1,3)]");
        assertThat(RouteFile.read(MapSource.of("route", text), Mazes.drawn("@.$")))
                .hasSize(3);
    }
}
