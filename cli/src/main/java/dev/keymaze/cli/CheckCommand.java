package dev.keymaze.cli;

import com.google.common.base.Ascii;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.check.Finding;
import dev.keymaze.lab.check.LevelChecker;
import dev.keymaze.lab.check.LevelReport;
import dev.keymaze.lab.check.Softlock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code keymaze check}. */
final class CheckCommand extends Command {
    /** Stands for an unsettled softlock, where null would say that there is none. */
    private static final String UNKNOWN = "unknown";

    /** Some levels would take years, and a build that checks them must end. */
    static final Limits DEFAULT_LIMITS = Limits.NONE.withTimeout(Duration.ofMinutes(1));

    private final Supplier<Boolean> json = flag("--json");
    private final Supplier<Boolean> verdictOnly = flag("--verdict");
    private final LimitOptions limits = include(new LimitOptions());
    private final MapOptions maps = include(new MapOptions("0..*"));

    @Override
    ExitStatus run(Context context) throws ExecutionException {
        Failure.refuseIf(json.get() && verdictOnly.get(), "--verdict and --json cannot be combined");
        return new Checking(context).printAll(limits.or(DEFAULT_LIMITS));
    }

    private final class Checking extends MapPrinter {
        Checking(Context context) {
            super(context, maps);
        }

        @Override
        public Printout run(String map, Maze maze, Limits left) {
            LevelChecker checker = new LevelChecker(context.solver(Solvers.AUTO));
            if (verdictOnly.get()) {
                LevelReport.Verdict verdict = checker.verdict(maze, left);
                return new Printout(row(map, word(verdict)), statusOf(verdict), Optional.empty());
            }
            LevelReport report = checker.check(maze, left);
            String output = json.get() ? asJson(map, report) : asText(map, report.sentences());
            return new Printout(
                    output, statusOf(report.verdict()), report.limit().map(limit -> Failure.of(limit, "")));
        }

        @Override
        String linesFor(String map, Failure failure) {
            if (verdictOnly.get()) {
                return row(map, failure.word());
            } else if (!json.get()) {
                return isLone(map) ? "" : asText(map, List.of("Not checked."));
            }
            return new JsonLine()
                            .put("map", map)
                            .put("status", failure.word())
                            .put("softlock", UNKNOWN)
                            .put("reason", failure.reason())
                    + "\n";
        }

        private String asText(String map, List<String> sentences) {
            String name = isLone(map) ? "" : TerminalText.safe(map) + ": ";
            return sentences.stream()
                    .map(TerminalText::safe)
                    .collect(Collectors.joining(name.isEmpty() ? "\n" : "\n  ", name, "\n"));
        }
    }

    private static ExitStatus statusOf(LevelReport.Verdict verdict) {
        return switch (verdict) {
            case OK -> ExitStatus.OK;
            case UNSOLVABLE, SOFTLOCKED -> ExitStatus.FINDING;
            case UNKNOWN -> ExitStatus.LIMIT;
        };
    }

    private static String word(LevelReport.Verdict verdict) {
        return verdict == LevelReport.Verdict.UNKNOWN ? "limit" : Ascii.toLowerCase(verdict.name());
    }

    private static String row(String map, String word) {
        return TerminalText.safe(map) + "\t" + word + "\n";
    }

    private static String asJson(String map, LevelReport report) {
        Maze maze = report.level();
        JsonLine line = new JsonLine(maze.atlas())
                .put("map", map)
                .put("status", word(report.verdict()))
                .put("goal", maze.goal())
                .put("solvable", report.solvable())
                .put("cost", report.solution().map(solved -> maze.length(solved.cost())))
                .put("keyOrder", report.solution().map(Outcome.Solved::keys))
                .put("requiredKeys", report.requiredKeys())
                .put("optionalKeys", report.optionalKeys())
                .put("unreachableKeys", report.unreachableKeys())
                .put("deadDoors", report.deadDoors())
                .put("unreachableItems", report.unreachableItems())
                .put("deadLocks", report.deadLocks())
                .put("softlock", asJson(maze, report.softlock()));
        if (!report.causes().isEmpty()) {
            line.put("reason", report.causes().stream().map(Finding::text).collect(Collectors.joining("; ")));
        }
        report.limit().ifPresent(limit -> line.put("limit", limit.reason()));
        return line + "\n";
    }

    private static @Nullable Object asJson(Maze maze, Softlock softlock) {
        if (softlock instanceof Softlock.Found found) {
            JsonLine object =
                    new JsonLine().put("cost", maze.length(found.cost())).put("route", found.route());
            found.story().ifPresent(story -> object.put("story", story.text()));
            return found.isCheapest() ? object : object.put("cheapest", false);
        }
        return softlock instanceof Softlock.None ? null : UNKNOWN;
    }
}
