package dev.keymaze.lab.compare;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Solver;
import dev.keymaze.core.shrink.Shrinker;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.UnwritableMazeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Shrinks a map on which something is wrong. Each smaller map is written in the first one's format and read back, so
 * the file that comes of it is one on which the fault has been seen.
 */
public final class FaultShrinker {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String FORMAT_OF_ANY_MAP = "json";

    private final MapFormats formats;
    private final TestCase map;
    private final Result fault;
    private final boolean isProgram;
    private final Comparison comparison;
    private Optional<ShrunkMap> smallest = Optional.empty();

    private FaultShrinker(MapFormats formats, TestCase map, Result fault, boolean isProgram, Comparison comparison) {
        this.formats = formats;
        this.map = map;
        this.fault = fault;
        this.isProgram = isProgram;
        this.comparison = comparison;
    }

    /**
     * Shrinks a map for up to a minute, for one of its results that {@linkplain Status#isFault is a fault}.
     *
     * @param format the format of the map's file, if the same map can be written in it; a solver's fault is otherwise
     *     written as {@code json}, and a program's is not shrunk
     */
    public static ShrunkMap shrink(
            Setup setup, TestCase map, MapResult results, Result fault, MapFormats formats, Optional<String> format)
            throws IOException, InterruptedException {
        checkArgument(fault.status().isFault(), "%s is not at fault on %s", fault.solver(), map.name());
        List<String> candidates = new ArrayList<>(format.stream().toList());
        boolean isProgram = setup.isProgram(fault.solver());
        if (!isProgram) {
            candidates.add(FORMAT_OF_ANY_MAP);
        }
        try (Comparison comparison = Comparison.begin(withOneJudge(setup, fault, results), List.of())) {
            return new FaultShrinker(formats, map, fault, isProgram, comparison).shrinkInFirstOf(candidates);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Keeps the one at fault and the fastest solver that proved an answer or, if none did, every solver. */
    private static Setup withOneJudge(Setup setup, Result fault, MapResult results) {
        Optional<String> judge = results.results().stream()
                .filter(result -> result.status().isAnswer() && result.outcome().isPresent())
                .min(Comparator.comparingDouble(
                        result -> result.timing().orElseThrow().median()))
                .map(Result::solver);
        List<Solver> solvers = new ArrayList<>(setup.solvers());
        judge.ifPresent(name ->
                solvers.removeIf(solver -> !List.of(name, fault.solver()).contains(solver.name())));
        List<Program> programs = new ArrayList<>(setup.programs());
        programs.removeIf(program -> !program.name().equals(fault.solver()));
        return new Setup(solvers, programs, setup.limits(), setup.repeats(), Duration.ZERO);
    }

    private ShrunkMap shrinkInFirstOf(List<String> candidates) throws InterruptedException {
        // No file holds what a game in progress has in hand, and a builder leaves it out.
        Maze whole = map.maze().toBuilder().build();
        for (String format : candidates) {
            if (smallest.isEmpty() && showsFault(whole, format)) {
                Shrinker.shrink(whole, maze -> showsFault(maze, format), PATIENCE);
            }
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (smallest.isPresent()) {
            return smallest.get();
        }
        String text = map.file().map(MapSource::text).orElseGet(() -> formats.write(whole, FORMAT_OF_ANY_MAP));
        return new ShrunkMap(text, map.maze(), fault, false);
    }

    private boolean showsFault(Maze maze, String format) {
        try {
            // Diagonals in a format with no word for them came from an option, and a program takes them for granted.
            boolean movesAreImplied = isProgram && !format.equals(FORMAT_OF_ANY_MAP);
            Maze plain =
                    movesAreImplied ? maze.toBuilder().moves(Neighbourhood.FOUR).build() : maze;
            MapSource file = MapSource.of(map.name(), formats.write(plain, format));
            Maze written = formats.read(file, ReadOptions.NONE.withMoves(maze.moves()));
            for (Result result :
                    comparison.runOnce(TestCase.of(map.name(), written).withFile(file))) {
                if (result.solver().equals(fault.solver()) && result.status() == fault.status()) {
                    smallest = Optional.of(new ShrunkMap(file.text(), written, result, true));
                    return true;
                }
            }
            return false;
        } catch (UnwritableMazeException | MapFileException e) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
