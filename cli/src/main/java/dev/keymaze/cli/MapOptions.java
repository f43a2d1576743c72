package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.RouteFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The maps that a command works on, and the options that say how to read them. */
final class MapOptions {
    private final Supplier<List<String>> given;
    private final Supplier<Optional<Position>> from;
    private final Supplier<Optional<UnaryOperator<ReadOptions>>> to;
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
        to = options.optional(
                "--to R,C", MapOptions::exits, "Make this cell the only exit; or edge, for every cell on the rim.");
        goal = options.optional("--goal GOAL", Goal::named, "One of exit, all-keys and all-keys-then-exit.");
        format = options.optional("--input-format FORMAT", "Default: told from the content.");
        legend = options.optional("--legend FILE|JSON", "What the map's symbols or tiles mean.");
        moves = options.optional("--moves KIND", Neighbourhood::named, "One of four, octile and king.");
        walkers = options.optional(
                "--walkers N", text -> Values.between(text, 1, Maze.MAX_CELLS), "The map has N starts, for a team.");
        holding = options.optional("--holding LIST", Values::counts, "Start with keys and items, such as gold,coin=3.");
        after = options.optional("--after ROUTE", "Start from the end of the route in this file.");
    }

    private static UnaryOperator<ReadOptions> exits(String text) {
        Position exit = text.equals("edge") ? null : Values.position(text);
        return options -> options.withTo(exit).withToEdge(exit == null);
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
        MapInput.Reading reading = reading(context);
        return new MapInput(paths().get(0), source(paths().get(0), context), reading);
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        MapInput.Reading reading = reading(context);
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths()) {
            try {
                if (path.equals(Context.STANDARD_STREAM) || !new File(path).isDirectory()) {
                    inputs.add(new MapInput(path, source(path, context), reading));
                } else {
                    // By path and not by name, since a name that is not UTF-8 does not lead back to its file.
                    for (Path file :
                            MapFiles.list(Path.of(path), reading.otherFiles().toArray(Path[]::new))) {
                        inputs.add(new MapInput(file.toString(), () -> MapSource.of(file), reading));
                    }
                }
            } catch (MapFileException | OutOfMemoryError e) {
                Supplier<MapSource> failing = () -> {
                    throw e;
                };
                inputs.add(new MapInput(path, failing, reading));
            }
        }
        return inputs;
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static Supplier<MapSource> source(String path, Context context) {
        File file = new File(path);
        boolean isPipe = path.equals(Context.STANDARD_STREAM) || (file.exists() && !file.isFile());
        return isPipe ? Suppliers.ofInstance(context.read(path)) : () -> MapSource.ofMap(Path.of(path));
    }

    private MapInput.Reading reading(Context context) {
        ReadOptions options = readOptions(context);
        List<Path> otherFiles = new ArrayList<>();
        if (options.legend() != null) {
            options.legend().file().ifPresent(otherFiles::add);
        }
        if (after.get().isPresent()) {
            otherFiles.add(Context.fileOf(after.get().get()));
        }
        return new MapInput.Reading(context.formats(), options, resume(context), otherFiles);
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
        return to.get()
                .orElse(UnaryOperator.identity())
                .apply(ReadOptions.NONE)
                .withFormat(format.get().map(context::format).orElse(null))
                .withFrom(from.get().orElse(null))
                .withGoal(goal.get().orElse(null))
                .withMoves(moves.get().orElse(null))
                .withWalkers(walkers.get().orElse(null))
                .withLegend(legend.get().map(context.formats()::readLegend).orElse(null));
    }
}
