package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.StandardType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The contracts fail what is wrong, and say why. */
class ContractsTest {
    @Test
    void failsAGreedySolver() {
        Solver greedy = new PlainSolver() {
            @Override
            long priority(Search search, Node node) {
                return manhattan(search.space(), node.state().cell());
            }
        };
        assertFails(contract(greedy)::findsTheCheapestLegalRoute)
                .hasMessageContainingAll("plain answered", "but the cheapest route costs", "\"rows\"");
    }

    @Test
    void failsASolverWhoseRouteWalksThroughADoor() {
        Solver ghost = new PlainSolver() {
            @Override
            public Outcome search(Search search) {
                return new PlainSolver().solve(withoutDoors(search.maze()));
            }
        };
        assertFails(contract(ghost)::findsTheCheapestLegalRoute).hasMessageContainingAll("is illegal", "\"rows\"");
    }

    @Test
    void failsAWrongCostKeyOrderOrEnd() {
        assertFailsAltered(s -> new Outcome.Solved(s.cost() + 1, s.route(), s.keys(), s.stats()))
                .hasMessageContaining("the cost of the route");
        assertFailsAltered(s -> new Outcome.Solved(s.cost(), s.route(), reversed(s.keys()), s.stats()))
                .hasMessageContaining("the order of the keys");
        assertFailsAltered(s -> new Outcome.Solved(0, Route.of(s.route().subList(0, 1)), List.of(), s.stats()))
                .hasMessageContaining("misses the goal");
    }

    @Test
    void failsASolverThatForgetsJumps() {
        Solver walker = new PlainSolver() {
            @Override
            List<Move> successors(Search search, Node node) {
                boolean jumps = search.space().facts().hasJumps();
                return jumps ? List.of() : super.successors(search, node);
            }
        };
        RandomMaps portalsOnly = RandomMaps.everything().without(Ingredient.TELEPORTS, Ingredient.STAIRS);
        assertFails(contract(walker, portalsOnly)::findsTheCheapestLegalRoute)
                .hasMessageContainingAll("found no route", "portal");
    }

    @Test
    void failsASolverThatTakesOrAnswersAlmostNothing() {
        Solver picky = new PlainSolver() {
            @Override
            public Support support(Maze maze) {
                return maze.rows() == 1 ? Support.UNRANKED : new Support.Refuses("too tall");
            }
        };
        assertFails(contract(picky)::findsTheCheapestLegalRoute).hasMessageContaining("it takes only");
        assertFails(contract(picky)::stopsOnTime).hasMessageContaining("override hardMaze()");

        Solver endless = new PlainSolver() {
            @Override
            public Outcome search(Search search) {
                while (true) {
                    search.countExpanded(search.space().start().cell(), 0);
                }
            }
        };
        assertFails(contract(endless)::findsTheCheapestLegalRoute).hasMessageContaining("it answered only 0");
    }

    @Test
    void failsALowerBoundThatIsTooHigh() {
        Solver boastful = new PlainSolver() {
            @Override
            List<Move> successors(Search search, Node node) {
                search.raiseLowerBound(node.cost() + 2);
                return super.successors(search, node);
            }
        };
        assertFails(contract(boastful)::isHonestAtALimit).hasMessageContaining("gave a lower bound of");
        assertFails(contract(boastful)::countsItsWork).hasMessageContaining("above the answer");
    }

    @Test
    void failsASolverThatCallsALimitNoRoute() {
        Solver careless = new PlainSolver() {
            @Override
            public Outcome search(Search search) {
                try {
                    return super.search(search);
                } catch (RuntimeException e) {
                    return search.noRoute();
                }
            }
        };
        assertFails(contract(careless)::isHonestAtALimit).hasMessageContaining("found no route");
    }

    @Test
    void failsASolverThatCannotBeStopped() {
        Semaphore release = new Semaphore(0);
        Solver deaf = new PlainSolver() {
            @Override
            public Outcome search(Search search) {
                release.acquireUninterruptibly();
                return search.noRoute();
            }
        };
        try {
            assertFails(contract(deaf)::stopsOnTime).hasMessageContaining("it ignores its time limit");
            assertFails(contract(deaf)::stopsWhenInterrupted).hasMessageContaining("it ignores an interrupt");
        } finally {
            release.release(2);
        }
    }

