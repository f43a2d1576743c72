package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.testkit.HeuristicContract;
import dev.keymaze.testkit.Mazes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManhattanHeuristicTest extends HeuristicContract {
    private static final Map<Character, Cell> LEGEND = Map.of(
            '0', Cell.floor(0),
            'O', Cell.portal("p", 3),
            '<', Cell.oneWay(Direction.LEFT),
            '/', Cell.switchNamed("s"),
            '=', Cell.gate("s", true));

    @Override
    protected Heuristic heuristic() {
        return new ManhattanHeuristic();
    }

    @Override
    protected int mapCount() {
        return super.mapCount() / 4;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    no keys                             | ..@..$            | 3
                    a needed key                        | a.@.A$            | 7
                    a key that opens nothing needed     | a.@..$A           | 3
                    a door with a way round             | a.@.A$ ......     | 3
                    a way round that is one-way         | a.@.A$ ....<.     | 7
                    a key needed for a needed key       | aB@.A$ ##.### ##b### | 11
                    either of two keys                  | a.@.A$ b...B.     | 3
                    the nearer of two exits             | $....@..$         | 3
                    all keys, with no exit              | a..@.b            | 7
                    a key that lies in two cells        | a.a..@A$          | 8
                    a free cell anywhere                | @...$#0           | 0
                    a jump                              | @.O........O.$    | 7
                    a jump that does not help           | O...@.$...O       | 2
                    a switch, which may go off again    | /.@.=$            | 3
                    """)
    void estimatesFromTheStart(String description, String rows, long expected) {
        assertThat(estimateAtStart(Mazes.drawn(LEGEND, rows.split(" ")))).isEqualTo(expected);
    }

    @Test
    void goesPastEveryKeyThatTheGoalAsksFor() {
        Maze maze = Mazes.drawn("@..a...b..$", "...........", ".......c...").toBuilder()
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();

        assertThat(estimateAtStart(maze)).isEqualTo(3 + 4 + 2 + 3);
    }

    @Test
    void knowsWhichKeysAreHeldInAWideState() {
        MazeBuilder builder = Mazes.drawn("#####", "a@.A$").toBuilder().turnCost(1);
        IntStream.range(1, Maze.MAX_FLAGS).forEach(i -> builder.add(1, 1, Cell.key("walled in " + i)));
        Search search = Search.of(builder.build(), Budget.of(Limits.NONE));
        StateSpace space = search.space();
        long withTheKey =
                space.flagsAfter(space.grid().cell(2, 1), space.start().flags());

        assertThat(heuristic().prepare(search).estimate(space.start().cell(), withTheKey))
                .isEqualTo(3);
    }

    @Test
    void pricesEachStepAtTheCheapestCell() {
        Cell swamp = Cell.floor(5);
        Maze maze = Mazes.drawn(Map.of('@', swamp.and(Cell.START), '~', swamp, '$', swamp.and(Cell.EXIT)), "@~~$");

        assertThat(estimateAtStart(maze)).isEqualTo(15);
    }

    @Test
    void seesWithoutSearchingThatAKeyLiesBehindItsOwnDoor() {
        Outcome outcome = new AStarSolver().solve(Mazes.drawn("@..Aa$"));

        assertThat(outcome).isInstanceOf(Outcome.NoRoute.class);
        assertThat(outcome.stats().expanded()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8, 9, 40})
    void measuresToTheNearestOfManyExits(int count) {
        Random random = new Random(count);
        for (int trial = 0; trial < 200; trial++) {
            List<Position> places = Stream.generate(() -> new Position(1 + random.nextInt(20), 1 + random.nextInt(30)))
                    .limit(count + 1L)
                    .toList();
            Position start = places.get(count);
            List<Position> exits = places.subList(0, count);
            Maze maze = Maze.builder(20, 30)
                    .start(start)
                    .exits(exits.toArray(Position[]::new))
                    .build();

            int nearest = exits.stream()
                    .map(exit -> Math.abs(exit.row() - start.row()) + Math.abs(exit.column() - start.column()))
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            assertThat(estimateAtStart(maze)).isEqualTo(nearest);
        }
    }

    /** Stopped before its first state, A* reports that state's estimate as its lower bound. */
    private static long estimateAtStart(Maze maze) {
        Outcome outcome = new AStarSolver().solve(maze, Limits.NONE.withMaxStates(0));
        return outcome instanceof Outcome.Solved solved ? solved.cost() : ((Outcome.LimitReached) outcome).lowerBound();
    }
}
