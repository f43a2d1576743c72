package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A search of the grid that takes turns with the work on the graph, in case the goal is near or few keys lead to it.
 * With few keys to fetch it gets about as much time as the graph, for as long as it might be the first to end.
 */
final class GridTrial implements BooleanSupplier {
    /** A graph that takes less work than this takes about a millisecond, and gets no rival. */
    private static final long HEAD_START = 32_000;

    /** A shorter turn would not pay for setting the search up. */
    private static final int LEAST_TURN = 4000;

    /** With this many keys to fetch, its share is halved. Each further key makes it far less likely to win. */
    private static final double KEYS_AT_HALF = 10;

    /** A flood to count the required keys adds little to this much work for each cell. */
    private static final int WORK_BEFORE_FLOOD = 4;

    /** This much work for each cell is about eight sweeps of A*. A search that needs more seldom wins. */
    private static final int MOST_WORK = 40;

    private final Search search;
    private final StateSpace space;
    private final Budget own;
    private final long cells;
    private int keys;
    private boolean mayFlood;
    private @Nullable GridSearch grid;
    private long firstBound;
    private long spent;
    private boolean hasEnded;
    private Optional<Outcome> answer = Optional.empty();

    private GridTrial(Search search, Budget own) {
        this.search = search;
        this.space = search.space();
        this.own = own;
        this.cells = space.grid().size();
        this.keys = space.terrain().flags().size();
        // Jumps may make most keys needless, and other rules slow the graph down. Otherwise every key counts.
        this.mayFlood = !space.goal().needsKeys()
                && (space.facts().hasJumps() || !space.facts().monotone());
    }

    /** Returns the first answer that either finds, or nothing if the graph gives up. */
    static Optional<Outcome> race(Search search, Function<Search, Optional<Outcome>> onTheGraph) {
        Budget budget = search.budget();
        try (Budget own =
                budget.nest(Limits.NONE.withMaxStates(budget.statesLeft() / 2).withMaxBytes(budget.bytesLeft() / 4))) {
            GridTrial trial = new GridTrial(search, own);
            try (Budget shared = budget.alongside(trial)) {
                return trial.getAsBoolean()
                        ? shared.attempt(() -> onTheGraph.apply(search.within(shared)))
                                .orElse(trial.answer)
                        : trial.answer;
            }
        }
    }

    /** Takes a turn if one is due, and returns whether the graph is to go on. */
    @Override
    public boolean getAsBoolean() {
        // The graph will take some work for each cell, so the first turn need not wait for that.
        long work = Math.max(own.workDone(), cells);
        if (!hasEnded && work >= HEAD_START && own.attempt(() -> takeTurn(work)).orElse(true)) {
            hasEnded = true;
            grid = null;
            own.close();
        }
        return answer.isEmpty();
    }

    /** Returns whether the trial is over. */
    private boolean takeTurn(long work) {
        boolean isWorthALook = grid == null && Math.max(cells, work / 4) >= HEAD_START;
        long turn = isWorthALook ? firstLook() : (long) (share(work) * (work - HEAD_START)) - spent;
        // An answer says whose states were counted. While those are cells anyway, the grid needs no second search.
        String unit = search.stats().stateUnit();
        if (turn >= LEAST_TURN && !unit.equals(Solver.CELL_AND_FLAGS)) {
            search.countIn(Solver.CELL_AND_FLAGS);
            try {
                answer = searchFor(turn);
            } finally {
                search.countIn(unit);
            }
            spent += turn;
        }
        return answer.isPresent() || spent > MOST_WORK * cells || work > 4 * MOST_WORK * cells;
    }

    /** Whatever the keys, the graph takes several times this, for each cell and far more for each special one. */
    private long firstLook() {
        return Math.max(LEAST_TURN, cells / 16 + 2L * space.terrain().specialCells().length);
    }

    private Optional<Outcome> searchFor(long work) {
        if (grid != null) {
            return grid.run(work);
        }
        GridSearch begun = GridSearch.of(search.within(own));
        grid = begun;
        Optional<Outcome> atOnce = begun.run(1);
        firstBound = begun.bound();
        return atOnce.or(() -> begun.run(work));
    }

    private double share(long work) {
        // It must get as far as the graph's bound, and the states below a bound grow at least as an area does.
        double toGo = grid == null || search.lowerBound() <= grid.bound()
                ? 1
                : (double) (search.lowerBound() - firstBound) / (grid.bound() - firstBound);
        if (spent * toGo * toGo > work) {
            return 0;
        }
        if (mayFlood && work >= WORK_BEFORE_FLOOD * cells) {
            mayFlood = false;
            try (Budget scratch = own.nest()) {
                LegGraph sketch = LegGraph.sketch(space, LegGraph.Keep.leastFor(space), scratch);
                keys = Long.bitCount(new Landmarks(sketch, scratch).required().orElse(0));
            }
        }
        double odds = keys / KEYS_AT_HALF;
        return 1 / (1 + odds * odds * odds * odds);
    }
}
