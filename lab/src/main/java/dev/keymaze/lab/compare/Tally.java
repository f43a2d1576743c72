package dev.keymaze.lab.compare;

import dev.keymaze.core.Solver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Sums up a comparison as it goes, in memory that does not grow with the number of maps. */
final class Tally {
    private static final double CLOCK_TICK_MILLIS = 1e-6;

    private final List<Solver> solvers;
    private final List<Map<Status, Integer>> counts = new ArrayList<>();
    private int maps;
    private int invalidMaps;
    private int disturbedMaps;

    // The solvers that have answered any map, and sums of logarithms over the maps that all of them answered.
    private final BitSet ranked = new BitSet();
    private double[] logMillis = {};
    private double[] logExpanded = {};
    private int commonMaps;

    Tally(List<Solver> solvers) {
        this.solvers = solvers;
        solvers.forEach(solver -> counts.add(new EnumMap<>(Status.class)));
    }

    void add(MapResult map) {
        if (map.maze().isEmpty()) {
            invalidMaps++;
            return;
        }
        maps++;
        List<Result> results = map.results();
        BitSet answered = new BitSet();
        for (int i = 0; i < results.size(); i++) {
            counts.get(i).merge(results.get(i).status(), 1, Integer::sum);
            answered.set(i, results.get(i).status().isAnswer());
        }
        if (results.stream().flatMap(result -> result.timing().stream()).anyMatch(Timing::disturbed)) {
            disturbedMaps++;
        }
        rank(results, answered);
    }

    private void rank(List<Result> results, BitSet answered) {
        if (answered.stream().anyMatch(solver -> !ranked.get(solver))) {
            // A solver's first answer: so it answered none of the maps counted so far.
            ranked.or(answered);
            logMillis = new double[results.size()];
            logExpanded = new double[results.size()];
            commonMaps = 0;
        }
        if (!answered.isEmpty() && answered.equals(ranked)) {
            commonMaps++;
            answered.stream().forEach(i -> {
                Result result = results.get(i);
                long expanded = result.outcome().orElseThrow().stats().expanded();
                logMillis[i] += Math.log(Math.max(
                        CLOCK_TICK_MILLIS, result.timing().orElseThrow().median()));
                logExpanded[i] += Math.log((double) Math.max(1, expanded));
            });
        }
    }

    Summary summary() {
        List<Summary.Standing> standings = new ArrayList<>();
        for (int i = 0; i < solvers.size(); i++) {
            Solver solver = solvers.get(i);
            standings.add(new Summary.Standing(
                    solver.name(), solver.stateUnit(), counts.get(i), ratio(logMillis, i), ratio(logExpanded, i)));
        }
        List<String> warnings = new ArrayList<>();
        if (disturbedMaps > 0) {
            warnings.add("A hung solver was still using a processor during " + disturbedMaps + " of the maps, so their"
                    + " times may be too high. Compare again without it.");
        }
        if (commonMaps == 0 && !ranked.isEmpty()) {
            warnings.add("No map was answered by all the solvers, so there are no ratios. Compare fewer solvers.");
        }
        return new Summary(maps, invalidMaps, commonMaps, standings, warnings);
    }

    private OptionalDouble ratio(double[] logs, int solver) {
        if (commonMaps == 0 || !ranked.get(solver)) {
            return OptionalDouble.empty();
        }
        double least = ranked.stream().mapToDouble(i -> logs[i]).min().orElseThrow();
        return OptionalDouble.of(Math.exp((logs[solver] - least) / commonMaps));
    }
}
