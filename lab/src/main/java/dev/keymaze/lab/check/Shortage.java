package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Finds which items an unsolvable maze is short of, by trying it with more of them in hand. Nothing is inferred from
 * where the locks lie, so whatever it names is sure to mend the maze.
 */
final class Shortage {
    private Shortage() {}

    /**
     * Returns how many more of each item would make a maze solvable, or no entries if even the most would not. It begins
     * with the most of each, and lowers one count after another by binary search, so the blame falls on the last items
     * that can bear it. A trial that takes long counts as lost: the counts are always enough, and nearly always least.
     */
    static Map<String, Long> of(Maze maze, Map<String, Long> most, Budget budget) {
        Map<String, Long> extra = new LinkedHashMap<>(most);
        // Holding an item that has the name of a key gives the key too, which would spoil the trial.
        extra.keySet().removeIf(item -> flagsAtStart(maze.holding(item, 1)) != flagsAtStart(maze));
        if (!canBeWon(maze, extra, budget)) {
            return Map.of();
        }
        for (Map.Entry<String, Long> item : extra.entrySet()) {
            long enough = item.getValue();
            for (long tooFew = -1; enough - tooFew > 1; ) {
                // Most items play no part, so the first trial is with none.
                long count = tooFew < 0 ? 0 : (tooFew + enough) / 2;
                item.setValue(count);
                if (canBeWon(maze, extra, budget)) {
                    enough = count;
                } else {
                    tooFew = count;
                }
            }
            item.setValue(enough);
        }
        extra.values().removeIf(more -> more == 0);
        return extra;
    }

    /** Returns a maze with some more items in hand from the start. */
    static Maze mended(Maze maze, Map<String, Long> extra) {
        Maze richer = maze;
        for (Map.Entry<String, Long> item : extra.entrySet()) {
            richer = richer.holding(item.getKey(), item.getValue());
        }
        return richer;
    }

    private static boolean canBeWon(Maze maze, Map<String, Long> extra, Budget budget) {
        if (extra.values().stream().allMatch(more -> more == 0)) {
            return false;
        }
        try (Budget own = budget.nest()) {
            LevelModel level = new LevelModel(mended(maze, extra), own);
            return Timetable.briefly(own, turn -> level.canBeWonWithout(0, turn))
                    .orElse(false);
        }
    }

    private static long flagsAtStart(Maze maze) {
        StateSpace space = maze.space();
        return space.flagsOn(space.start().flags());
    }
}
