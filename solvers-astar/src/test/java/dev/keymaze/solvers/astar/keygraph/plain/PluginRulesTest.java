package dev.keymaze.solvers.astar.keygraph.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.solvers.astar.DijkstraSolver;
import dev.keymaze.solvers.astar.keygraph.KeyGraphSolver;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.search.Model;
import dev.keymaze.solvers.astar.keygraph.search.ModelSearch;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.testkit.Mazes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What only the cell types of a plugin can bring about. */
class PluginRulesTest {
    /** A plate gives its key to a walker who enters it, but not to one who starts on it. */
    private static final Cell START_ON_A_PLATE = Cell.START.and(cell("plate", rules -> rules.set(Flag.key("a"))));

    private static final Flag BOOTS = new Flag("item", "boots");

    private record Type(String name, Consumer<Rules> definition) implements CellType {
        @Override
        public void define(Feature feature, Rules rules) {
            definition.accept(rules);
        }
    }

    @Test
    void theWalkerTurnsBackToAPlateInADeadEnd() {
        Maze maze = Maze.builder(1, 6)
                .set(1, 4, START_ON_A_PLATE)
                .set(1, 5, Cell.door("a"))
                .set(1, 6, Cell.EXIT)
                .build();

        assertThat(cost(new KeyGraphSolver(), maze)).isEqualTo(4);
    }

    @Test
    void theWalkerTurnsBackToAPlateInACorridorOrARoom() {
        for (int rows : new int[] {1, 20}) {
            MazeBuilder room =
                    Maze.builder(rows, 20).set(1, 10, START_ON_A_PLATE).set(1, 1, Cell.key("b"));
            room.set(1, 11, Cell.door("a").and(Cell.EXIT));
            Maze maze = room.set(rows, 20, Cell.door("b").and(Cell.EXIT)).build();

            assertThat(cost(new KeyGraphSolver(), maze))
                    .isEqualTo(cost(new DijkstraSolver(), maze))
                    .isEqualTo(3);
        }
    }

    @Test
    void aJumpOffAPlateDoesNotLandOnIt() {
        Maze maze = Maze.builder(1, 5)
                .set(1, 1, START_ON_A_PLATE.and(Cell.portal("p", 1)))
                .set(1, 2, Cell.door("a"))
                .set(1, 3, Cell.EXIT)
                .set(1, 4, Cell.WALL)
                .set(1, 5, Cell.portal("p", 1))
                .build();

        assertThat(cost(new KeyGraphSolver(), maze))
                .as("there and back, and two steps")
                .isEqualTo(4);
    }

    @Test
    void bothEndsOfAJumpMayLieInDeadEnds() {
        Map<Character, Cell> legend = Map.of('^', cell("spring", rules -> rules.jumpBy(0, 2, 1)));

        assertThat(cost(new KeyGraphSolver(), Mazes.drawn(legend, "a@.^#..A$"))).isEqualTo(8);
    }

    @Test
    void aPlanMayEndAtAnItemThatTheGoalDoesNotAskFor() {
        Map<Character, Cell> legend = Map.of(
                '+', cell("boots", rules -> rules.pickUp(BOOTS)), '~', cell("lava", rules -> rules.require(BOOTS)));

        Probe.onProblem(Mazes.drawn(legend, "@.a~a", "#.###", "#.###", "#+###"), (problem, search) -> {
            OpenDoorDistances distances = problem.legs.distances;
            TourBound bound =
                    problem.boundOn(problem.keys.all, distances, search).orElseThrow();
            List<Leg> plan = new ArrayList<>();
            Model withBoots = new OrderModel(problem, problem.keys.all, 0, distances, bound, plan);
            new ModelSearch(withBoots, ModelSearch.EXACT, problem.incumbent, search).run(Portfolio.FOREVER);
            assertThat(plan.stream().mapToLong(Leg::cost).sum())
                    .as("the key, then the boots")
                    .isEqualTo(6);
        });
    }

    private static Cell cell(String name, Consumer<Rules> definition) {
        return Cell.of(Feature.of(new Type(name, definition)));
    }

    private static long cost(Solver solver, Maze maze) {
        return solver.solve(maze) instanceof Outcome.Solved solved ? solved.cost() : -1;
    }
}
