package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.analysis.Bits;
import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for good routes early, and proves nothing. The first is a {@link GreedyWalk}. Then a dive runs a narrow
 * {@link OrderSearch}, requires the keys that its plan uses, and repeats until the plan is legal. A dive begins at
 * random from the most promising choice known or from a variation on the best plan so far, and dives widen as time
 * goes on.
 */
final class BeamSearch implements Strategy {
    /**
     * Letting go of keys that a plan no longer uses can go round in circles, so it waits for a first route and stops
     * after this many plans.
     */
    private static final int PLANS_THAT_LET_GO = 12;

    private static final double EFFORT_OF_A_NARROW_DIVE = 10_000;

    private final Problem problem;
    private final RelevantKeys keys;
    private final Supplier<KeyChoice> promising;
    private final SplittableRandom random = new SplittableRandom(0);
    private KeyChoice choice;
    private @Nullable OrderSearch running;
    private boolean hasWalked;
    private int plansInDive;
    private long bestKeys;
    private long spent;

    BeamSearch(Problem problem, Supplier<KeyChoice> promising) {
        this.problem = problem;
        this.keys = problem.keys;
        this.promising = promising;
        this.choice = new KeyChoice(keys.required, 0);
    }

    @Override
    public void runUntil(long workMark) {
        if (!hasWalked) {
            hasWalked = true;
            bestKeys = GreedyWalk.run(problem);
            choice = bestKeys == 0 ? choice : new KeyChoice(bestKeys, keys.all & ~bestKeys);
        }
        while (problem.budget.workDone() < workMark) {
            long before = problem.budget.workDone();
            problem.budget.work(Long.SIZE);
            if (running == null) {
                int width = 1 + (int) Math.sqrt(spent / EFFORT_OF_A_NARROW_DIVE);
                running = problem.relaxations
                        .of(choice)
                        .map(relaxation -> new OrderSearch(problem, relaxation, width))
                        .orElse(null);
            }
            if (running == null || running.runUntil(workMark)) {
                Optional<Plan> plan = running == null ? Optional.empty() : running.plan();
                running = null;
                choice = plan.flatMap(this::goOnFrom).orElseGet(this::nextDive);
            }
            spent += problem.budget.workDone() - before;
        }
    }

    private Optional<KeyChoice> goOnFrom(Plan plan) {
        long used = keys.withPredecessors(keys.required | plan.doors());
        if (plan.borrowed(problem.map) != 0) {
            long kept = bestKeys != 0 && plansInDive++ < PLANS_THAT_LET_GO ? 0 : choice.required();
            return Optional.of(new KeyChoice(used | kept, choice.banned()));
        }
        problem.incumbent.offer(plan);
        bestKeys = used;
        // A key that was fetched and never used is a detour to cut out.
        return used == choice.required() ? Optional.empty() : Optional.of(new KeyChoice(used, keys.all & ~used));
    }

    private KeyChoice nextDive() {
        plansInDive = 0;
        int[] optional = Bits.indices(bestKeys & ~keys.required);
        if (optional.length == 0 || random.nextInt(3) == 0) {
            return promising.get();
        }
        // Most other keys are banned, which keeps the new plan near the old.
        long spared = random.nextLong();
        spared &= random.nextLong();
        long dropped = 1L << optional[random.nextInt(optional.length)];
        long banned = keys.withSuccessors(dropped | (keys.all & ~bestKeys & ~spared));
        return new KeyChoice(bestKeys & ~banned, banned);
    }

    @Override
    public long lowerBound() {
        return 0;
    }
}
