package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.picture.Picture;
import dev.keymaze.lab.check.LevelChecker;
import dev.keymaze.lab.check.LevelReport;
import dev.keymaze.lab.report.MapPictures;
import java.util.List;
import java.util.function.Supplier;

/** {@code keymaze render}. */
final class RenderCommand implements Command {
    private final Supplier<String> output;
    private final Supplier<Boolean> bare;
    private final Supplier<Boolean> check;
    private final LimitOptions limits;
    private final MapOptions map;

    RenderCommand(Options options) {
        options.describe(
                "Draw a map as SVG, with its cheapest route or with why it has none.",
                "keymaze render examples/maps/sindiga.txt -o sindiga.svg",
                "keymaze render level.json --check -o level.svg");
        output = options.output();
        bare = options.flag("--bare", "Draw the map alone, with no search.");
        check = options.flag("--check", "Draw what 'keymaze check' finds, such as the route into a softlock.");
        limits = new LimitOptions(options);
        map = MapOptions.one(options);
    }

    @Override
    public Status run(Context context) {
        if (bare.get() && check.get()) {
            throw new Failure(Status.INVALID, "--bare cannot be used with --check");
        }
        if (output.get().matches("(?is).*\\.(png|jpe?g|gif|webp|pdf)")) {
            throw new Failure(
                    Status.INVALID, output.get() + ": only SVG is drawn; give the file a name that ends in .svg");
        }
        MapInput input = map.input(context);
        map.protect(List.of(input), output.get());
        Limits given = limits.limitsOr(check.get() ? CheckCommand.DEFAULT_LIMITS : Limits.NONE);
        Deadline deadline = new Deadline(given).since(context.startNanos());
        Maze maze = deadline.read(input::maze);
        if (bare.get()) {
            return write(context, Picture.of(maze), Status.OK, "");
        }
        Solver solver = context.solver(Solvers.AUTO);
        if (!check.get()) {
            Outcome outcome = deadline.search(left -> solver.solve(maze, left));
            if (!(outcome instanceof Outcome.NoRoute)) {
                Verdict verdict = Verdict.of(outcome, maze, context.solvers());
                return write(context, MapPictures.of(maze, outcome), verdict.status(), verdict.reason());
            }
        }
        LevelReport report = deadline.search(left -> new LevelChecker(solver).check(maze, left));
        boolean unknown = check.get() && report.verdict() == LevelReport.Verdict.UNKNOWN;
        return write(context, MapPictures.of(maze, report), unknown ? Status.LIMIT : Status.OK, report.headline());
    }

    private Status write(Context context, Picture picture, Status status, String reason) {
        context.write(output.get(), picture.toSvg());
        if (status != Status.OK) {
            context.console().tell(reason);
        }
        return status;
    }
}
