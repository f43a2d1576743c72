package dev.keymaze.testkit;

import dev.keymaze.core.Maze;
import dev.keymaze.core.shrink.Shrinker;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a test on a map and, if it fails, reports the smallest map found on which it still does. */
final class Counterexample {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Consumer<Maze> test;
    private @Nullable Throwable lastFailure;

    private Counterexample(Consumer<Maze> test) {
        this.test = test;
    }

    static void check(Maze maze, long seed, Consumer<Maze> test) {
        Counterexample search = new Counterexample(test);
        Maze smallest = search.fails(maze) ? Shrinker.shrink(maze, search::fails, PATIENCE) : maze;
        Throwable failure = search.lastFailure;
        if (failure != null) {
            String where = "\non this map, shrunk from the map with seed " + seed + ":\n" + Mazes.toJson(smallest);
            throw new AssertionError(failure.getMessage() + where, failure);
        }
    }

    private boolean fails(Maze maze) {
        try {
            test.accept(maze);
            return false;
        } catch (AssertionError | RuntimeException failure) {
            lastFailure = failure;
            return true;
        }
    }
}
