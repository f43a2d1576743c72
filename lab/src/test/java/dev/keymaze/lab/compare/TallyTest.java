package dev.keymaze.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.Summary.Standing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final int GAVE_UP = 0;

    private final List<Contender> contenders = new ArrayList<>();
    private final List<int[]> maps = new ArrayList<>();

    @Test
    void ratiosArePairedWithTheSolverThatAnsweredMost() {
        enter("a", "b", "never");
        add(GAVE_UP, 700, GAVE_UP);
        add(2, 1, GAVE_UP);
        add(80, 10, GAVE_UP);

        Summary summary = summary();

        List<Standing> standings = summary.standings();
        assertThat(summary.reference()).isEqualTo("b");
        assertThat(standings).map(Standing::pairedMaps).containsExactly(2, 3, 0);
        assertThat(standings.get(0).timeRatio()).hasValueCloseTo(4.0, within(1e-9));
        assertThat(standings.get(0).expandedRatio()).hasValueCloseTo(16.0, within(1e-9));
        assertThat(standings.get(1).timeRatio()).hasValue(1);
        assertThat(standings.get(2).timeRatio()).isEmpty();
    }

    /** On the one map that the weak solver answers, the other two are in the opposite order. */
    @Test
    void aWeakSolverChangesNoOtherRatio() {
        enter("weak", "a", "b");
        add(1, 2, 1);
        add(GAVE_UP, 10, 500);
        List<Standing> withIt = summary().standings().subList(1, 3);

        contenders.remove(0);
        maps.replaceAll(times -> Arrays.copyOfRange(times, 1, 3));

        assertThat(summary().standings()).isEqualTo(withIt);
        assertThat(withIt.get(1).timeRatio()).hasValueCloseTo(5.0, within(1e-9));
    }

    @Test
    void countsOfAnotherKindAreNeverDividedAndHideNoOthers() {
        contenders.add(new SolverContender(Solvers.named("keygraph")));
        enter("a", "b");
        add(1, 2, 4);
        add(1, GAVE_UP, GAVE_UP);

        Summary summary = summary();

        assertThat(summary.reference()).isEqualTo("keygraph");
        assertThat(summary.countsReference()).isEqualTo("a");
        assertThat(summary.standings().get(0).expandedRatio()).isEmpty();
        assertThat(summary.standings().get(2).expandedRatio()).hasValueCloseTo(4.0, within(1e-9));
    }

    private void enter(String... names) {
        Stream.of(names).forEach(name -> contenders.add(new SolverContender(Fixtures.solver(name, Search::noRoute))));
    }

    /** Adds a map on which each solver took this long, and expanded the square of that. */
    private void add(int... millis) {
        maps.add(millis);
    }

    private Summary summary() {
        Tally tally = new Tally(contenders);
        for (int[] millis : maps) {
            List<Result> results = IntStream.range(0, millis.length)
                    .mapToObj(i -> result(contenders.get(i), millis[i]))
                    .toList();
            tally.add(new MapResult("map", Optional.of(Fixtures.CORRIDOR), results));
        }
        return tally.summary();
    }

    private static Result result(Contender contender, long millis) {
        String unit = contender.stateUnit;
        Stats stats =
                new Stats(contender.name, millis * millis, 0, 0, Duration.ZERO, unit, Duration.ZERO, Duration.ZERO);
        return new Result(
                contender.name,
                unit,
                millis == GAVE_UP ? Status.LIMIT : Status.NO_ROUTE,
                "",
                OptionalLong.empty(),
                OptionalDouble.empty(),
                Optional.of(new Outcome.NoRoute(stats)),
                Optional.of(Timing.of(List.of((double) millis), 0, false)));
    }
}
