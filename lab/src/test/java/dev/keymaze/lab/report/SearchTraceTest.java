package dev.keymaze.lab.report;

import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Solver;
import dev.keymaze.io.MapFiles;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.report.SearchTrace.Sample;
import org.junit.jupiter.api.Test;

class SearchTraceTest {
    @Test
    void aShortSearchIsKeptWholeAndInOrder() throws Exception {
        Maze maze = MapFiles.parse("@aA$#.");
        SearchTrace trace = SearchTrace.of(HONEST, maze, Limits.NONE, 128).orElseThrow();
        assertThat(trace.samples)
                .map(sample -> sample.block() + " " + maze.space().terrain().keyNames(sample.flags()))
                .startsWith("0 []", "1 [a]")
                .contains("0 [a]", "2 [a]")
                .hasSize((int) HONEST.solve(maze).stats().expanded());
        assertThat(trace.firstTicks).startsWith(1, 2).endsWith(0, 0);
    }

    @Test
    void everyExpansionIsCountedInItsBlock() throws Exception {
        Maze wide = MapFiles.parse("@" + ".".repeat(1000) + "$");
        SearchTrace trace =
                SearchTrace.of(HONEST, wide, Limits.NONE.withMaxStates(20), 128).orElseThrow();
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
        SearchTrace trace = SearchTrace.of(counting, keys, Limits.NONE, 128).orElseThrow();
        assertThat(trace.total).isEqualTo(states);
        assertThat(trace.samples)
                .map(Sample::flags)
                .hasSizeLessThan(5000)
                .containsSequence(510L, 511L, 512L, 514L, 516L)
                .endsWith(states);
    }

    @Test
    void aSolverThatThrowsLeavesNoTrace() throws Exception {
        Solver faulty = Fixtures.solver("faulty", search -> {
            throw new IllegalStateException();
        });
        assertThat(SearchTrace.of(faulty, Fixtures.CORRIDOR, Limits.NONE, 128)).isEmpty();
    }
}
