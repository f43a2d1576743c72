package dev.keymaze.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.Summary.Standing;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final int GAVE_UP = 0;

    private final Tally tally = new Tally(Stream.of("a", "b", "c")
            .map(name -> Fixtures.solver(name, Search::noRoute))
            .toList());

    @Test
    void ratiosAreGeometricMeansOverTheMapsThatEveryUsefulSolverAnswered() {
        add(500, GAVE_UP, GAVE_UP);
        add(1, 2, GAVE_UP);
        add(GAVE_UP, 700, GAVE_UP);
        add(10, 80, GAVE_UP);

        Summary summary = tally.summary();
        List<Standing> standings = summary.standings();
        assertThat(summary.commonMaps()).isEqualTo(2);
        assertThat(standings).map(Standing::answered).containsExactly(3, 3, 0);
        assertThat(standings.get(0).timeRatio()).hasValue(1);
        assertThat(standings.get(1).timeRatio()).hasValueCloseTo(4.0, within(1e-9));
        assertThat(standings.get(1).expandedRatio()).hasValueCloseTo(16.0, within(1e-9));
        assertThat(standings.get(2).timeRatio()).isEmpty();
    }

    @Test
    void withNoMapInCommonThereIsAWarningInPlaceOfRatios() {
        add(1, GAVE_UP, GAVE_UP);
        add(GAVE_UP, 1, GAVE_UP);
        assertThat(tally.summary().standings())
                .allMatch(standing -> standing.timeRatio().isEmpty());
        assertThat(tally.summary().warnings()).hasSize(1);
    }

    /** Adds a map on which each solver took this long, and expanded the square of that. */
    private void add(int... millis) {
        List<Result> results = IntStream.of(millis)
                .mapToObj(time -> new Result(
                        "any",
                        "any",
                        time == GAVE_UP ? Status.LIMIT : Status.NO_ROUTE,
                        "",
                        Optional.of(new Outcome.NoRoute(new Stats(
                                "any", (long) time * time, 0, 0, Duration.ZERO, "cell and flags", Duration.ZERO))),
                        Optional.of(Timing.of(List.of((double) time), false))))
                .toList();
        tally.add(new MapResult("map", Optional.of(Fixtures.CORRIDOR), results));
    }
}
