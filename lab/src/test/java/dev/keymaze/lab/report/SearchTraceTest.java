package dev.keymaze.lab.report;

import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.io.MapFiles;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.generate.Family;
import dev.keymaze.lab.report.SearchTrace.Sample;
import dev.keymaze.lab.report.SearchTrace.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTraceTest {
    @Test
    void aShortSearchIsKeptWholeAndInOrder() throws Exception {
        Maze maze = MapFiles.parse("@aA$#.");
        SearchTrace trace = trace(HONEST, maze);
        assertThat(trace.samples)
                .map(sample -> sample.spot().block() + " "
                        + maze.space().terrain().keyNames(sample.spot().keys()))
                .startsWith("0 []", "1 [a]")
                .contains("0 [a]", "2 [a]")
                .hasSize((int) HONEST.solve(maze).stats().expanded());
        assertThat(trace.firstTicks).startsWith(1, 2).endsWith(0, 0);
    }

    @Test
    void everyExpansionIsCountedInItsBlock() throws Exception {
        Maze wide = MapFiles.parse("@" + ".".repeat(1000) + "$");
        SearchTrace trace = new SearchTrace(wide, 128, 0)
                .record(HONEST, Limits.NONE.withMaxStates(20))
                .orElseThrow();
        assertThat(trace.blockSide).isEqualTo(8);
        assertThat(trace.counts).hasSize(126).startsWith(8, 8, 4, 0);
        assertThat(trace.firstTicks).startsWith(1, 9, 17, 0);
    }

    @Test
    void aLongSearchIsSampledEverMoreThinlyUpToItsLastState() throws Exception {
        long states = 3_000_000;
        Solver counting = Fixtures.solver("counting", search -> {
            for (long state = 1; state <= states; state++) {
                search.countExpanded(search.space().start().cell(), state);
            }
            return search.noRoute();
        });
        // With this many keys, each state's number is a set of flags.
        Maze keys = MapFiles.parse("@abcdefghijklmnopqrstuv");
        SearchTrace trace = trace(counting, keys);
        assertThat(trace.total).isEqualTo(states);
        assertThat(trace.samples)
                .map(sample -> sample.spot().keys())
                .hasSizeLessThan(5000)
                .containsSequence(510L, 511L, 512L, 514L, 516L)
                .endsWith(states);
        assertThat(trace.layers.count()).isEqualTo(states);
    }

    @Test
    void aSolverThatThrowsLeavesNoTrace() throws Exception {
        Solver faulty = Fixtures.solver("faulty", search -> {
            throw new IllegalStateException();
        });
        assertThat(new SearchTrace(Fixtures.CORRIDOR, 128, 0).record(faulty, Limits.NONE))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "bfs01", "dijkstra", "astar"})
    void theCostSoFarIsTheDistanceOfEachStateExpanded(String solver) {
        for (int seed = 0; seed < 20; seed++) {
            Maze maze = Family.MAZE.generate(9, 2, seed);
            Map<Spot, Long> distances = distances(maze);
            assertThat(trace(Solvers.named(solver), maze).samples)
                    .isNotEmpty()
                    .allMatch(sample -> distances.get(sample.spot()).equals(sample.cost()));
        }
    }

    @Test
    void aStateIsOnTheFrontierFromTheMoveIntoItUntilItsExpansion() {
        SearchTrace trace = trace(Solvers.named("astar"), MapFiles.parse("a@.A$"));
        assertThat(trace.samples).map(Sample::estimate).containsExactly(5L, 4L, 3L, 2L, 1L);
        assertThat(trace.frontier.rows(Long::toString))
                .map(Object::toString)
                .containsExactly(
                        "[1, 0, 0, 1]",
                        "[0, 1, 1, 1]",
                        "[2, 0, 1, -1]",
                        "[1, 1, 2, 1]",
                        "[2, 1, 3, 1]",
                        "[3, 1, 4, 1]",
                        "[4, 1, 5, -1]");
    }

    @Test
    void noCostIsGuessedOnceTheFrontierIsGivenUp() {
        SearchTrace trace = new SearchTrace(MapFiles.parse("@....$"), 128, 3)
                .record(HONEST, Limits.NONE)
                .orElseThrow();
        assertThat(trace.samples).map(Sample::cost).containsExactly(0L, 1L, 2L, null, null);
    }

    @Test
    void theFirstLayerIsShownWithTheBusiest() {
        // The walker can go back as far as the start, so each key makes a larger layer.
        Maze maze = MapFiles.parse("@abcdefghijk.....K$");
        Layers layers = trace(Solvers.named("bfs"), maze).layers;
        assertThat(layers.count()).isEqualTo(12);
        assertThat(layers.shown())
                .map(layer -> Long.bitCount(layer.entrance.keys()))
                .containsExactly(0, 5, 6, 7, 8, 9, 10, 11);
        assertThat(layers.shown().get(1))
                .returns(5, layer -> layer.entrance.block())
                .returns(4, layer -> Long.bitCount(layer.from));
    }

    private static SearchTrace trace(Solver solver, Maze maze) {
        return new SearchTrace(maze, 128, 10_000).record(solver, Limits.NONE).orElseThrow();
    }

    private static Map<Spot, Long> distances(Maze maze) {
        StateSpace space = maze.space();
        Moves moves = space.newMoves(Memory.UNMETERED);
        Map<Spot, Long> distances = new HashMap<>();
        List<State> level = List.of(space.start());
        for (long distance = 0; !level.isEmpty(); distance++) {
            List<State> next = new ArrayList<>();
            for (State state : level) {
                Position at = space.grid().position(state.cell());
                if (distances.putIfAbsent(new Spot(at.y() * maze.columns() + at.x(), state.flags()), distance)
                        == null) {
                    moves.from(state.cell(), state.flags()).toList().forEach(move -> next.add(move.to()));
                }
            }
            level = next;
        }
        return distances;
    }
}
