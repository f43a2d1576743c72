package dev.keymaze.lab.report;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Route;
import dev.keymaze.core.StateSpace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds when, along a route, a cell neither stops the walker nor changes it: a door once it is open, a key once it is
 * taken. The page fades such cells. This asks the rules and no cell type, so it holds for plugins too.
 */
final class SpentCells {
    /** Past either of these, as with many gates and a switch that flips all the time, the other cells stay as drawn. */
    private static final int MOST_CHANGES = 20_000;

    private static final int MOST_TRIES = 5_000_000;

    private SpentCells() {}

    /** Returns, for each cell that changes, its row, its column, and each step at which it becomes spent or stops. */
    static List<List<Integer>> along(Maze maze, Route route) {
        StateSpace space = maze.space();
        Grid grid = maze.space().grid();
        Map<Integer, Long> flagsFromStep = flagsAlong(maze, route);
        List<List<Integer>> cells = new ArrayList<>();
        int changes = 0;
        int tries = 0;
        for (int cell : space.terrain().specialCells()) {
            List<Integer> steps = changesOf(space, cell, flagsFromStep);
            // What is spent from first to last, such as a portal, never had anything to give.
            if (!steps.isEmpty() && !steps.equals(List.of(0))) {
                steps.addAll(0, List.of(grid.row(cell), grid.column(cell)));
                cells.add(steps);
                changes += steps.size();
            }
            tries += flagsFromStep.size();
            if (changes > MOST_CHANGES || tries > MOST_TRIES) {
                break;
            }
        }
        return cells;
    }

    private static Map<Integer, Long> flagsAlong(Maze maze, Route route) {
        long flags = maze.space().start().flags();
        Map<Integer, Long> flagsFromStep = new LinkedHashMap<>(Map.of(0, flags));
        for (int step = 1; step < route.size(); step++) {
            long after = maze.space().flagsAfter(maze.space().grid().cell(route.get(step)), flags);
            if (after != flags) {
                flagsFromStep.put(step, after);
            }
            flags = after;
        }
        return flagsFromStep;
    }

    private static List<Integer> changesOf(StateSpace space, int cell, Map<Integer, Long> flagsFromStep) {
        List<Integer> steps = new ArrayList<>();
        flagsFromStep.forEach((step, flags) -> {
            boolean spent = space.admits(cell, flags) && space.flagsAfter(cell, flags) == flags;
            boolean wasSpent = steps.size() % 2 == 1;
            if (spent != wasSpent) {
                steps.add(step);
            }
        });
        return steps;
    }
}
