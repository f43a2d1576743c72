package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.picture.Picture;
import dev.keymaze.lab.check.LevelChecker;
import dev.keymaze.lab.check.LevelReport;
import dev.keymaze.lab.report.MapPictures;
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
        output = options.withDefault(
                "-o --output FILE",
                path -> path,
                Context.STANDARD_STREAM,
                "The file to write, or - for standard output.");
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
        Deadline deadline = new Deadline(limits.limits());
        Maze maze = deadline.read(() -> map.maze(context));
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
        context.write(output.get(), map.files(), picture.toSvg());
        if (status != Status.OK) {
            context.console().tell(reason);
        }
        return status;
    }
}
