package com.example.frozen;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.testkit.CellTypeContract;
import dev.keymaze.testkit.Mazes;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IceTest extends CellTypeContract {
    @Override
    protected CellType cellType() {
        return new Ice();
    }

    @Test
    void slidesPastATurningUnlessSomethingStopsIt() {
        assertInstanceOf(Outcome.NoRoute.class, solve("@**.", "##$#"));
        assertInstanceOf(Outcome.Solved.class, solve("@**#", "##$#"));
    }

    private static Outcome solve(String... rows) {
        Maze maze = Mazes.drawn(Map.of('*', Cell.of(Feature.of(new Ice()))), rows);
        return Solvers.named("auto").solve(maze);
    }
}
