package dev.keymaze.core;

import dev.keymaze.core.Outcome.Candidate;
import dev.keymaze.core.Outcome.Limit;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.plugin.PluginException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Solver}: the space to search, the counters, the limits and the bounds so far. For one thread.
 *
 * <p>When a limit is reached, the method that notices throws an exception that {@link Solver#solve} turns into
 * {@link Outcome.LimitReached}. So a solver needs no code for limits, and must not catch what it does not know.
 */
public final class Search implements Memory {
    /** Reading the clock costs as much as several states, so it is read once in this many units of work. */
    private static final int WORK_BETWEEN_CHECKS = 4096;

    private static final int LARGE_ALLOCATION = 1 << 16;

    /** Past this, the collector would thrash for a long while before it gave up. */
    private static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 4 * 3;

    private final Maze maze;
    private final @Nullable SearchListener listener;
    private final long began = System.nanoTime();
    private final long maxNanos;
    private final long maxStates;
    private final long maxBytes;
    private final Moves moves;

    private String solverName;
    private long expanded;
    private long generated;
    private long bytes;
    private long peakBytes;
    private long workUntilCheck = WORK_BETWEEN_CHECKS;
    private long lowerBound;
    private @Nullable Candidate best;

    /** Unwinds a solver when a limit is reached. */
    private static final class Stop extends RuntimeException {
        final Limit limit;

        Stop(Limit limit) {
            super(limit.reason(), null, false, false);
            this.limit = limit;
        }
    }

    private Search(Solver solver, Maze maze, Limits limits, @Nullable SearchListener listener) {
        this.solverName = solver.name();
        this.maze = maze;
        this.listener = listener == null ? null : new GuardedListener(listener);
        this.maxNanos = TimeUnit.NANOSECONDS.convert(limits.timeout());
        this.maxStates = limits.maxStates();
        this.maxBytes = Math.min(limits.maxBytes(), HEAP_SHARE);
        // The lister's first few hundred bytes must not trip a limit before the search has begun.
        this.moves = maze.space().newMoves(amount -> account(amount, expanded > 0));
    }

    static Outcome run(Solver solver, Maze maze, Limits limits, @Nullable SearchListener listener) {
        try {
            return new Search(solver, maze, limits, listener).handTo(solver);
        } catch (GuardedListener.Thrown thrown) {
            throw thrown.unwrap();
        }
    }

    /** Runs a solver on this search, under the solver's own name. */
    Outcome handTo(Solver solver) {
        try {
            solverName = solver.name();
            if (solver.support(maze) instanceof Support.Refuses refusal) {
                return new Outcome.Unsupported(refusal.reason(), stats());
            }
            if (Thread.currentThread().isInterrupted()) {
                return limitReached(Limit.INTERRUPTED);
            }
            return Objects.requireNonNull(solver.search(this), "search returned null");
        } catch (Stop stop) {
            return limitReached(stop.limit);
        } catch (GuardedListener.Thrown thrown) {
            throw thrown;
        } catch (OutOfMemoryError e) {
            return limitReached(Limit.MEMORY);
        } catch (RuntimeException | Error e) {
            throw PluginException.blame(solver, e);
        }
    }

    /** Returns the maze. */
    public Maze maze() {
        return maze;
    }

    /** Returns the space to search. */
    public StateSpace space() {
        return maze.space();
    }

    /** Counts a state as expanded, and returns all its moves. This is the simple way; it allocates for each move. */
    public List<Move> expand(State state) {
        countExpanded(state.cell(), state.flags());
        return counted(moves.from(state.cell(), state.flags())).toList();
    }

    /**
     * Counts a state as expanded, and lists its moves into a buffer that the next call reuses. This is the fast way,
     * for searches that keep the cheapest way to each state; see {@link Moves#from(int, long, long)}.
     */
    public Moves expand(int cell, long flags, long costSoFar) {
        countExpanded(cell, flags);
        return counted(moves.from(cell, flags, costSoFar));
    }

    /** Counts a state as expanded and lists only its steps, for a search that takes each {@link #jump} in its own time. */
    public Moves expandSteps(int cell, long flags) {
        countExpanded(cell, flags);
        return counted(moves.stepsFrom(cell, flags));
    }

    /** Lists the moves by one of the {@link Jumps} that {@link #expand(int, long, long)} would list with the steps. */
    public Moves jump(int jump, long flags, long costSoFar) {
        return counted(moves.byJump(jump, flags, costSoFar));
    }

    private Moves counted(Moves listed) {
        generated += listed.count();
        work(1 + listed.count() + listed.takeWork());
        return listed;
    }

    /** Counts a state as expanded, for a solver that works out its own successors. */
    public void countExpanded(int cell, long flags) {
        if (expanded == maxStates) {
            throw new Stop(Limit.STATES);
        }
        expanded++;
        if (listener != null) {
            listener.expanded(space().grid().position(cell), flags);
        }
    }

    /** Counts successors, for a solver that works out its own. */
    public void countGenerated(int successors) {
        generated += successors;
        work(1 + successors);
    }

    /** Reports work other than expanding, in units of about one cell visited, so that the time limit holds. */
    public void work(long units) {
        workUntilCheck -= units;
        if (workUntilCheck < 0) {
            checkClock();
        }
    }

    private void checkClock() {
        workUntilCheck = WORK_BETWEEN_CHECKS;
        if (Thread.currentThread().isInterrupted()) {
            throw new Stop(Limit.INTERRUPTED);
        }
        if (System.nanoTime() - began >= maxNanos) {
            throw new Stop(Limit.TIME);
        }
    }

    @Override
    public void charge(long amount) {
        account(amount, true);
    }

    private void account(long amount, boolean enforce) {
        if (enforce && amount > maxBytes - bytes) {
            throw new Stop(Limit.MEMORY);
        }
        if (enforce && (amount == 0 || amount >= LARGE_ALLOCATION)) {
            checkClock();
        }
        bytes += amount;
        peakBytes = Math.max(peakBytes, bytes);
    }

    /** Returns how much more memory may be charged before the limit ends the search. */
    public long bytesLeft() {
        return maxBytes - bytes;
    }

    /** Records a proof that no route costs less than this. A weaker bound than the last is ignored. */
    public void raiseLowerBound(long bound) {
        if (bound > lowerBound) {
            lowerBound = bound;
            reportBounds();
        }
    }

    /**
     * Offers a route to the goal, to be returned if a limit ends the search and none cheaper was offered.
     *
     * @throws IllegalRouteException if it is illegal or misses the goal
     */
    public void offer(Route route) {
        long cost = maze.replay(route).asSolution().cost();
        if (best == null || cost < best.cost()) {
            best = new Candidate(cost, route);
            reportBounds();
        }
    }

    /**
     * Returns the outcome for a cheapest route, given as the start and then the state after each move.
     *
     * @throws IllegalRouteException if it is illegal or misses the goal
     */
    public Outcome solved(List<State> states) {
        return solved(space().route(states));
    }

    /**
     * Returns the outcome for a cheapest route. The route is replayed, so its cost and keys follow from the rules.
     *
     * @throws IllegalRouteException if it is illegal or misses the goal
     */
    public Outcome solved(Route route) {
        Replay.Legal replay = maze.replay(route).asSolution();
        return new Outcome.Solved(replay.cost(), route, replay.keys(), stats());
    }

    /** Returns the outcome for a proof that no route exists. */
    public Outcome noRoute() {
        return new Outcome.NoRoute(stats());
    }

    /** Returns what the search has taken so far. */
    public Stats stats() {
        return new Stats(solverName, expanded, generated, peakBytes, Duration.ofNanos(System.nanoTime() - began));
    }

    private Outcome limitReached(Limit limit) {
        return new Outcome.LimitReached(limit, lowerBound, Optional.ofNullable(best), stats());
    }

    private void reportBounds() {
        if (listener != null) {
            listener.boundsChanged(lowerBound, best == null ? OptionalLong.empty() : OptionalLong.of(best.cost()));
        }
    }
}
