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
    private final Supplier<String> output = output();
    private final Overwriting overwriting = include(new Overwriting());
    private final Supplier<Boolean> bare = flag("--bare");
    private final Supplier<Boolean> check = flag("--check");
    private final LimitOptions limits = include(new LimitOptions());
    private final MapOptions map = include(new MapOptions("0..*"));

    @Override
    ExitStatus run(Context context) throws Exception {
        Failure.refuseIf(bare.get() && check.get(), "--bare cannot be used with --check");
        boolean isOtherKind = output.get().matches("(?is).*\\.(png|jpe?g|gif|webp|pdf)");
        Failure.refuseIf(isOtherKind, output.get() + ": only SVG is drawn; give the file a name that ends in .svg");
        MapInput input = map.input(context);
        overwriting.check(output.get(), FileKind.SVG, List.of(input));
        Limits given = limits.or(check.get() ? CheckCommand.DEFAULT_LIMITS : Limits.NONE);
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
            boolean isKnown = !check.get() || report.verdict() != LevelReport.Verdict.UNKNOWN;
            Optional<Failure> failure =
                    isKnown ? Optional.empty() : Optional.of(new Failure(ExitStatus.LIMIT, report.headline()));
            return write(context, MapPictures.of(maze, report), failure);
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
