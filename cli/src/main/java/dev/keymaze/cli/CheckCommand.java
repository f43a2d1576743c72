package dev.keymaze.cli;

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
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code keymaze check}. */
final class CheckCommand implements Command {
    /** Stands for an unsettled softlock, where null would say that there is none. */
    private static final String UNKNOWN = "unknown";

    /** Some levels would take years, and a build that checks them must end. */
    static final Limits DEFAULT_LIMITS = Limits.NONE.withTimeout(Duration.ofMinutes(1));

    private final Supplier<Boolean> json;
    private final LimitOptions limits;
    private final MapOptions maps;

    CheckCommand(Options options) {
        options.describe(
                "Explain each level: its keys, why it is unsolvable, and where play can get stuck.",
                "keymaze check examples/levels/wasted-key.json",
                "keymaze check levels --timeout 30s --json");
        json = options.flag("--json", "Print one JSON object for each map.");
        limits = new LimitOptions(options, " Default: 1m.");
        maps = MapOptions.many(options);
    }

    @Override
    public Status run(Context context) {
        Task task = new Task(new LevelChecker(context.solver(Solvers.AUTO)), json.get());
        return MapBatch.run(context, maps.inputs(context), limits.limitsOr(DEFAULT_LIMITS), task);
    }

    private record Task(LevelChecker checker, boolean json) implements MapTask {
        @Override
        public Report run(Subject subject, Maze maze, Limits limits) {
            LevelReport report = checker.check(maze, limits);
            Status status = switch (report.verdict()) {
                case OK -> Status.OK;
                case UNSOLVABLE, SOFTLOCKED -> Status.FINDING;
                case UNKNOWN -> Status.LIMIT;
            };
            boolean outOfMemory = report.limit().equals(Optional.of(Outcome.Limit.MEMORY));
            String message = report.limit()
                    .map(limit ->
                            subject.name() + ": " + limit.reason() + (outOfMemory ? "; " + Failure.MORE_MEMORY : ""))
                    .orElse("");
            return new Report(status, json ? asJson(subject, report) : asText(subject, report), message, outOfMemory);
        }

        @Override
        public String failed(Subject subject, Failure failure) {
            if (!json) {
                return subject.lone() ? "" : TerminalText.safe(subject.name()) + ": Not checked.\n";
            }
            return new JsonLine()
                            .put("map", subject.name())
                            .put("status", Verdict.of(failure).word())
                            .put("softlock", UNKNOWN)
                            .put("reason", failure.reason())
                    + "\n";
        }
    }

    private static String asText(MapTask.Subject subject, LevelReport report) {
        return report.sentences().stream()
                .map(TerminalText::safe)
                .collect(Collectors.joining(
                        subject.lone() ? "\n" : "\n  ",
                        subject.lone() ? "" : TerminalText.safe(subject.name()) + ": ",
                        "\n"));
    }

    private static String asJson(MapTask.Subject subject, LevelReport report) {
        String status = switch (report.verdict()) {
            case OK -> "ok";
            case UNSOLVABLE -> "unsolvable";
            case SOFTLOCKED -> "softlocked";
            case UNKNOWN -> "limit";
        };
        JsonLine line = new JsonLine()
                .put("map", subject.name())
                .put("status", status)
                .put("solvable", report.solvable().orElse(null))
                .put("cost", report.solution().map(Outcome.Solved::cost).orElse(null))
                .put("keyOrder", report.solution().map(Outcome.Solved::keys).orElse(null))
                .put("requiredKeys", report.requiredKeys().orElse(null))
                .put("optionalKeys", report.optionalKeys().orElse(null))
                .put("unreachableKeys", report.unreachableKeys().orElse(null))
                .put("deadDoors", report.deadDoors().orElse(null))
                .put("softlock", asJson(report.softlock()));
        if (!report.causes().isEmpty()) {
            line.put("reason", report.causes().stream().map(Finding::text).collect(Collectors.joining("; ")));
        }
        report.limit().ifPresent(limit -> line.put("limit", limit.reason()));
        return line + "\n";
    }

    private static @Nullable Object asJson(Softlock softlock) {
        if (softlock instanceof Softlock.Found found) {
            return new JsonLine().put("cost", found.cost()).put("route", found.route());
        }
        if (softlock instanceof Softlock.Exists) {
            return new JsonLine().put("cost", null).put("route", null);
        }
        return softlock instanceof Softlock.None ? null : UNKNOWN;
    }
}