    @Test
    void failsASolverThatKeepsStateBetweenRuns() {
        Solver fickle = new PlainSolver() {
            private final AtomicLong runs = new AtomicLong();

            @Override
            public Outcome search(Search search) {
                search.countGenerated((int) runs.incrementAndGet());
                return super.search(search);
            }
        };
        assertFails(contract(fickle)::givesTheSameRouteOnEveryThread).hasMessageContaining("keep no state");
    }

    @Test
    void failsAnOverestimatingHeuristic() {
        Heuristic blindToShortcuts = search -> (cell, flags) -> manhattan(search.space(), cell);
        contract(blindToShortcuts, RandomMaps.of(Ingredient.COSTS)).neverOverestimates();
        assertFails(contract(blindToShortcuts, RandomMaps.of(Ingredient.PORTALS))::neverOverestimates)
                .hasMessageContainingAll("the estimate at (", "but the true cost is", "portal");
    }

    @Test
    void failsAFalseDeadEndANegativeEstimateAndAHeuristicWithAMemory() {
        Heuristic gloomy = search -> (cell, flags) -> flags == 0 ? 0 : Heuristic.DEAD_END;
        assertFails(contract(gloomy, RandomMaps.of())::neverOverestimates)
                .hasMessageContainingAll("with [key \"", "is DEAD_END");
        assertFails(contract(search -> (cell, flags) -> -1, RandomMaps.of())::neverOverestimates)
                .hasMessageContaining("is -1");
        AtomicLong calls = new AtomicLong();
        assertFails(
                contract(search -> (cell, flags) -> calls.incrementAndGet(), RandomMaps.of())
                        ::estimatesTheSameEachTime);
    }

    private static AbstractThrowableAssert<?, ?> assertFails(ThrowingCallable test) {
        return assertThatThrownBy(test).isInstanceOf(AssertionError.class);
    }

    private static AbstractThrowableAssert<?, ?> assertFailsAltered(UnaryOperator<Outcome.Solved> alteration) {
        return assertFails(contract(new PlainSolver() {
            @Override
            public Outcome search(Search search) {
                Outcome outcome = super.search(search);
                return outcome instanceof Outcome.Solved solved ? alteration.apply(solved) : outcome;
            }
        })::findsTheCheapestLegalRoute);
    }

    private static SolverContract contract(Solver solver) {
        return contract(solver, RandomMaps.everything());
    }

    private static SolverContract contract(Solver solver, RandomMaps maps) {
        return new SolverContract() {
            @Override
            protected RandomMaps maps() {
                return maps;
            }

            @Override
            protected Solver solver() {
                return solver;
            }

            @Override
            protected int mapCount() {
                return 100;
            }

            @Override
            protected long budget() {
                return 10_000;
            }

            @Override
            protected Duration patience() {
                return Duration.ofMillis(200);
            }
        };
    }

    private static HeuristicContract contract(Heuristic heuristic, RandomMaps maps) {
        return new HeuristicContract() {
            @Override
            protected Heuristic heuristic() {
                return heuristic;
            }

            @Override
            protected RandomMaps maps() {
                return maps;
            }

            @Override
            protected int mapCount() {
                return 200;
            }
        };
    }

    private static long manhattan(StateSpace space, int cell) {
        return Arrays.stream(space.exits())
                .map(exit -> Math.abs(space.grid().row(exit) - space.grid().row(cell))
                        + Math.abs(space.grid().column(exit) - space.grid().column(cell)))
                .min()
                .orElse(0);
    }

    private static Maze withoutDoors(Maze maze) {
        var builder = maze.toBuilder();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                builder.set(row, column, maze.cellAt(row, column).without(StandardType.DOOR));
            }
        }
        return builder.build();
    }

    private static List<String> reversed(List<String> keys) {
        List<String> copy = new ArrayList<>(keys);
        Collections.reverse(copy);
        return copy;
    }
}
