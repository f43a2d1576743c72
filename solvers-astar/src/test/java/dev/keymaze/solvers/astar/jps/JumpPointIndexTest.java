package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Terrain;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class JumpPointIndexTest {
    private static final int NONE = 0;

    @Test
    void agreeWithARunMadeStepByStep() {
        SplittableRandom random = new SplittableRandom(1);
        for (int map = 0; map < 200; map++) {
            Terrain terrain = OpenFields.draw(random).space().terrain();
            Grid grid = terrain.grid();
            JumpPointIndex index = new JumpPointIndex(terrain, Budget.of(Limits.NONE));
            for (int sample = 0; sample < 500; sample++) {
                int cell = grid.cell(random.nextInt(1, grid.rows() + 1), random.nextInt(1, grid.columns() + 1));
                int heading = random.nextInt(8);
                int expected = terrain.trait(cell) == Terrain.BLOCKED ? NONE : run(terrain, cell, heading);
                assertThat(index.leads(cell, heading) ? indexed(index, grid, cell, heading) : NONE)
                        .as("map %d, heading %d from cell %d", map, heading, cell)
                        .isEqualTo(expected);
            }
        }
    }

    private static int indexed(JumpPointIndex index, Grid grid, int cell, int heading) {
        return heading < FIRST_DIAGONAL
                ? index.stepsToJumpPoint(grid.row(cell), grid.column(cell), heading)
                : index.stepsToBranch(cell, heading);
    }

    /** The paper's function {@code jump}, less its test for the goal. It returns the number of steps. */
    private static int run(Terrain terrain, int from, int heading) {
        int offset = terrain.grid().offsets()[heading];
        for (int steps = 1, cell = from; (terrain.steps(cell) >> heading & 1) != 0; steps++) {
            cell += offset;
            boolean stops = heading < FIRST_DIAGONAL
                    ? hasForcedNeighbour(terrain, cell, offset)
                    : run(terrain, cell, Neighbourhood.heading(Neighbourhood.rows(heading), 0)) != NONE
                            || run(terrain, cell, Neighbourhood.heading(0, Neighbourhood.columns(heading))) != NONE;
            if (stops) {
                return steps;
            }
        }
        return NONE;
    }

    private static boolean hasForcedNeighbour(Terrain terrain, int cell, int offset) {
        int side = Math.abs(offset) == 1 ? terrain.grid().stride() : 1;
        return terrain.trait(cell + side) > terrain.trait(cell + side - offset)
                || terrain.trait(cell - side) > terrain.trait(cell - side - offset);
    }
}
