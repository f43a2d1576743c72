package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Feeds a comparison one map at a time, as anything alongside would spoil its times, and tells of what goes wrong. */
final class ComparisonRun {
    private static final int BAR_WIDTH = 24;

    private final Context context;
    private final Comparison comparison;
    private ExitStatus status = ExitStatus.OK;

    ComparisonRun(Context context, Comparison comparison) {
        this.context = context;
        this.comparison = comparison;
    }

    ExitStatus over(List<MapInput> inputs) throws IOException, InterruptedException {
        for (int file = 0; file < inputs.size(); file++) {
            MapInput input = inputs.get(file);
            List<MapEntry> entries = read(input.name(), input::entries).orElse(List.of());
            for (int i = 0; i < entries.size(); i++) {
                MapEntry entry = entries.get(i);
                String name = entry.isListed() ? entry.name() : input.name();
                showProgress((file + (double) i / entries.size()) / inputs.size(), name);
                Optional<Maze> maze = read(name, entry::maze);
                if (maze.isPresent()) {
                    comparison.add(name, maze.get()).results().forEach(result -> judge(name, result));
                }
            }
        }
        comparison.end();
        return status;
    }

    private <T> Optional<T> read(String name, Supplier<T> reader) throws IOException {
        try {
            return Optional.of(reader.get());
        } catch (RuntimeException | OutOfMemoryError e) {
            Failure failure = Failure.of(e);
            comparison.addInvalid(name, failure.reason());
            complain(failure.status(), failure.on(name).describe(context.verbose()));
            return Optional.empty();
        }
    }

    private void judge(String map, Result result) {
        switch (result.status()) {
            case WRONG -> complain(ExitStatus.FINDING, map + ": " + result.solver() + " is wrong: " + result.reason());
            case FAILED -> complain(ExitStatus.FAULT, map + ": " + result.reason());
            default -> {}
        }
    }

    private void complain(ExitStatus met, String message) {
        status = status.and(met);
        context.console().tell(message);
    }

    private void showProgress(double done, String name) {
        int filled = (int) (done * BAR_WIDTH);
        String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
        context.console().progress("[" + bar + "] " + (int) (100 * done) + "% " + name);
    }
}
