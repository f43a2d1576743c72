package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.SolverContract;
import dev.keymaze.testkit.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class KeyGraphSolverTest extends SolverContract {
    private static final Limits FEW_STATES = Limits.NONE.withMaxStates(1000);

    @Override
    protected Solver solver() {
        return new KeyGraphSolver();
    }

    /** Sixty-four keys, each in several places, in an open field. */
    @Override
    protected Maze hardMaze() {
        MazeBuilder field = Maze.builder(90, 90).start(new Position(1, 1));
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 4 * Maze.MAX_FLAGS; i++) {
            field.set(random.nextInt(1, 91), random.nextInt(1, 91), Cell.key("k" + i % Maze.MAX_FLAGS));
        }
        return field.build();
    }

    @Test
    void hasARouteAndABoundWhenALimitEndsIt() {
        Outcome outcome = solver().solve(hardMaze(), Limits.NONE.withMaxStates(10));

        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Outcome.LimitReached.class,
                        limit -> assertThat(limit.lowerBound())
                                .isPositive()
                                .isLessThan(limit.best().orElseThrow().cost()));
    }

    /** With no door, a route walks each corridor that leads to a key twice, and those on the way to the exit once. */
    @Test
    void provesSixtyFourKeysInATreeWithFewStates() {
        Maze tree =
                RandomMaps.of().layouts(Layout.TREE).sides(61, 61).keys(0, 0).maze(3);
        Oracle oracle = Oracle.of(tree);
        Map<Walker, Long> depths = oracle.costsFromStart();
        List<Walker> places = new ArrayList<>(depths.keySet());
        places.sort(Comparator.comparing(Walker::toString));
        Collections.shuffle(places, new Random(3));
        MazeBuilder withKeys = tree.toBuilder().goal(Goal.ALL_KEYS_THEN_EXIT);
        Set<Walker> walked = new HashSet<>();
        for (int key = 0; key < Maze.MAX_FLAGS; key++) {
            Position position = places.get(key).at();
            withKeys.set(
                    position.row(), position.column(), tree.cellAt(position).and(Cell.key("k" + key)));
        }
        Walker exit = places.stream().filter(oracle::isGoal).findAny().orElseThrow();
        places.add(0, exit);
        for (Walker place : places.subList(0, Maze.MAX_FLAGS + 1)) {
            for (Walker at = place; depths.get(at) > 0 && walked.add(at); ) {
                at = oracle.moves(at).stream()
                        .map(Oracle.Walk::to)
                        .min(Comparator.comparing(next -> depths.getOrDefault(next, Long.MAX_VALUE)))
                        .orElseThrow();
            }
        }

        assertThat(solver().solve(withKeys.build(), Limits.NONE.withMaxStates(50_000)))
                .isInstanceOfSatisfying(
                        Outcome.Solved.class,
                        solved -> assertThat(solved.cost()).isEqualTo(2L * walked.size() - depths.get(exit)));
    }

    @Test
    void provesSixtyFourKeysAndTheirDoorsInATreeWithFewStates() {
        Maze maze = RandomMaps.of().layouts(Layout.TREE).sides(61, 61).keys(64, 64).maze(3).toBuilder()
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();

        assertThat(solver().solve(maze, Limits.NONE.withMaxStates(50_000)))
                .isInstanceOfSatisfying(
                        Outcome.Solved.class,
                        solved -> assertThat(solved.cost()).isEqualTo(1463));
    }

    @Test
    void seesAtOnceThatTwoTrapsCannotBothBeVisited() {
        MazeBuilder field = Maze.builder(8, 8).start(new Position(4, 4));
        for (int i = 0; i < 40; i++) {
            field.set(4 + i / 8, 1 + i % 8, Cell.key("k" + i));
        }
        field.fill(new Position(1, 1), new Position(2, 8), Cell.WALL);
        for (int column : new int[] {1, 8}) {
            field.set(2, column, Cell.oneWay(Direction.UP)).set(1, column, Cell.key("trap" + column));
        }

        assertThat(solver().solve(field.build(), FEW_STATES)).isInstanceOf(Outcome.NoRoute.class);
    }

    @Test
    void aSlideLeavesManyKeysOnTheFastPath() {
        assertQuickWith(Mazes.ICE);
    }

    @Test
    void aFunctionSpoilsOnlyTheFlagsThatItTouches() {
        assertQuickWith(cell(rules -> rules.change(flags -> flags.without(Flag.key("k3")))));
        assertQuickWith(cell(rules -> rules.change(flags -> flags)));
        assertQuickWith(cell(rules -> rules.allowIf(flags -> flags.count("key") >= 0)));
    }

    @Test
    void timeAndTurnsLeaveManyKeysOnTheFastPath() {
        assertQuickWith(Cell.hazard("xx."));
        assertQuickWith(Cell.timer("t", 3));
    }

    /** Twenty keys lie on either side of a gap that holds the cell, so a search of every set of them would not end. */
    private void assertQuickWith(Cell cell) {
        MazeBuilder hall = Maze.builder(3, 41)
                .set(2, 1, Cell.START)
                .set(1, 21, Cell.WALL)
                .set(2, 21, cell)
                .set(3, 21, Cell.WALL);
        for (int key = 0; key < 20; key++) {
            hall.set(key % 2 == 0 ? 1 : 3, 2 + 2 * key, Cell.key("k" + key));
        }
        Outcome outcome = solver().solve(hall.build(), Limits.NONE.withMaxStates(200_000));
        assertThat(outcome).isInstanceOf(Outcome.Solved.class);
    }

    private static Cell cell(Consumer<Rules> definition) {
        return Cell.of(Feature.of(new CellType() {
            @Override
            public String name() {
                return "odd";
            }

            @Override
            public void define(Feature feature, Rules rules) {
                definition.accept(rules);
            }
        }));
    }
}
