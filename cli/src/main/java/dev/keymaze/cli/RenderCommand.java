package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.picture.Picture;
import dev.keymaze.lab.batch.Watchdog;
import dev.keymaze.lab.check.LevelChecker;
import dev.keymaze.lab.check.LevelReport;
import dev.keymaze.lab.report.MapPictures;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code keymaze render}. */
final class RenderCommand extends Command {
    private final Supplier<String> output = options.output();
    private final Overwriting overwriting = new Overwriting(options);
    private final Supplier<Boolean> bare = options.flag("--bare", "Draw the map alone, with no search.");
    private final Supplier<Boolean> check =
            options.flag("--check", "Draw what 'keymaze check' finds, such as the route into a softlock.");
    private final LimitOptions limits = new LimitOptions(options);
    private final MapOptions map = new MapOptions(options, "0..1");

    RenderCommand() {
        super(
                "Draw a map as SVG, with its cheapest route or with why it has none.",
                "keymaze render examples/maps/sindiga.txt -o sindiga.svg",
                "keymaze render level.json --check -o level.svg");
    }

    @Override
    ExitStatus run(Context context) throws Exception {
        Failure.refuseIf(bare.get() && check.get(), "--bare cannot be used with --check");
        Failure.refuseIf(
                output.get().matches("(?is).*\\.(png|jpe?g|gif|webp|pdf)"),
                output.get() + ": only SVG is drawn; give the file a name that ends in .svg");
        MapInput input = map.input(context);
        overwriting.check(output.get(), FileKind.SVG, List.of(input));
        Limits given = limits.limitsOr(check.get() ? CheckCommand.DEFAULT_LIMITS : Limits.NONE);
        try (Watchdog watchdog = new Watchdog("render")) {
            Maze maze = watchdog.read(given, input::maze);
            if (bare.get()) {
                return write(context, Picture.of(maze), Optional.empty());
            }
            Solver solver = context.solver(Solvers.AUTO);
            if (!check.get()) {
                Outcome outcome = watchdog.search(given, left -> solver.solve(maze, left));
                if (!(outcome instanceof Outcome.NoRoute)) {
                    return write(context, MapPictures.of(maze, outcome), context.failure(outcome, maze));
                }
            }
            LevelReport report = watchdog.search(given, left -> new LevelChecker(solver).check(maze, left));
            boolean unknown = check.get() && report.verdict() == LevelReport.Verdict.UNKNOWN;
            return write(
                    context,
                    MapPictures.of(maze, report),
                    unknown ? Optional.of(new Failure(ExitStatus.LIMIT, report.headline())) : Optional.empty());
        }
    }

    private ExitStatus write(Context context, Picture picture, Optional<Failure> failure) {
        context.write(output.get(), picture.toSvg());
        if (failure.isPresent()) {
            throw failure.get();
        }
        return ExitStatus.OK;
    }
}
