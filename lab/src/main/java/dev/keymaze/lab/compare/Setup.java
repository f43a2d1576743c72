package dev.keymaze.lab.compare;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Solver;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a comparison runs, and how.
 *
 * @param solvers the solvers, in the order of the tables
 * @param programs the programs, which follow them
 * @param limits the limits of each run
 * @param repeats the timed runs of each solver on each map; if empty, five, or fewer once they have taken a second
 * @param warmUp how long each solver runs untimed on the first map that it takes; its nth gets an nth of that, as less
 *     and less code is left to compile, and always one whole run
 */
public record Setup(List<Solver> solvers, List<Program> programs, Limits limits, OptionalInt repeats, Duration warmUp) {
    /** The time limit of each run unless another is given, so that a comparison always ends. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(5);

    /** Checks that there are solvers, no name twice, and at least one run. */
    public Setup {
        solvers = List.copyOf(solvers);
        programs = List.copyOf(programs);
        checkArgument(!solvers.isEmpty(), "there is no solver to compare");
        Set<String> seen = new HashSet<>();
        names(solvers, programs).forEach(name -> checkArgument(seen.add(name), "%s is named twice", name));
        checkArgument(repeats.orElse(1) >= 1, "the number of repeats must be at least 1");
    }

    /** Returns the default set-up for these solvers. */
    public static Setup of(List<Solver> solvers) {
        Limits limits = Limits.NONE.withTimeout(DEFAULT_TIMEOUT);
        return new Setup(solvers, List.of(), limits, OptionalInt.empty(), Duration.ofMillis(500));
    }

    /** Returns the names of the solvers and then of the programs, which is the order of the results. */
    public List<String> names() {
        return names(solvers, programs);
    }

    private static List<String> names(List<Solver> solvers, List<Program> programs) {
        return Stream.concat(
                        solvers.stream().map(Solver::name), programs.stream().map(Program::name))
                .toList();
    }

    /** Returns whether a name is a program's. */
    public boolean isProgram(String name) {
        return programs.stream().anyMatch(program -> program.name().equals(name));
    }

    /** Returns this set-up with these programs. */
    public Setup withPrograms(List<Program> programs) {
        return new Setup(solvers, programs, limits, repeats, warmUp);
    }

    /** Returns this set-up with other limits. */
    public Setup withLimits(Limits limits) {
        return new Setup(solvers, programs, limits, repeats, warmUp);
    }

    /** Returns this set-up with this many timed runs, however long they take. */
    public Setup withRepeats(int repeats) {
        return new Setup(solvers, programs, limits, OptionalInt.of(repeats), warmUp);
    }

    /** Returns this set-up with another warm-up. */
    public Setup withWarmUp(Duration warmUp) {
        return new Setup(solvers, programs, limits, repeats, warmUp);
    }
}
