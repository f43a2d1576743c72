package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.SearchListener;
import java.util.OptionalLong;

/** The bounds of a running search. It only takes notes, so that the search never waits for the terminal. */
final class Bounds implements SearchListener {
    private static final long PATIENCE_MILLIS = 500;
    private static final long FIRST_MESSAGE_MILLIS = 5_000;
    private static final long LONGEST_SILENCE_MILLIS = 60_000;

    final long began = System.nanoTime();
    private final Maze maze;
    private long messageDue = FIRST_MESSAGE_MILLIS;
    private volatile long lowerBound;
    private volatile OptionalLong best = OptionalLong.empty();

    Bounds(Maze maze) {
        this.maze = maze;
    }

    /** Words what is known of a cost that is not yet proven. */
    static String describe(Maze maze, long lowerBound, OptionalLong best) {
        String route = best.isPresent() ? "best route " + maze.length(best.getAsLong()) : "no route found yet";
        return "lower bound " + maze.length(lowerBound).toPlainString() + ", " + route;
    }

    @Override
    public void boundsChanged(long lowerBound, OptionalLong best) {
        this.lowerBound = lowerBound;
        this.best = best;
    }

    /** Shows them if the search has run long: on a terminal as one line that changes, and elsewhere now and then. */
    void show(Console console, String map, long millis) {
        String line = millis / 1000 + " s: " + describe(maze, lowerBound, best);
        if (millis >= PATIENCE_MILLIS && console.errIsTerminal()) {
            console.progress(line + "  " + map);
        } else if (millis >= messageDue) {
            console.tell(Context.describe(map) + ": " + line);
            messageDue = millis + Math.min(millis, LONGEST_SILENCE_MILLIS);
        }
    }
}
