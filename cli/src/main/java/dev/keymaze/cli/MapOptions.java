package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.OutputFile;
import dev.keymaze.io.ReadOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The maps that a command works on, and the options that say how to read them. */
final class MapOptions {
    private final Supplier<List<String>> given;
    private final Supplier<Optional<Position>> from;
    private final Supplier<Optional<Position>> to;
    private final Supplier<Optional<Goal>> goal;
    private final Supplier<Optional<String>> format;
    private final Supplier<Optional<String>> legend;

    /** Declares the options, and {@code MAP} as often as {@link Options#arguments} is told. */
    MapOptions(Options options, String count) {
        String folder = count.endsWith("*") ? "a directory of them, " : "";
        String dash = count.equals("1") ? "-" : "- (the default)";
        given = options.arguments(
                "MAP", count, "A map file, FILE#N, " + folder + "or " + dash + " for standard input.");
        from = options.optional("--from R,C", Values::position, "Start at this row and column, counted from 1.");
        to = options.optional("--to R,C", Values::position, "Make this cell the only exit.");
        goal = options.optional("--goal GOAL", Goal::named, "One of exit, all-keys and all-keys-then-exit.");
        format = options.optional("--input-format FORMAT", name -> name, "Default: told from the content.");
        legend = options.optional("--legend FILE|JSON", text -> text, "What the map's symbols or tiles mean.");
    }

    /** Returns the maps as they were named. */
    List<String> paths() {
        return given.get().isEmpty() ? List.of(Context.STANDARD_STREAM) : given.get();
    }

    /** Returns the one map file. */
    MapInput input(Context context) {
        String path = paths().get(0);
        return new MapInput(path, true, source(path, context), context.formats(), readOptions(context));
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        List<String> paths = paths();
        if (Collections.frequency(paths, Context.STANDARD_STREAM) > 1) {
            throw new Failure(ExitStatus.INVALID, "standard input can be read only once");
        }
        ReadOptions options = readOptions(context);
        MapFormats formats = context.formats();
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths) {
            boolean isFolder = !path.equals(Context.STANDARD_STREAM) && new File(path).isDirectory();
            boolean lone = paths.size() == 1 && !isFolder;
            try {
                if (isFolder) {
                    // By path and not by name, since a name that is not UTF-8 does not lead back to its file.
                    for (Path file :
                            MapFiles.list(Path.of(path), legendFile(options).toArray(Path[]::new))) {
                        inputs.add(new MapInput(file.toString(), false, () -> MapSource.of(file), formats, options));
                    }
                } else {
                    inputs.add(new MapInput(path, lone, source(path, context), formats, options));
                }
            } catch (MapFileException | OutOfMemoryError e) {
                inputs.add(new MapInput(
                        path,
                        lone,
                        () -> {
                            throw e;
                        },
                        formats,
                        options));
            }
        }
        return inputs;
    }

    /** Refuses an output file that is one of the inputs, a file that they refer to, or the legend. */
    void protect(List<MapInput> inputs, String output) {
        // Finding what a map refers to means parsing it, which only a file with something to lose is worth.
        if (!output.equals(Context.STANDARD_STREAM) && new File(output).isFile()) {
            Stream<Path> files = inputs.stream()
                    .flatMap(input -> Stream.concat(input.files().stream(), legendFile(input.options())));
            OutputFile.checkNotAnInput(Path.of(output), files.toList());
        }
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static Supplier<MapSource> source(String path, Context context) {
        File file = new File(path);
        boolean isPipe = path.equals(Context.STANDARD_STREAM) || (file.exists() && !file.isFile());
        return isPipe ? Suppliers.ofInstance(context.read(path)) : () -> MapSource.ofMap(Path.of(path));
    }

    private static Stream<Path> legendFile(ReadOptions options) {
        return Stream.ofNullable(options.legend()).flatMap(legend -> legend.file().stream());
    }

    private ReadOptions readOptions(Context context) {
        return ReadOptions.NONE
                .withFormat(format.get().map(context::format).orElse(null))
                .withFrom(from.get().orElse(null))
                .withTo(to.get().orElse(null))
                .withGoal(goal.get().orElse(null))
                .withLegend(legend.get().map(context.formats()::readLegend).orElse(null));
    }
}
