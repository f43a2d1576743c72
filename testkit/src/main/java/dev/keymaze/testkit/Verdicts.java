package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.collect.Memory;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the contracts assert of one outcome. */
final class Verdicts {
    /** How many maps a contract draws. The property is for a quicker build, or a longer soak. */
    static final int MAP_COUNT = Integer.getInteger("keymaze.maps", 2000);

    private Verdicts() {}

    /** Returns a plain search over the core's own moves, which unlike the oracle knows every cell type. */
    static Exploration<State> explore(StateSpace shared) {
        StateSpace space = shared.fork(Memory.UNMETERED);
        Moves moves = space.newMoves(Memory.UNMETERED);
        return new Exploration<>(
                space.start(),
                state -> moves.from(state.cell(), state.flags()).toList().stream()
                        .map(move -> new Exploration.Edge<>(move.to(), move.cost()))
                        .toList(),
                space::isGoal);
    }

    /** Holds those of some solvers that take a maze to a plain search of its moves. */
    static void assertRightOrRefused(List<Solver> solvers, Maze maze, Limits limits) {
        OptionalLong cheapest = explore(maze.space()).cheapest();
        solvers.stream()
                .filter(solver -> solver.support(maze) instanceof Support.Takes)
                .forEach(solver -> assertPromiseKept(solver, cheapest, solver.solve(maze, limits)));
    }

    /** Asserts that an answer is the cheapest cost, or that a lower bound is not above it. */
    static void assertCost(OptionalLong cheapest, Outcome outcome) {
        String solver = outcome.stats().solver();
        String truth = cheapest.isPresent() ? "the cheapest route costs " + cheapest.getAsLong() : "there is no route";
        if (outcome instanceof Outcome.Solved solved && !cheapest.equals(OptionalLong.of(solved.cost()))) {
            fail(solver + " answered " + solved.cost() + " by " + solved.route() + ", but " + truth);
        } else if (outcome instanceof Outcome.NoRoute && cheapest.isPresent()) {
            fail(solver + " found no route, but " + truth);
        } else if (outcome.lowerBound() > cheapest.orElse(Long.MAX_VALUE)
                || (outcome instanceof Outcome.Found && cheapest.isEmpty())) {
            fail(solver + " gave a lower bound of " + outcome.lowerBound() + ", but " + truth);
        } else if (outcome instanceof Outcome.Unsupported) {
            fail(solver + " said that it takes the map, and then refused it");
        }
    }

    /** Asserts all that {@link #assertCost} does, and that an unproven route costs no more than its solver promises. */
    static void assertPromiseKept(Solver solver, OptionalLong cheapest, Outcome outcome) {
        assertCost(cheapest, outcome);
        double ratio = solver.promisedRatio();
        if (outcome instanceof Outcome.Found found) {
            assertTrue(ratio > 1, solver.name() + " proved nothing of its route: override promisedRatio()");
            assertTrue(
                    Double.isInfinite(ratio) || found.cost() <= Math.nextUp(ratio * cheapest.orElseThrow()),
                    () -> solver.name() + " found a route of " + found.cost() + ", but it promises at most " + ratio
                            + " times the cheapest, which costs " + cheapest.orElseThrow());
        }
    }

    /** Replays the route of an answer, or the best route at a limit, by the oracle's rules. */
    static void assertRoute(Maze maze, Oracle oracle, Outcome outcome) {
        if (outcome.best().isEmpty()) {
            return;
        }
        Outcome.Candidate best = outcome.best().get();
        Route route = best.route();
        Oracle.Walk walk = oracle.replay(route).orElseGet(() -> fail("the route " + route + " is illegal"));
        assertTrue(oracle.isGoal(walk.to()), () -> "the route " + route + " misses the goal");
        assertEquals(walk.cost(), best.cost(), () -> "the cost of the route " + route);
        assertTrue(outcome.lowerBound() <= best.cost(), "the lower bound is above the cost of the best route");
        if (outcome instanceof Outcome.Solved solved) {
            assertEquals(walk.to().keys(), Set.copyOf(solved.keys()), "the keys picked up");
            assertEquals(inPickupOrder(maze, solved), solved.keys(), "the order of the keys");
        }
    }

    /** The sort is stable, so keys that share a cell may come in either order. */
    private static List<String> inPickupOrder(Maze maze, Outcome.Solved solved) {
        List<Position> route =
                Stream.concat(maze.starts().stream(), solved.route().stream()).toList();
        int starts = maze.walkers();
        Comparator<String> byFirstVisit = Comparator.comparingInt(key -> IntStream.range(0, route.size())
                .filter(i -> maze.cellAt(route.get(i))
                        .features()
                        .containsAll(Cell.key(key).features()))
                .map(i -> Math.max(i, starts))
                .findFirst()
                .orElseThrow());
        return solved.keys().stream().distinct().sorted(byFirstVisit).toList();
    }
}
