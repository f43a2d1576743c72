package dev.keymaze.cli;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.ReadOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The maps that a command works on, and the options that say how to read them. */
final class MapOptions {
    private final Supplier<List<String>> given;
    private final Supplier<Optional<Position>> from;
    private final Supplier<Optional<Position>> to;
    private final Supplier<Optional<Goal>> goal;
    private final Supplier<Optional<String>> format;
    private final Supplier<Optional<Path>> legend;

    private MapOptions(Options options, Supplier<List<String>> given) {
        this.given = given;
        from = options.optional("--from R,C", Values::position, "Start at this row and column, counted from 1.");
        to = options.optional("--to R,C", Values::position, "Make this cell the only exit.");
        goal = options.optional("--goal GOAL", Goal::named, "One of exit, all-keys and all-keys-then-exit.");
        format = options.optional("--input-format FORMAT", name -> name, "Default: told from the content.");
        legend = options.optional("--legend FILE", Path::of, "What the tiles of a Tiled map mean.");
    }

    /** Declares {@code MAP...}, to be read with {@link #inputs}. */
    static MapOptions many(Options options) {
        return new MapOptions(
                options,
                options.arguments("MAP", "A map file, a directory of them, or - (the default) for standard input."));
    }

    /** Declares one {@code MAP}, to be read with {@link #maze}. */
    static MapOptions one(Options options) {
        return one(
                options,
                options.argument("MAP", Context.STANDARD_STREAM, "A map file, or - (the default) for standard input."));
    }

    /** Adds the options to a {@code MAP} that the command has declared itself. */
    static MapOptions one(Options options, Supplier<String> map) {
        return new MapOptions(options, () -> List.of(map.get()));
    }

    /** Reads the one maze. */
    Maze maze(Context context) {
        ReadOptions options = readOptions(context);
        return context.formats().read(context.read(paths().get(0)), options);
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        List<String> paths = paths();
        if (Collections.frequency(paths, Context.STANDARD_STREAM) > 1) {
            throw new Failure(Status.INVALID, "standard input can be read only once");
        }
        ReadOptions options = readOptions(context);
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths) {
            try {
                if (isDirectory(path)) {
                    mapsIn(Path.of(path)).forEach(file -> inputs.add(input(file, false, context, options)));
                } else {
                    inputs.add(input(path, paths.size() == 1, context, options));
                }
            } catch (MapFileException e) {
                inputs.add(MapInput.failed(path, false, e));
            }
        }
        return inputs;
    }

    /** Returns the files that no output may overwrite. */
    List<Path> files() {
        List<Path> files = new ArrayList<>(legend.get().stream().toList());
        for (String path : paths()) {
            if (path.equals(Context.STANDARD_STREAM)) {
                files.add(Path.of("/dev/stdin"));
            } else if (isDirectory(path)) {
                files.addAll(MapFiles.list(Path.of(path)));
            } else {
                files.add(Path.of(path));
            }
        }
        return files;
    }

    private List<String> paths() {
        return given.get().isEmpty() ? List.of(Context.STANDARD_STREAM) : given.get();
    }

    private List<String> mapsIn(Path directory) {
        return MapFiles.list(directory, legend.get().stream().toArray(Path[]::new)).stream()
                .map(Path::toString)
                .toList();
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static MapInput input(String path, boolean lone, Context context, ReadOptions options) {
        Supplier<List<MapEntry>> reader = () -> context.formats().readAll(context.read(path), options);
        if (!path.equals(Context.STANDARD_STREAM) && new File(path).isFile()) {
            return new MapInput(path, lone, reader);
        }
        try {
            List<MapEntry> entries = reader.get();
            return new MapInput(path, lone, () -> entries);
        } catch (RuntimeException | OutOfMemoryError e) {
            return MapInput.failed(path, lone, e);
        }
    }

    private static boolean isDirectory(String path) {
        return !path.equals(Context.STANDARD_STREAM) && new File(path).isDirectory();
    }

    private ReadOptions readOptions(Context context) {
        return new ReadOptions(
                format.get().map(context::format).orElse(null),
                from.get().orElse(null),
                to.get().orElse(null),
                goal.get().orElse(null),
                legend.get().map(context.formats()::readLegend).orElse(null));
    }
}
