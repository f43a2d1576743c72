package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.Legend;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.OutputFile;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.RouteFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The maps that a command works on, and the options that say how to read them. */
final class MapOptions {
    private final Supplier<List<String>> given;
    private final Supplier<Optional<Position>> from;
    private final Supplier<Optional<Position>> to;
    private final Supplier<Optional<Goal>> goal;
    private final Supplier<Optional<String>> format;
    private final Supplier<Optional<String>> legend;
    private final Supplier<Optional<Neighbourhood>> moves;
    private final Supplier<Optional<Integer>> walkers;
    private final Supplier<Optional<Map<String, Long>>> holding;
    private final Supplier<Optional<String>> after;

    /** Declares the options, and {@code MAP} as often as {@link Options#arguments} is told. */
    MapOptions(Options options, String count) {
        String folder = count.endsWith("*") ? "a directory of them, " : "";
        String dash = count.equals("1") ? "-" : "- (the default)";
        given = options.arguments(
                "MAP", count, "A map file, FILE#N, " + folder + "or " + dash + " for standard input.");
        from = options.optional("--from R,C", Values::position, "Start at this row and column, counted from 1.");
        to = options.optional("--to R,C", Values::position, "Make this cell the only exit.");
        goal = options.optional("--goal GOAL", Goal::named, "One of exit, all-keys and all-keys-then-exit.");
        format = options.optional("--input-format FORMAT", "Default: told from the content.");
        legend = options.optional("--legend FILE|JSON", "What the map's symbols or tiles mean.");
        moves = options.optional("--moves KIND", Neighbourhood::named, "One of four, octile and king.");
        walkers = options.optional(
                "--walkers N", text -> Values.between(text, 1, Maze.MAX_CELLS), "The map has N starts, for a team.");
        holding = options.optional("--holding LIST", Values::counts, "Start with keys and items, such as gold,coin=3.");
        after = options.optional("--after ROUTE", "Start from the end of the route in this file.");
    }

    /** Returns the maps as they were named. */
    List<String> paths() {
        return given.get().isEmpty() ? List.of(Context.STANDARD_STREAM) : given.get();
    }

    /** Returns how many of the maps and the route are to come from standard input. */
    int standardInputs() {
        return Collections.frequency(paths(), Context.STANDARD_STREAM)
                + (after.get().orElse("").equals(Context.STANDARD_STREAM) ? 1 : 0);
    }

    /** Returns the one map file. */
    MapInput input(Context context) {
        String path = paths().get(0);
        ReadOptions options = readOptions(context);
        return new MapInput(path, source(path, context), context.formats(), options, resume(context));
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        ReadOptions options = readOptions(context);
        Optional<UnaryOperator<Maze>> resume = resume(context);
        BiFunction<String, Supplier<MapSource>, MapInput> input =
                (name, source) -> new MapInput(name, source, context.formats(), options, resume);
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths()) {
            try {
                if (path.equals(Context.STANDARD_STREAM) || !new File(path).isDirectory()) {
                    inputs.add(input.apply(path, source(path, context)));
                } else {
                    // By path and not by name, since a name that is not UTF-8 does not lead back to its file.
                    MapFiles.list(Path.of(path), otherFiles(options).toArray(Path[]::new))
                            .forEach(file -> inputs.add(input.apply(file.toString(), () -> MapSource.of(file))));
                }
            } catch (MapFileException | OutOfMemoryError e) {
                inputs.add(input.apply(path, () -> {
                    throw e;
                }));
            }
        }
        return inputs;
    }

    /** Refuses an output file that is one of the inputs, a file that they refer to, the legend or the route. */
    void protect(List<MapInput> inputs, String output) {
        // Finding what a map refers to means parsing it, which only a file with something to lose is worth.
        if (!output.equals(Context.STANDARD_STREAM) && new File(output).isFile()) {
            for (MapInput input : inputs) {
                OutputFile.checkNotAnInput(Path.of(output), input.files());
                OutputFile.checkNotAnInput(Path.of(output), otherFiles(input.options()));
            }
        }
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static Supplier<MapSource> source(String path, Context context) {
        File file = new File(path);
        boolean isPipe = path.equals(Context.STANDARD_STREAM) || (file.exists() && !file.isFile());
        return isPipe ? Suppliers.ofInstance(context.read(path)) : () -> MapSource.ofMap(Path.of(path));
    }

    /** Returns the files that are read beside the maps. */
    private List<Path> otherFiles(ReadOptions options) {
        Optional<Path> legendFile = Optional.ofNullable(options.legend()).flatMap(Legend::file);
        return Stream.concat(legendFile.stream(), after.get().map(Path::of).stream())
                .toList();
    }

    /** Returns what {@code --holding} and {@code --after} do to a maze. The route may use what is held. */
    private Optional<UnaryOperator<Maze>> resume(Context context) {
        Map<String, Long> held = holding.get().orElse(Map.of());
        if (held.isEmpty() && after.get().isEmpty()) {
            return Optional.empty();
        }
        Optional<MapSource> route = after.get().map(context::read);
        return Optional.of(maze -> {
            Maze rest = maze;
            for (Map.Entry<String, Long> count : held.entrySet()) {
                rest = rest.holding(count.getKey(), count.getValue());
            }
            return route.isEmpty() ? rest : rest.after(RouteFile.read(route.get(), rest));
        });
    }

    private ReadOptions readOptions(Context context) {
        Failure.refuseIf(standardInputs() > 1, "standard input can be read only once");
        return ReadOptions.NONE
                .withFormat(format.get().map(context::format).orElse(null))
                .withFrom(from.get().orElse(null))
                .withTo(to.get().orElse(null))
                .withGoal(goal.get().orElse(null))
                .withMoves(moves.get().orElse(null))
                .withWalkers(walkers.get().orElse(null))
                .withLegend(legend.get().map(context.formats()::readLegend).orElse(null));
    }
}
