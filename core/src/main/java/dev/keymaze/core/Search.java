package dev.keymaze.core;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.run.ConfiguredSolver;
import dev.keymaze.core.run.ListenerFault;
import dev.keymaze.core.run.Progress;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.MoveList;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Solver}: the space to search, the counters, the limits and the bounds so far. For one thread.
 *
 * <p>When a limit is reached, the method that notices throws an exception that {@link Solver#solve} turns into
 * {@link Outcome.LimitReached}. So a solver needs no code for limits, and must not catch what it does not know.
 */
public final class Search implements Memory {
    private final Maze maze;
    private final CompiledTerrain terrain;
    private final Budget budget;
    final Progress progress;
    private @Nullable MoveList moves;

    private Search(Maze maze, Budget budget, Progress progress) {
        this.maze = maze.fork(budget);
        this.terrain = CompiledTerrain.of(maze.space());
        this.budget = budget;
        this.progress = progress;
    }

    /** Returns a search for work that is not a solver's, such as checking a level. Run it in {@link Budget#attempt}. */
    public static Search of(Maze maze, Budget budget) {
        return new Search(maze, budget, new Progress(budget, null));
    }

    static Outcome run(Solver solver, Maze maze, Budget budget, @Nullable SearchListener listener) {
        Progress progress = new Progress(budget, listener);
        try {
            return budget.attempt(() -> new Search(maze, budget, progress).handTo(solver), /* underEveryLimit= */ true)
                    .orElseGet(() -> progress.endedBy(budget.limitReached().orElseThrow()));
        } catch (ListenerFault fault) {
            throw fault.unwrap();
        }
    }

    /** Runs a solver on this search, under the solver's own name. */
    Outcome handTo(Solver solver) {
        try {
            progress.solver = solver.name();
            progress.firstSolver = progress.firstSolver.isEmpty() ? progress.solver : progress.firstSolver;
            progress.stateUnit = solver.stateUnit();
            if (solver.support(maze) instanceof Support.Refuses refusal) {
                return new Outcome.Unsupported(refusal.reason(), stats());
            }
            if (Thread.currentThread().isInterrupted()) {
                return progress.endedBy(Outcome.Limit.INTERRUPTED);
            }
            return Objects.requireNonNull(solver.search(this), "search returned null");
        } catch (RuntimeException | Error e) {
            if (Budget.isRunningOut(e) || e instanceof ListenerFault) {
                throw e;
            }
            throw PluginException.blame(ConfiguredSolver.behind(solver), e);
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

    /** Returns the budget that this search spends. */
    public Budget budget() {
        return budget;
    }

    /** Returns this search, with the same counters and bounds, spending a budget that nests in its own. */
    public Search within(Budget nested) {
        return new Search(maze, nested, progress);
    }

    /** Counts a state as expanded, and returns all its moves. This is the simple way; it allocates for each move. */
    public List<Move> expand(State state) {
        countExpanded(state.cell(), state.flags());
        return counted(state.cell(), state.flags(), moves().from(state.cell(), state.flags()))
                .toList();
    }

    /**
     * Counts a state as expanded, and lists its moves into a buffer that the next call reuses. This is the fast way,
     * for searches that keep the cheapest way to each state; see {@link Moves#from(int, long, long)}.
     */
    public Moves expand(int cell, long flags, long costSoFar) {
        countExpanded(cell, flags);
        return counted(cell, flags, moves().from(cell, flags, costSoFar));
    }

    /** Counts a state as expanded and lists all but its jumps, for a search that takes each {@link #jump} in its own time. */
    public Moves expandSteps(int cell, long flags) {
        countExpanded(cell, flags);
        return counted(cell, flags, moves().stepsFrom(cell, flags));
    }

    /**
     * If a lone walker has only plain floor and wall round it, counts the state as expanded and returns a bit for each
     * {@linkplain Neighbourhood heading} that it can step on. Those are all its moves, and they keep the flags.
     * Otherwise this counts nothing, and returns {@link Moves#NOT_PLAIN}.
     */
    public int expandIfPlain(int cell, long flags) {
        int steps = terrain.walkers() == 1 ? terrain.plainSteps(cell) : Moves.NOT_PLAIN;
        if (steps != Moves.NOT_PLAIN) {
            countSteps(cell, flags, steps);
        }
        return steps;
    }

    /** Counts a state as expanded, for a solver that remembers what {@link #expandIfPlain} returned for its cell. */
    public void countSteps(int cell, long flags, int steps) {
        countExpanded(cell, flags);
        countGenerated(Integer.bitCount(steps));
        if (progress.follower != null && progress.follower.followsEveryMove()) {
            tellSteps(progress.follower, new State(cell, flags), steps);
        }
    }

    /** Lists the moves by one of the {@link Jumps} that {@link #expand(int, long, long)} would list with the steps. */
    public Moves jump(int jump, long flags, long costSoFar) {
        return counted(terrain.jumps().origin(jump), flags, moves().byJump(jump, flags, costSoFar));
    }

    private MoveList moves() {
        if (moves == null) {
            moves = CompiledSpace.of(space()).newMoves(budget);
        }
        return moves;
    }

    private Moves counted(int cell, long flags, MoveList listed) {
        progress.generated += listed.count();
        budget.work(1 + listed.count() + listed.takeWork());
        if (progress.follower != null) {
            tellMoves(progress.follower, new State(cell, flags), listed);
        }
        return listed;
    }

    private static void tellMoves(SearchListener follower, State from, Moves listed) {
        boolean wantsAll = follower.followsEveryMove();
        for (int i = 0; i < listed.count(); i++) {
            if (wantsAll || listed.flags(i) != from.flags()) {
                Move move = new Move(new State(listed.cell(i), listed.flags(i)), listed.cost(i));
                ListenerFault.guard(() -> follower.generated(from, move));
            }
        }
    }

    private void tellSteps(SearchListener follower, State from, int steps) {
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            State to = new State(from.cell() + terrain.grid().offsets()[heading], from.flags());
            ListenerFault.guard(
                    () -> follower.generated(from, new Move(to, maze.moves().stepCost(heading))));
        }
    }

    /** Counts a state as expanded, for a solver that works out its own successors. */
    public void countExpanded(int cell, long flags) {
        budget.countState();
        if (progress.listener != null) {
            tellExpanded(progress.listener, new State(cell, flags));
        }
    }

    private void tellExpanded(SearchListener listener, State state) {
        ListenerFault.guard(
                () -> listener.expanded(space().grid().position(state.cell()), space().flagsOn(state.flags())));
        if (progress.follower != null) {
            ListenerFault.guard(() -> listener.expanded(space(), state));
        }
    }

    /** Says how far from the goal the solver reckons the state that it will expand next, for a listener to show. */
    public void noteEstimate(long estimate) {
        if (progress.follower != null) {
            ListenerFault.guard(() -> progress.follower.estimated(estimate));
        }
    }

    /** Counts successors, for a solver that works out its own. */
    public void countGenerated(int successors) {
        progress.generated += successors;
        budget.work(1 + successors);
    }

    /** Says what the counters count in this search, where that is not the solver's usual {@link Solver#stateUnit()}. */
    public void countIn(String stateUnit) {
        progress.stateUnit = stateUnit;
    }

    /** Reports work other than expanding, in units of about one cell visited, so that the time limit holds. */
    @Override
    public void work(long units) {
        budget.work(units);
    }

    @Override
    public void charge(long amount) {
        budget.charge(amount);
    }

    /** Returns how much more memory may be charged before the limit ends the search. */
    public long bytesLeft() {
        return budget.bytesLeft();
    }

    /**
     * Returns the result of work that depends on the cells alone, which only the first search of them has to do. Each
     * search that asks is charged for its memory, and the one that does it reports the time as {@link Stats#setUp()}.
     * Any other solver reports that time once, as {@link Stats#borrowedSetUp()}.
     */
    public <T> T precomputed(Precomputation<T> precomputation) {
        return terrain.precomputed()
                .get(precomputation, "", own -> precomputation.compute(terrain, own), budget, progress);
    }

    /** The same, for work that depends on the goal and the exits too. */
    public <T> T precomputedForGoal(Precomputation.ForGoal<T> precomputation) {
        List<Object> goal = List.of(maze.goal(), maze.exits());
        return terrain.precomputed()
                .get(precomputation, goal, own -> precomputation.compute(space(), own), budget, progress);
    }

    /** Records a proof that no route costs less than this. A weaker bound than the last is ignored. */
    public void raiseLowerBound(long bound) {
        progress.raiseLowerBound(bound);
    }

    /** Returns the highest lower bound so far. */
    public long lowerBound() {
        return progress.lowerBound();
    }

    /** Returns the cheapest route that was {@linkplain #offer offered}, if any was. */
    public Optional<Outcome.Candidate> best() {
        return progress.best();
    }

    /**
     * Offers a route to the goal, to be returned if a limit ends the search and none cheaper was offered.
     *
     * @throws IllegalRouteException if it is illegal or misses the goal
     */
    public void offer(Route route) {
        progress.offer(new Outcome.Candidate(maze.replay(route).asSolution().cost(), route));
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

    /**
     * Returns the outcome for a route that is not proven cheapest, with the highest lower bound raised so far. A
     * solver that does so says how dear it may be in {@link Solver#promisedRatio()}.
     *
     * @throws IllegalRouteException if it is illegal or misses the goal
     */
    public Outcome found(Route route) {
        Replay.Legal replay = maze.replay(route).asSolution();
        return new Outcome.Found(replay.cost(), route, replay.keys(), progress.lowerBound(), stats());
    }

    /** Returns the outcome for a proof that no route exists. */
    public Outcome noRoute() {
        return new Outcome.NoRoute(stats());
    }

    /** Returns what the search has taken so far. */
    public Stats stats() {
        return progress.stats();
    }
}
