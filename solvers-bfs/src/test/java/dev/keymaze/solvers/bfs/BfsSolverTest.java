package dev.keymaze.solvers.bfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Stats;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.SolverContract;
import dev.keymaze.testkit.Walker;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BfsSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("bfs");
    }

    @Override
    protected RandomMaps maps() {
        return RandomMaps.everything()
                .without(Ingredient.COSTS, Ingredient.FREE_CELLS, Ingredient.ICE, Ingredient.PORTALS)
                .sprinkled(Cell.portal("p", 1));
    }

    @Test
    void suitsMapsBestWhereTheKeysToFindLieEverywhere() {
        assertThat(solver().support(Mazes.drawn("@abababab"))).isEqualTo(new Support.Takes(90));
        assertThat(solver().support(Mazes.drawn("@abababab$"))).isEqualTo(new Support.Takes(30));
        assertThat(solver().support(Mazes.drawn("@abab"))).isEqualTo(new Support.Takes(30));
    }

    @Test
    void reportsHowFarItGotWhenALimitEndsIt() {
        Outcome outcome = solver().solve(Mazes.drawn(Map.of(), "@........$"), Limits.NONE.withMaxStates(5));

        assertThat(((Outcome.LimitReached) outcome).lowerBound()).isEqualTo(5);
    }

    @Test
    void agreesWithTheOracleOnMapsOfSeveralPages() {
        maps().without(Ingredient.SMALL_KEYS).sides(70, 90).keys(1, 2).stream(Math.max(4, mapCount() / 125))
                .filter(maze -> solver().support(maze) instanceof Support.Takes)
                .forEach(maze -> {
                    OptionalLong cost = solver().solve(maze) instanceof Outcome.Solved solved
                            ? OptionalLong.of(solved.cost())
                            : OptionalLong.empty();
                    assertThat(cost).isEqualTo(Oracle.of(maze).cheapest());
                });
    }

    @ParameterizedTest
    @CsvSource({"3, 9000", "9000, 3", "200, 200", "3, 4095", "130, 63"})
    void expandsEachCellOfAnOpenMapOnce(int rows, int columns) {
        Maze maze = Maze.builder(rows, columns)
                .start(new Position(rows, columns))
                .exits(new Position(1, 1))
                .build();

        Outcome.Solved solved = (Outcome.Solved) solver().solve(maze);

        assertThat(solved.cost()).isEqualTo(rows + columns - 2);
        assertThat(solved.stats().expanded()).isEqualTo((long) rows * columns - 1);
    }

    @Test
    void takesAboutAByteForEachState() {
        String row = ".".repeat(60);
        String[] rows = new String[60];
        Arrays.fill(rows, row);
        rows[0] = "@.a.b.c.d.e.f.g" + row.substring(15);
        rows[59] = row.substring(2) + "#$";
        rows[58] = row.substring(1) + "#";

        Outcome outcome = solver().solve(Mazes.drawn(rows));

        assertThat(outcome).isInstanceOf(Outcome.NoRoute.class);
        assertThat(outcome.stats().expanded()).isGreaterThan(400_000);
        assertThat(outcome.stats().peakBytes()).isLessThan(2 * outcome.stats().expanded());
    }

    @Test
    void countsEveryStateAndMoveOfAMapWithNoRoute() {
        Maze maze = Mazes.drawn("@.......#$", "..a.#...##", "......b...", ".#........", "....c.....");
        Oracle oracle = Oracle.of(maze);
        Set<Walker> states = oracle.costsFromStart().keySet();

        Stats stats = solver().solve(maze).stats();

        assertThat(stats.expanded()).isEqualTo(states.size());
        assertThat(stats.generated())
                .isEqualTo(states.stream()
                        .mapToLong(state -> oracle.moves(state).size())
                        .sum());
    }

    @Test
    void refusesAMapWithAnotherCostEvenOutOfReach() {
        Outcome outcome = solver().solve(Mazes.drawn(Map.of('~', Cell.floor(2)), "@$#~"));

        assertThat(((Outcome.Unsupported) outcome).reason()).isEqualTo("some moves do not cost 1");
    }
}
