package dev.keymaze.solvers.astar.keygraph.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.graph.Bits;
import dev.keymaze.solvers.astar.keygraph.KeyGraphSolver;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.RandomMaps;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DueBranchesTest {
    @Test
    void aSideBranchIsNotDueWhileADoorDeepInItIsShut() {
        Maze maze = Mazes.drawn("$.@...b$", "####a###", "####B###", "####c###").toBuilder()
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();

        Probe.onProblem(maze, (problem, search) -> {
            long missing = problem.keys.required;
            int first = Bits.first(problem.keys.firstOf(missing));
            long second = missing & ~(1L << first);
            problem.dueBranches.get().prepare(0, missing);
            assertThat(problem.dueBranches.get().isPassedBy(first, -1L)).isFalse();
            problem.dueBranches.get().prepare(1L << first, second);
            assertThat(problem.dueBranches.get().isPassedBy(first, -1L)).isTrue();
            assertThat(problem.dueBranches.get().isPassedBy(Bits.first(second), -1L))
                    .isFalse();
            StrategiesTest.runAlone(new BranchAndBound(problem), problem, search);
        });
    }

    @Test
    void aCombOfDoorsIsClearedToothByTooth() {
        int teeth = 30;
        int end = 2 * teeth + 3;
        MazeBuilder comb = Maze.builder(3, end).fill(new Position(2, 1), new Position(3, end), Cell.WALL);
        comb.set(1, 1, Cell.key("master")).set(1, 2, Cell.START).set(1, end, Cell.EXIT);
        for (int tooth = 1; tooth <= teeth; tooth++) {
            comb.set(2, 2 * tooth + 2, Cell.door("master")).set(3, 2 * tooth + 2, Cell.key("k" + tooth));
        }

        Outcome outcome =
                new KeyGraphSolver().solve(comb.goal(Goal.ALL_KEYS_THEN_EXIT).build());

        assertThat(((Outcome.Solved) outcome).cost()).isEqualTo(6L * teeth + 3);
        assertThat(outcome.stats().generated()).as("one leg from each state").isEqualTo(teeth + 2);
    }

    @Test
    void aBranchThatARouteCouldEndInIsDueOnlyIfNoLastKeyOutsideIsNearer() {
        for (String way : List.of("m@.....Mb", "m@.Mb####")) {
            Probe.onProblem(Mazes.drawn(way, "##M######", "##.######", "##a######"), (problem, search) -> {
                long master = problem.keys.firstOf(problem.keys.all);
                int b = search.space().terrain().flags().indexOf(Flag.key("b"));
                long mouth = problem.map.branches.junctionAt(
                        nodeAt(problem, search.space().grid().cell(1, 3)));

                problem.dueBranches.get().prepare(master, problem.keys.all & ~master);

                assertThat(problem.dueBranches.get().isPassedBy(b, mouth)).isEqualTo(way.endsWith("b"));
            });
        }
    }

    @Test
    void routesThatEndAtAKeyBehindADoorStayCheapest() {
        SplittableRandom random = new SplittableRandom(1);
        AtomicInteger withSeveralEnds = new AtomicInteger();
        RandomMaps.of(Ingredient.COSTS).layouts(Layout.TREE).sides(9, 13).keys(0, 0).stream(400)
                .forEach(tree -> {
                    MazeBuilder builder = tree.toBuilder().goal(Goal.ALL_KEYS);
                    for (int placed = 0; placed < 16; ) {
                        int row = random.nextInt(1, tree.rows() + 1);
                        int column = random.nextInt(1, tree.columns() + 1);
                        if (!tree.cellAt(row, column).has(StandardType.WALL)) {
                            builder.add(row, column, placed < 6 ? Cell.key("k" + placed) : Cell.door("k0"));
                            placed++;
                        }
                    }
                    Probe.onProblem(builder.build(), (problem, search) -> {
                        StrategiesTest.runAlone(new BranchAndBound(problem), problem, search);
                        withSeveralEnds.addAndGet(Long.bitCount(problem.map.branches.mayBeLast) > 1 ? 1 : 0);
                    });
                });
        assertThat(withSeveralEnds.get()).isGreaterThan(50);
    }

    private static int nodeAt(Problem problem, int cell) {
        return IntStream.range(0, problem.map.graph.nodes())
                .filter(node -> problem.map.cell(node) == cell)
                .findAny()
                .orElseThrow();
    }
}
