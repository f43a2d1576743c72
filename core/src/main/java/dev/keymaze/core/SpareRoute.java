package dev.keymaze.core;

import dev.keymaze.core.run.GridWalk;
import java.time.Duration;

/**
 * Sees to it that a limit finds a search with some route, by a {@link GridWalk} if the solver is slow to offer one. When
 * that happens depends on the clock, so the solver is not told of the route, and its answer is the same on every run.
 */
final class SpareRoute implements Runnable {
    /** The first walk begins after this long and may take as long again, so it ends within a second. */
    private static final long PATIENCE_NANOS = 500_000_000;

    /** A walk that runs out of time is tried again this many times as late, for this many times as long. */
    private static final int GROWTH = 4;

    private static final long NEVER = Long.MAX_VALUE;

    private final Search search;
    private final long began = System.nanoTime();
    private long wait;
    private long allowance;

    private SpareRoute(Search search) {
        this.search = search;
        long nanosLeft = search.budget().nanosLeft();
        this.wait = Math.min(PATIENCE_NANOS, nanosLeft / 4);
        this.allowance = Math.min(PATIENCE_NANOS, nanosLeft / 2);
    }

    /** Runs a solver, and walks when that is due, or when a limit on states or memory comes first. */
    static Outcome backing(Solver solver, Search search) {
        SpareRoute spare = new SpareRoute(search);
        try (Budget own = search.budget().alongside(spare)) {
            return search.within(own).handTo(solver);
        } catch (RuntimeException | OutOfMemoryError e) {
            if (Budget.isRunningOut(e)) {
                spare.walk();
            }
            throw e;
        }
    }

    @Override
    public void run() {
        if (System.nanoTime() - began >= wait) {
            walk();
        }
    }

    private void walk() {
        long nanos = Math.min(search.budget().nanosLeft(), allowance);
        if (wait == NEVER || nanos <= 0 || search.best().isPresent()) {
            return;
        }
        // A budget and states of its own leave the solver's counts as they would have been.
        Budget own = Budget.of(Limits.NONE.withTimeout(Duration.ofNanos(nanos)).withMaxBytes(search.bytesLeft() / 2));
        Maze maze = search.maze().afresh();
        own.attempt(() -> GridWalk.find(Search.of(maze, own)))
                .flatMap(route -> route)
                .ifPresent(route -> search.progress.keepSpare(
                        new Outcome.Candidate(maze.replay(route).asSolution().cost(), route)));
        wait = own.nanosLeft() <= 0 ? GROWTH * (wait + allowance) : NEVER;
        allowance *= GROWTH;
    }
}
