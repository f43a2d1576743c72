package dev.keymaze.cli;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.OutputFile;
import dev.keymaze.io.ReadOptions;
import java.io.File;
import java.nio.file.Files;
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

    /** Declares one {@code MAP}, to be read with {@link #input}. */
    static MapOptions one(Options options) {
        return one(
                options,
                options.argument("MAP", Context.STANDARD_STREAM, "A map file, or - (the default) for standard input."));
    }

    /** Adds the options to a {@code MAP} that the command has declared itself. */
    static MapOptions one(Options options, Supplier<String> map) {
        return new MapOptions(options, () -> List.of(map.get()));
    }

    /** Returns the one map file. */
    MapInput input(Context context) {
        return input(paths().get(0), true, context, readOptions(context));
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        List<String> paths = paths();
        if (Collections.frequency(paths, Context.STANDARD_STREAM) > 1) {
            throw new Failure(ExitStatus.INVALID, "standard input can be read only once");
        }
        ReadOptions options = readOptions(context);
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths) {
            try {
                if (isDirectory(path)) {
                    // By path and not by name, since a name that is not UTF-8 does not lead back to its file.
                    for (Path file :
                            MapFiles.list(Path.of(path), legend.get().stream().toArray(Path[]::new))) {
                        Supplier<MapSource> source =
                                Files.isRegularFile(file) ? () -> MapSource.of(file) : source(file.toString(), context);
                        inputs.add(new MapInput(file.toString(), false, source, context.formats(), options));
                    }
                } else {
                    inputs.add(input(path, paths.size() == 1, context, options));
                }
            } catch (MapFileException e) {
                inputs.add(new MapInput(path, false, failing(e), context.formats(), options));
            }
        }
        return inputs;
    }

    /** Refuses an output file that is one of the inputs, a file that they refer to, or the legend. */
    void protect(List<MapInput> inputs, String output) {
        // Finding what a map refers to means parsing it, which only a file with something to lose is worth.
        if (!output.equals(Context.STANDARD_STREAM) && new File(output).isFile()) {
            List<Path> files = new ArrayList<>(legend.get().stream().toList());
            inputs.forEach(input -> files.addAll(input.files()));
            OutputFile.checkNotAnInput(Path.of(output), files);
        }
    }

    private List<String> paths() {
        return given.get().isEmpty() ? List.of(Context.STANDARD_STREAM) : given.get();
    }

    private static MapInput input(String path, boolean lone, Context context, ReadOptions options) {
        return new MapInput(path, lone, source(path, context), context.formats(), options);
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static Supplier<MapSource> source(String path, Context context) {
        if (!path.equals(Context.STANDARD_STREAM) && new File(path).isFile()) {
            return () -> context.read(path);
        }
        try {
            MapSource source = context.read(path);
            return () -> source;
        } catch (RuntimeException | OutOfMemoryError e) {
            return failing(e);
        }
    }

    private static Supplier<MapSource> failing(Throwable cause) {
        return () -> {
            throw Failure.of(cause);
        };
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
