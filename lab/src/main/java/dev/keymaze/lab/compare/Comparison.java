package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import dev.keymaze.lab.batch.Watchdog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Runs solvers on the same maps, one run at a time, and checks them against the rules and each other. A solver that
 * throws, hangs or runs out of memory is a {@link Result} like any other. It keeps nothing of a map once it has been
 * reported. For one thread.
 *
 * <pre>{@code
 * Setup setup = Setup.of(Solvers.installed().algorithms());
 * try (Comparison comparison = Comparison.begin(setup, List.of(Reports.table(out)))) {
 *     comparison.add("vault", maze);
 *     boolean agreed = !comparison.end().has(Status.WRONG);
 * }
 * }</pre>
 */
public final class Comparison implements AutoCloseable {
    private final Setup setup;
    private final List<Report> reports;
    private final List<Watchdog> watchdogs;
    private final Tally tally;

    /** For each solver, how many maps it has searched. One that refused the earlier maps is still cold. */
    private final int[] searched;

    private Comparison(Setup setup, List<Report> reports) {
        this.setup = setup;
        this.reports = List.copyOf(reports);
        this.watchdogs = setup.solvers().stream()
                .map(solver -> new Watchdog(solver.name()))
                .toList();
        this.tally = new Tally(setup.solvers());
        this.searched = new int[watchdogs.size()];
    }

    /** Begins a comparison, which tells these reports of each map as soon as it is done. */
    public static Comparison begin(Setup setup, List<Report> reports) throws IOException {
        for (Report report : reports) {
            report.begin(setup);
        }
        return new Comparison(setup, reports);
    }

    /** Runs every solver on a map, and reports and returns the results. */
    public MapResult add(String name, Maze maze) throws IOException, InterruptedException {

        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < watchdogs.size(); i++) {
            Trial trial = new Trial(setup.solvers().get(i), maze, setup, watchdogs.get(i));
            trial.warmUp(setup.warmUp().dividedBy(searched[i] + 1L), isCrowded());
            searched[i] += trial.searched() ? 1 : 0;
            trials.add(trial);
        }
        takeTurns(new ArrayList<>(trials));
        Trial best = Collections.min(trials, Comparator.comparingLong(Trial::provenCost));
        List<Result> results = trials.stream().map(trial -> trial.result(best)).toList();
        return report(new MapResult(name, Optional.of(maze), results));
    }

    /** Reports a map that could not be read. */
    public MapResult addInvalid(String name, String reason) throws IOException {
        Result row = new Result("", "", Status.INVALID, reason, Optional.empty(), Optional.empty());
        return report(new MapResult(name, Optional.empty(), List.of(row)));
    }

    /** Reports and returns the summary. Call it once, after the last map. */
    public Summary end() throws IOException {
        Summary summary = tally.summary();
        for (Report report : reports) {
            report.end(summary);
        }
        return summary;
    }

    /** Interrupts any solver that is still running, and lets the threads go. */
    @Override
    public void close() {
        watchdogs.forEach(Watchdog::close);
    }

    /** Another solver opens each round, so that a drift in the machine's speed falls on all alike. */
    private void takeTurns(List<Trial> order) throws InterruptedException {
        while (order.stream().anyMatch(Trial::wantsMore)) {
            for (Trial trial : order) {
                if (trial.wantsMore()) {
                    trial.repeat(isCrowded());
                }
            }
            Collections.rotate(order, -1);
        }
    }

    private boolean isCrowded() {
        return watchdogs.stream().anyMatch(Watchdog::isSpinning);
    }

    private MapResult report(MapResult map) throws IOException {
        tally.add(map);
        for (Report report : reports) {
            report.add(map);
        }
        return map;
    }
}
