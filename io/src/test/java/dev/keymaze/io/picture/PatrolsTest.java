package dev.keymaze.io.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.RouteFile;
import dev.keymaze.testkit.Mazes;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PatrolsTest {
    private static final Maze MAZE =
            Mazes.drawn(Map.of('^', Cell.hazard(".xx"), 'g', Cell.patrol("RL", 1)), "@^$.", "####", "g...");
    private static final List<Position> ROUTE = RouteFile.read(MapSource.of("route", "..RR"), MAZE);

    @Test
    void theTerminalShowsBeatsSightAndWaits() {
        assertThat(TerminalDrawing.of(MAZE, ROUTE, false))
                .startsWith("@w─%$ .\n########\n! : , .\n")
                .contains(": on a guard's beat", ", unsafe at some ticks", "w waits: 2 at (1,1)");
    }

    @Test
    void soDoesThePicture() {
        assertThat(Picture.of(MAZE).withRoute(ROUTE).toSvg())
                .contains("d=\"M10 50h20\"", "unsafe at some ticks", "hazard (unsafe at each x)", ">.xx<")
                .containsOnlyOnce(">wait ")
                .contains(">wait 2<");
    }
}
