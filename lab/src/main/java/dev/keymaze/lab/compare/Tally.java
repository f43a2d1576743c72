package dev.keymaze.lab.compare;

import dev.keymaze.core.Solver;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sums up a comparison as it goes, in memory that does not grow with the number of maps. */
final class Tally {
    private static final double CLOCK_TICK_MILLIS = 1e-6;

    /**
     * One contender's totals. Its ratios are kept against every other, as the reference is known only at the end, and as
     * logarithms, whose mean gives the geometric mean.
     */
    private static final class Totals {
        private final String name;
        private final String usualUnit;
        private final Set<String> unitsUsed = new HashSet<>();
        private final Map<Status, Integer> counts = new EnumMap<>(Status.class);
        private final DoubleSummaryStatistics cost = new DoubleSummaryStatistics();
        private final Map<String, DoubleSummaryStatistics> time = new HashMap<>();
        private final Map<String, DoubleSummaryStatistics> expanded = new HashMap<>();
        private double setUpMillis;

        Totals(Contender contender) {
            name = contender.name();
            usualUnit = contender.stateUnit();
        }

        String stateUnit() {
            return unitsUsed.size() == 1 ? unitsUsed.iterator().next() : usualUnit;
        }

        int count(Predicate<Status> which) {
            return counts.keySet().stream().filter(which).mapToInt(counts::get).sum();
        }
    }

    private final Map<String, Totals> totals = new LinkedHashMap<>();
    private int maps;
    private int invalidMaps;
    private int disturbedMaps;

    Tally(List<Contender> contenders) {
        contenders.forEach(contender -> totals.put(contender.name(), new Totals(contender)));
    }

    void add(MapResult map) {
        if (map.maze().isEmpty()) {
            invalidMaps++;
            return;
        }
        maps++;
        for (Result result : map.results()) {
            Totals own = Objects.requireNonNull(totals.get(result.solver()));
            own.counts.merge(result.status(), 1, Integer::sum);
            result.timing().ifPresent(timing -> {
                own.unitsUsed.add(result.stateUnit());
                own.setUpMillis += timing.setUp();
            });
            result.costRatio().ifPresent(ratio -> own.cost.accept(Math.log(ratio)));
            map.results().forEach(other -> pair(own, result, other));
        }
        if (map.results().stream().flatMap(result -> result.timing().stream()).anyMatch(Timing::disturbed)) {
            disturbedMaps++;
        }
    }

    private static void pair(Totals own, Result result, Result other) {
        if (result.status().isFinished() && other.status().isFinished()) {
            against(own.time, other.solver()).accept(Math.log(millis(result) / millis(other)));
            if (result.outcome().isPresent() && result.stateUnit().equals(other.stateUnit())) {
                against(own.expanded, other.solver()).accept(Math.log(expanded(result) / expanded(other)));
            }
        }
    }

    private static DoubleSummaryStatistics against(Map<String, DoubleSummaryStatistics> means, String other) {
        return means.computeIfAbsent(other, name -> new DoubleSummaryStatistics());
    }

    private static double millis(Result result) {
        return Math.max(CLOCK_TICK_MILLIS, result.timing().orElseThrow().median());
    }

    private static double expanded(Result result) {
        return (double) Math.max(1, result.outcome().orElseThrow().stats().expanded());
    }

    Summary summary() {
        Totals forTime = reference(totals.values().stream()).orElseThrow();
        // Or else one solver with states of its own kind would leave all the others with no ratio of counts.
        Totals forCounts = reference(
                        totals.values().stream().filter(own -> own.stateUnit().equals(Solver.CELL_AND_FLAGS)))
                .orElse(forTime);
        List<Summary.Standing> standings = totals.values().stream()
                .map(own -> new Summary.Standing(
                        own.name,
                        own.stateUnit(),
                        own.counts,
                        (int) against(own.time, forTime.name).getCount(),
                        geometricMean(against(own.time, forTime.name)),
                        own.stateUnit().equals(forCounts.stateUnit())
                                ? geometricMean(against(own.expanded, forCounts.name))
                                : OptionalDouble.empty(),
                        geometricMean(own.cost),
                        own.setUpMillis))
                .toList();
        return new Summary(maps, invalidMaps, forTime.name, forCounts.name, standings, warnings());
    }

    private static OptionalDouble geometricMean(DoubleSummaryStatistics logs) {
        return logs.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(Math.exp(logs.getAverage()));
    }

    /** Returns the first of those that answered most, so that adding a weaker one changes no ratio. */
    private static Optional<Totals> reference(Stream<Totals> candidates) {
        Comparator<Totals> strength = Comparator.<Totals>comparingInt(own -> own.count(Status::isAnswer))
                .thenComparingInt(own -> own.count(Status::isFinished));
        return candidates.reduce((best, next) -> strength.compare(next, best) > 0 ? next : best);
    }

    private List<String> warnings() {
        return disturbedMaps == 0
                ? List.of()
                : List.of("A hung solver was still using a processor during " + disturbedMaps + " of the maps, so their"
                        + " times may be too high, and their memory short. Compare again without it.");
    }
}
