package com.example.textbook;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.SolverContract;

class BothEndsTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new BothEnds();
    }

    /** The usual one has too many keys for it. */
    @Override
    protected Maze hardMaze() {
        MazeBuilder field = Maze.builder(1000, 1000).set(1, 1, Cell.START).set(1000, 1000, Cell.EXIT);
        for (int key = 1; key <= 8; key++) {
            field.set(100 * key, 1000 - 100 * key, Cell.key("k" + key));
        }
        return field.goal(Goal.ALL_KEYS_THEN_EXIT).build();
    }
}
