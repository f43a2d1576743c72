package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;

/**
 * Runs the strategies by turns, until the best lower bound meets the best route. Which of them suits a map is hard to
 * tell beforehand, so the one with the higher bound gets most of the effort, and none is ever starved.
 */
final class Race {
    private static final long TURN = 2000;

    // What a unit of effort counts as. The strategy with the least to its account goes next.
    private static final int LEADING = 1;
    private static final int TRAILING = 5;
    private static final int DIVING = 10;

    private Race() {}

    static Outcome run(Problem problem, Search search) {
        KeyBranching branching = new KeyBranching(problem);
        Strategy dives = new Dives(problem, branching::latest);
        Strategy[] strategies = {branching, new KeyTracking(problem), dives};
        // Most maps are settled in the first few turns, and should not pay for the others.
        long[] accounts = {0, problem.keys.all == problem.keys.required ? 8 * TURN : TURN / 2, 16 * TURN};
        long lowerBound = 0;
        while (lowerBound < problem.incumbent.cost()) {
            problem.incumbent.publish();
            search.raiseLowerBound(lowerBound);
            int next = 0;
            for (int i = 1; i < accounts.length; i++) {
                next = accounts[i] < accounts[next] ? i : next;
            }
            Strategy strategy = strategies[next];
            long before = problem.effort.spent();
            strategy.runUntil(before + TURN);
            boolean leads =
                    strategy == dives ? problem.incumbent.cost() == Graph.FAR : strategy.lowerBound() >= lowerBound;
            accounts[next] +=
                    (leads ? LEADING : strategy == dives ? DIVING : TRAILING) * (problem.effort.spent() - before);
            lowerBound = Math.max(lowerBound, strategy.lowerBound());
        }
        return problem.incumbent.asAnswer();
    }
}
