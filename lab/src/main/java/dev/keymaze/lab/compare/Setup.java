package dev.keymaze.lab.compare;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Solver;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a comparison runs, and how.
 *
 * @param solvers the solvers, in the order of the tables
 * @param limits the limits of each run
 * @param repeats the timed runs of each solver on each map; if empty, five, or fewer once they have taken a second
 * @param warmUp how long each solver runs untimed on the first map that it takes; its nth gets an nth of that, as less
 *     and less code is left to compile, and always one whole run
 */
public record Setup(List<Solver> solvers, Limits limits, OptionalInt repeats, Duration warmUp) {
    /** The time limit of each run unless another is given, so that a comparison always ends. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(5);

    /** Checks that there are solvers, none of them twice, and at least one run. */
    public Setup {
        solvers = List.copyOf(solvers);
        checkArgument(!solvers.isEmpty(), "there is no solver to compare");
        checkArgument(
                solvers.stream().map(Solver::name).distinct().count() == solvers.size(), "a solver is named twice");
        checkArgument(repeats.orElse(1) >= 1, "the number of repeats must be at least 1");
    }

    /** Returns the default set-up for these solvers. */
    public static Setup of(List<Solver> solvers) {
        return new Setup(
                solvers, Limits.NONE.withTimeout(DEFAULT_TIMEOUT), OptionalInt.empty(), Duration.ofMillis(500));
    }

    /** Returns this set-up with other limits. */
    public Setup withLimits(Limits limits) {
        return new Setup(solvers, limits, repeats, warmUp);
    }

    /** Returns this set-up with this many timed runs, however long they take. */
    public Setup withRepeats(int repeats) {
        return new Setup(solvers, limits, OptionalInt.of(repeats), warmUp);
    }

    /** Returns this set-up with another warm-up. */
    public Setup withWarmUp(Duration warmUp) {
        return new Setup(solvers, limits, repeats, warmUp);
    }
}
