package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.graph.Digraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs strategies by turns until a lower bound meets the {@link Incumbent}.
 *
 * <p>Which strategy suits a map is hard to tell beforehand, so they share the work equally, except that one that
 * <em>trails</em> gets a tenth of a share. An exact strategy trails if another had a higher bound after the same work.
 * A heuristic trails once it has stopped finding better routes. None is ever starved. Turns are measured in work and not
 * in time, so a map always gives the same route.
 */
public final class Portfolio {
    /** As an amount of work: more than any search does. */
    public static final long FOREVER = Digraph.FAR;

    /** The work of one turn, which is enough that changing turns costs little. */
    public static final long TURN = 1000;

    /** A strategy that trails is charged this many times its work. Equal shares take up to four times as long. */
    private static final int TRAILING = 10;

    /** A heuristic trails once it has done this many times the work after which it last found a better route. */
    private static final int PATIENCE = 3;

    private final Incumbent incumbent;
    private final Search search;
    private final List<Runner> runners = new ArrayList<>();
    private final List<Runner> exact = new ArrayList<>();
    private @Nullable Runner walk;

    /** A strategy and the account of its work. */
    private final class Runner {
        final Strategy strategy;

        /** Its lower bound after each turn's worth of work. */
        final LongList bounds = new LongList(search);

        long spent;
        long spentAtLastRoute;

        /** The runner that has been charged least goes next. */
        long charged;

        Runner(Strategy strategy, long delay) {
            this.strategy = strategy;
            this.charged = delay;
        }

        void takeTurn() {
            long workBefore = search.budget().workDone();
            long costBefore = incumbent.cost();
            strategy.run(TURN);
            long used = search.budget().workDone() - workBefore;
            spent += used;
            spentAtLastRoute = incumbent.cost() < costBefore ? spent : spentAtLastRoute;
            while (bounds.size() < spent / TURN) {
                bounds.add(strategy.lowerBound());
            }
            charged += trails() ? TRAILING * used : used;
        }

        boolean trails() {
            if (!exact.contains(this)) {
                return incumbent.cost() < Digraph.FAR && spent > PATIENCE * spentAtLastRoute;
            }
            boolean trails = strategy.expectsToStall();
            for (Runner other : exact) {
                int turn = Math.min(bounds.size(), other.bounds.size()) - 1;
                boolean isRival = turn >= 0 && other.strategy.canRun() && !other.strategy.expectsToStall();
                trails |= isRival && bounds.get(turn) < other.bounds.get(turn);
            }
            return trails;
        }
    }

    /** Creates a portfolio with no strategies. Those that are added must all offer their routes to this incumbent. */
    public Portfolio(Incumbent incumbent, Search search) {
        this.incumbent = incumbent;
        this.search = search;
    }

    /** Adds a strategy that raises the lower bound. It waits until those with no delay have done so much work. */
    public Portfolio addExact(Strategy strategy, long delay) {
        exact.add(add(strategy, delay));
        return this;
    }

    /** Adds a strategy that only looks for routes. Most maps are settled within the delay, and so never pay for it. */
    public Portfolio addHeuristic(Strategy strategy, long delay) {
        add(strategy, delay);
        return this;
    }

    /** Adds the heuristic that finds a first route and counts no states. It goes at once if a limit on states is near. */
    public Portfolio addWalk(Strategy strategy, long delay) {
        walk = add(strategy, delay);
        return this;
    }

    private Runner add(Strategy strategy, long delay) {
        Runner runner = new Runner(strategy, delay);
        runners.add(runner);
        return runner;
    }

    /** Runs for about so much work, and returns the outcome if it is then proven. */
    public Optional<Outcome> solve(long work) {
        run(work);
        return isProven() ? Optional.of(incumbent.asAnswer()) : Optional.empty();
    }

    /** Runs for about so much work, and returns whether there is more to do. */
    public boolean run(long work) {
        long end = search.budget().workDone() + work;
        while (!isProven()) {
            incumbent.publish();
            search.raiseLowerBound(lowerBound());
            if (!canProve() || search.budget().workDone() >= end) {
                return canProve();
            }
            next().takeTurn();
        }
        return false;
    }

    /** Returns a cost that no whole route undercuts, which is at least {@link Digraph#FAR} if there is no route. */
    public long lowerBound() {
        long highest = 0;
        for (Runner runner : exact) {
            highest = Math.max(highest, runner.strategy.lowerBound());
        }
        return incumbent.withPrepaid(Math.min(highest, incumbent.cost()));
    }

    private boolean isProven() {
        return lowerBound() == incumbent.withPrepaid(incumbent.cost());
    }

    private boolean canProve() {
        for (Runner runner : exact) {
            if (runner.strategy.canRun()) {
                return true;
            }
        }
        return false;
    }

    private Runner next() {
        if (walk != null && walk.strategy.canRun() && search.budget().statesLeft() <= TURN) {
            return walk;
        }
        Runner next = null;
        for (Runner runner : runners) {
            if (runner.strategy.canRun() && (next == null || runner.charged < next.charged)) {
                next = runner;
            }
        }
        return Objects.requireNonNull(next);
    }

    /** Returns a budget for a strategy that can be done without. It has half the memory that is left. */
    public static Budget spareBudget(Search search, long work) {
        return search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2), work);
    }
}
