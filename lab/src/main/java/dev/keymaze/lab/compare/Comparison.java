package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Runs solvers and programs on the same maps, one run at a time, and checks them against the rules and each other. A solver that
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
    private final List<Contender> contenders = new ArrayList<>();
    private final Tally tally;

    private Comparison(Setup setup, List<Report> reports) {
        this.setup = setup;
        this.reports = List.copyOf(reports);
        setup.solvers().forEach(solver -> contenders.add(new SolverContender(solver)));
        setup.programs().forEach(program -> contenders.add(new ProgramContender(program)));
        this.tally = new Tally(contenders);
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

        return add(TestCase.of(name, maze));
    }

    /**
     * Runs every solver and program on a map, and reports and returns the results.
     *
     * @throws Program.NotStarted if a program's command cannot be run
     */
    public MapResult add(TestCase map) throws IOException, InterruptedException {
        List<Trial> trials = warmUp(map);
        takeTurns(new ArrayList<>(trials));
        return report(new MapResult(map.name(), Optional.of(map.maze()), judge(map, trials)));
    }

    /** Reports a map that could not be read. */
    public MapResult addInvalid(String name, String reason) throws IOException {
        return report(new MapResult(name, Optional.empty(), List.of(Result.invalid(reason))));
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
        contenders.forEach(Contender::close);
    }

    /** Returns the results of the warm-up alone, and reports nothing. */
    List<Result> runOnce(TestCase map) throws IOException, InterruptedException {
        return judge(map, warmUp(map));
    }

    private List<Trial> warmUp(TestCase map) throws IOException, InterruptedException {
        List<Trial> trials = new ArrayList<>();
        for (Contender contender : contenders) {
            trials.add(new Trial(contender, map, setup, this::isCrowded));
        }
        return trials;
    }

    private static List<Result> judge(TestCase map, List<Trial> trials) {
        Referee referee = new Referee(map, trials);
        return trials.stream().map(referee::resultOf).toList();
    }

    /** Another solver opens each round, so that a drift in the machine's speed falls on all alike. */
    private void takeTurns(List<Trial> order) throws IOException, InterruptedException {
        while (order.stream().anyMatch(Trial::wantsMore)) {
            for (Trial trial : order) {
                if (trial.wantsMore()) {
                    trial.repeat();
                }
            }
            Collections.rotate(order, -1);
        }
    }

    private boolean isCrowded() {
        return contenders.stream().anyMatch(Contender::isSpinning);
    }

    private MapResult report(MapResult map) throws IOException {
        tally.add(map);
        for (Report report : reports) {
            report.add(map);
        }
        return map;
    }
}
