package dev.keymaze.solvers.astar.keygraph.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.testkit.Mazes;
import org.junit.jupiter.api.Test;

class PortfolioTest {
    private final Search search = Search.of(Mazes.drawn("@.$"), Budget.of(Limits.NONE));
    private final Incumbent incumbent = new Incumbent(search, 0, search::offer);
    private final Portfolio portfolio = new Portfolio(incumbent, search);

    /** Raises its bound by the same amount in each turn, and gives up after some turns. */
    private final class Steady implements Strategy {
        private final long gain;
        private final int mostTurns;
        private int turns;

        Steady(long gain, int mostTurns) {
            this.gain = gain;
            this.mostTurns = mostTurns;
        }

        @Override
        public void run(long work) {
            search.work(work);
            turns++;
        }

        @Override
        public boolean canRun() {
            return turns < mostTurns;
        }

        @Override
        public long lowerBound() {
            return gain * turns;
        }
    }

    @Test
    void theStrategyWithTheLowerBoundGetsATenthOfTheTurns() {
        Steady slow = new Steady(1, 10_000);
        Steady fast = new Steady(2, 10_000);

        assertThat(portfolio.addExact(slow, 0).addExact(fast, 0).solve(1100 * Portfolio.TURN))
                .isEmpty();

        assertThat(slow.turns).isBetween(99, 102);
        assertThat(search.lowerBound()).isEqualTo(2L * fast.turns);
    }

    @Test
    void givingUpProvesNothingButKeepsTheBound() {
        assertThat(portfolio.addExact(new Steady(1, 1), 0).solve(Portfolio.FOREVER))
                .isEmpty();
        assertThat(search.lowerBound()).isOne();
    }

    @Test
    void itEndsWhenABoundMeetsARouteThatAnotherStrategyFound() {
        Steady exact = new Steady(1, 10_000);

        portfolio.addExact(exact, 0).addWalk(new GridWalks(incumbent, search), 0);

        assertThat(portfolio.solve(Portfolio.FOREVER).orElseThrow()).isInstanceOf(Outcome.Solved.class);
        assertThat(exact.turns).isEqualTo(2);
    }

    @Test
    void aSwapExchangesTwoRunsAndReversesThoseThatItSays() {
        int[] stops = {0, 1, 2, 3, 4, 5, 6};
        new Itinerary.Swap(1, 3, 6, true, false).applyTo(stops);
        assertThat(stops).containsExactly(0, 3, 4, 5, 2, 1, 6);
    }
}
