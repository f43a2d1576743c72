package dev.keymaze.lab.report;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Solver;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Timing;
import dev.keymaze.lab.report.Shortlist.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ShortlistTest {
    @Test
    void wrongAnswersComeFirstThenEachSolversSlowestThenTheFirstMaps() {
        Shortlist shortlist = new Shortlist();
        for (int i = 0; i < 1000; i++) {
            Result rising = result(i == 500 ? Status.LIMIT : Status.SOLVED, i + 1);
            Result peaked = result(i == 700 ? Status.WRONG : Status.SOLVED, 1000 - Math.abs(i - 300));
            shortlist.offer(i, new MapResult("map", Optional.of(CORRIDOR), List.of(rising, peaked)));
        }
        assertThat(shortlist.exhibits())
                .map(Exhibit::index)
                .hasSize(32)
                .startsWith(700, 500, 300, 999, 299, 998, 301, 0, 1, 2);
    }

    @Test
    void everyMapWithAFailureIsKeptAheadOfThoseWithout() {
        Shortlist shortlist = new Shortlist();
        List<Status> inTurn = List.of(Status.SOLVED, Status.WRONG, Status.FAILED, Status.LIMIT);
        for (int i = 0; i < 100; i++) {
            Result program = new Result(
                    "program",
                    "",
                    inTurn.get(i % 4),
                    "",
                    OptionalLong.empty(),
                    OptionalDouble.empty(),
                    Optional.empty(),
                    Optional.empty());
            shortlist.offer(i, new MapResult("map", Optional.of(CORRIDOR), List.of(program)));
        }
        assertThat(shortlist.exhibits()).map(Exhibit::index).hasSize(75).allMatch(index -> index % 4 != 0);
    }

    private static Result result(Status status, double millis) {
        Timing timing = new Timing(1, millis, 0, millis, millis, 0, false);
        return new Result(
                "",
                Solver.CELL_AND_FLAGS,
                status,
                "",
                OptionalLong.empty(),
                OptionalDouble.empty(),
                Optional.empty(),
                Optional.of(timing));
    }
}
