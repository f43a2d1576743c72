package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import dev.keymaze.cli.MapInput.Reading;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.io.Legend;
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
final class MapOptions extends Options {
    private final Supplier<List<String>> given;
    private final List<String> further = new ArrayList<>();
    private final Supplier<Boolean> world = flag("--world");
    private final Supplier<Optional<Values.Spot>> from = optional("--from R,C", Values::position);
    private final Supplier<Optional<ReadOptions>> to = optional("--to R,C", MapOptions::exits);
    private final Supplier<Optional<Goal>> goal = optional("--goal GOAL", Goal::named);
    private final Supplier<Optional<String>> format = optional("--input-format FORMAT");
    private final Supplier<Optional<String>> legend = optional("--legend FILE|JSON");
    private final Supplier<Optional<Neighbourhood>> moves = optional("--moves KIND", Neighbourhood::named);
    private final Supplier<Optional<Integer>> walkers = optional("--walkers N", Values.between(1, Maze.MAX_CELLS));
    private final Supplier<Optional<Integer>> turnCost = optional("--turn-cost N", Values.between(0, Rules.MAX_COST));
    private final Supplier<Optional<Direction>> facing = optional("--facing WAY", Direction::named);
    private final Supplier<Boolean> noWait = flag("--no-wait");
    private final Supplier<Optional<Map<String, Long>>> holding = optional("--holding LIST", Values::counts);
    private final Supplier<Optional<String>> after = optional("--after ROUTE");

    /** The count says how many {@code MAP}s may be given, as for {@link #arguments}. */
    MapOptions(String count) {
        given = arguments("MAP", count);
    }

    private static ReadOptions exits(String text) {
        if (text.equals("edge")) {
            return ReadOptions.NONE.withToEdge(true);
        }
        Values.Spot exit = Values.position(text);
        return ReadOptions.NONE.withTo(exit.own()).with(builder -> builder.exits(exit.on(builder)));
    }

    /** Takes more maps than the arguments that were declared. */
    void add(List<String> maps) {
        further.addAll(maps);
    }

    /** Returns whether a map is the only one that the user asked about. */
    boolean isLone(String map) {
        return world.get() || paths().equals(List.of(map));
    }

    /** Returns the maps as they were named. */
    private List<String> paths() {
        List<String> paths = new ArrayList<>(given.get());
        paths.addAll(further);
        return paths.isEmpty() ? List.of(Context.STANDARD_STREAM) : paths;
    }

    /** Returns how many of the maps and the route are to come from standard input. */
    int standardInputs() {
        return Collections.frequency(paths(), Context.STANDARD_STREAM)
                + (after.get().orElse("").equals(Context.STANDARD_STREAM) ? 1 : 0);
    }

    /** Returns the one map file. */
    MapInput input(Context context) {
        if (world.get()) {
            return inputs(context).get(0);
        }
        String path = paths().get(paths().size() - 1);
        Failure.refuseIf(paths().size() > 1, "one argument too many: \"" + path + "\"; several maps take --world");
        return named(path, context, reading(context));
    }

    /** Lists the map files in order. One that cannot be read fails in its turn, and spoils no other. */
    List<MapInput> inputs(Context context) {
        Reading reading = reading(context);
        List<MapInput> inputs = new ArrayList<>();
        for (String path : paths()) {
            try {
                if (path.equals(Context.STANDARD_STREAM) || !new File(path).isDirectory()) {
                    inputs.add(named(path, context, reading));
                } else {
                    // By path and not by name, since a name that is not UTF-8 does not lead back to its file.
                    List<Path> files =
                            MapFiles.list(Path.of(path), reading.otherFiles().toArray(Path[]::new));
                    for (Path file : world.get() ? MapFiles.byNumbers(files) : files) {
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
        String name = paths().get(0) + (paths().size() > 1 ? " and " + (paths().size() - 1) + " more" : "");
        return world.get() ? List.of(new MapInput(name, inputs.get(0).source(), reading, inputs)) : inputs;
    }

    /** A file can be read in its turn, and again. A pipe gives its text once, so it is read now. */
    private static MapInput named(String path, Context context, Reading reading) {
        File file = new File(path);
        boolean isPipe = path.equals(Context.STANDARD_STREAM) || (file.exists() && !file.isFile());
        Supplier<MapSource> anew = () -> MapSource.ofMap(Path.of(path));
        return new MapInput(path, isPipe ? Suppliers.ofInstance(context.read(path)) : anew, reading);
    }

    private Reading reading(Context context) {
        Failure.refuseIf(standardInputs() > 1, "standard input can be read only once");
        Optional<Legend> symbols = legend.get().map(context.formats()::readLegend);
        ReadOptions options = to.get()
                .orElse(ReadOptions.NONE)
                .withFormat(format.get().map(context::format).orElse(null))
                .withFrom(from.get().map(Values.Spot::own).orElse(null))
                .withGoal(goal.get().orElse(null))
                .withMoves(moves.get().orElse(null))
                .withWalkers(walkers.get().orElse(null))
                .withLegend(symbols.orElse(null))
                .with(this::setPlay);
        List<Path> otherFiles = new ArrayList<>();
        symbols.flatMap(Legend::file).ifPresent(otherFiles::add);
        after.get().map(Context::fileOf).ifPresent(otherFiles::add);
        return new Reading(context.formats(), options, resume(context), otherFiles);
    }

    private MazeBuilder setPlay(MazeBuilder builder) {
        from.get().ifPresent(start -> builder.start(start.on(builder)));
        turnCost.get().ifPresent(builder::turnCost);
        facing.get().ifPresent(builder::facing);
        return noWait.get() ? builder.allowWaiting(false) : builder;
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
}
