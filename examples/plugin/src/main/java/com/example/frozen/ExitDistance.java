package com.example.frozen;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;

/** The Manhattan distance to the nearest exit, at the price of the cheapest step. */
final class ExitDistance implements Heuristic {
    @Override
    public Estimator prepare(Search search) {
        StateSpace space = search.space();
        if (!space.goal().needsExit() || space.facts().hasJumps()) {
            return Heuristic.ZERO.prepare(search);
        }
        Grid grid = space.grid();
        int[] exits = space.exits();
        return (cell, flags) -> {
            search.work(exits.length);
            long steps = Long.MAX_VALUE;
            for (int exit : exits) {
                int rows = Math.abs(grid.row(exit) - grid.row(cell));
                steps = Math.min(steps, rows + Math.abs(grid.column(exit) - grid.column(cell)));
            }
            return steps * space.facts().minStepCost();
        };
    }
}
