package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.OutputFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** What every command works with: the console, and the solvers and formats, plugins included. */
record Context(Console console, Solvers solvers, MapFormats formats, boolean verbose) {
    /** In place of a path, this means standard input or output. */
    static final String STANDARD_STREAM = "-";

    /** Returns the solver that the user named. */
    Solver solver(String name) {
        return Failure.blameUser(() -> solvers.get(name));
    }

    /** Returns the name of a format that the user gave, once it is known to be installed. */
    String format(String name) {
        return Failure.blameUser(() -> formats.formats().get(name).name());
    }

    /** Returns why a search gave no answer, if it gave none. */
    Optional<Failure> failure(Outcome outcome, Maze maze) {
        if (outcome instanceof Outcome.LimitReached limit) {
            OptionalLong best =
                    limit.best().stream().mapToLong(Outcome.Candidate::cost).findFirst();
            return Optional.of(Failure.of(limit.limit(), " (" + Bounds.describe(maze, limit.lowerBound(), best) + ")"));
        }
        if (outcome instanceof Outcome.Unsupported refusal) {
            String reason = solvers.bestFor(maze)
                    .map(other -> refusal.stats().solver() + " does not take this map: " + refusal.reason()
                            + "; --solver " + other.name() + " does")
                    .orElse(refusal.reason());
            return Optional.of(new Failure(ExitStatus.UNSUPPORTED, reason));
        }
        return Optional.empty();
    }

    /** Returns what a message calls an input. */
    static String describe(String path) {
        return path.equals(STANDARD_STREAM) ? "standard input" : path;
    }

    /** Returns the file behind an input, which for standard input is whatever that is redirected from. */
    static Path fileOf(String path) {
        return Path.of(path.equals(STANDARD_STREAM) ? "/dev/stdin" : path);
    }

    /** Replaces a file, or writes to standard output. */
    void write(String path, String text) {
        if (path.equals(STANDARD_STREAM)) {
            console.print(text);
        } else {
            OutputFile.write(Path.of(path), text);
        }
    }

    /** Reads a file, or standard input. */
    MapSource read(String path) {
        return path.equals(STANDARD_STREAM)
                ? MapSource.of(describe(path), console.streams.in())
                : MapSource.of(Path.of(path));
    }
}
