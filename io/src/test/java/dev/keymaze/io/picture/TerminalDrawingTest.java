package dev.keymaze.io.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.RouteFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalDrawingTest {
    private static final Maze MAZE = MapFiles.parse("@..A$\n#.#..\n.a..!\n");

    private static String draw(boolean colour) {
        return TerminalDrawing.of(MAZE, RouteFile.read(MapSource.of("route", "RDDUURRR"), MAZE), colour);
    }

    private static String drawRow(Cell... cells) {
        MazeBuilder builder =
                Maze.builder(1, cells.length + 2).set(1, 1, Cell.START).set(1, 2, Cell.EXIT);
        for (int i = 0; i < cells.length; i++) {
            builder.set(1, i + 3, cells[i]);
        }
        return TerminalDrawing.of(builder.build(), List.of(), false);
    }

    @Test
    void drawsTheRouteAsALineWithALegend() {
        assertThat(draw(false)).isEqualTo("""
                @─┬───Da$
                ##│ ##. x
                . ka. x !
                  @ start   Da door a   $ exit   # wall   ka key a   ! guard
                  x in a guard's sight
                """);
    }

    @Test
    void colourChangesNothingElseAndMatchesAKeyToItsDoor() {
        String coloured = draw(true);

        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(draw(false));
        assertThat(coloured).containsPattern("(?s)(\033\\[[0-9;]*m)Da.*\\1ka");
    }

    @Test
    void differentCellsLookDifferent() {
        assertThat(drawRow(
                        Cell.key("red"),
                        Cell.key("rose"),
                        Cell.door("rose"),
                        Cell.gate("s", true),
                        Cell.gate("s", false)))
                .startsWith("@  $  kr kroDroHs Hs'\n")
                .contains("kro key rose", "Hs' gate s off");
    }

    @Test
    void aNameCannotActOnTheTerminalOrWidenACell() {
        assertThat(drawRow(Cell.key("\033[2J"), Cell.key("鍵")))
                .startsWith("@ $ k1k0\n")
                .contains("k1 key \\u001B[2J", "k0 key 鍵");
    }

    private static String draw(Maze maze, String route, boolean colour) {
        return TerminalDrawing.of(maze, RouteFile.read(MapSource.of("route", route), maze), colour);
    }

    @Test
    void aDiagonalStandsBetweenItsColumns() {
        Maze map = MapFiles.parse("@...$\n.....").toBuilder()
                .moves(Neighbourhood.KING)
                .build();

        assertThat(draw(map, "(1,1) (2,2) (2,3) (1,4) (2,5) (1,5)", false)).startsWith("""
                @╲. . •╲$
                . ╶─╴╱. ╵
                """);
    }

    @Test
    void eachWalkerHasAColourAndAHandOverNoLine() {
        Maze map = MapFiles.parse("@..\n..$").toBuilder()
                .set(2, 1, Cell.START)
                .walkers(2)
                .build();
        String route = "(1,1) (1,2) (1,3) (1,2) (1,1) (2,1) (2,2) (2,3)";

        assertThat(draw(map, route, false)).isEqualTo("""
                @1──╴
                @2──$
                  @1 start (walker 1)   @2 start (walker 2)   $ exit
                """);
        assertThat(draw(map, route, true)).contains("\033[0;1;38;5;32m──╴", "\033[0;1;38;5;36m──");
    }

    @Test
    void aTeleportToTheNextCellIsNoLine() {
        Maze map = Maze.builder(1, 3)
                .set(1, 1, Cell.START)
                .set(1, 2, Cell.teleport("t"))
                .set(1, 3, Cell.landing("t").and(Cell.EXIT))
                .build();

        assertThat(draw(map, "(1,1) (1,2) (1,3)", false).lines().findFirst().orElseThrow())
                .containsOnlyOnce("─");
    }

    @Test
    void anItemMatchesItsLockAndGroupsLookAlike() {
        Maze map = MapFiles.parse("""
                {"rows": ["@abL$"], "legend": {
                  "a": {"type": "item", "name": "coin", "group": "one"},
                  "b": {"type": "item", "name": "coin", "group": "two"},
                  "L": {"type": "lock", "name": "coin", "count": 2}}}
                """);

        assertThat(draw(map, "RRRR", false))
                .startsWith("@─icicLc$\n")
                .containsOnlyOnce("ic item coin")
                .contains("Lc lock coin count=2");
    }
}
