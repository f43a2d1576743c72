package dev.keymaze.lab.compare;

import com.google.common.collect.Lists;
import dev.keymaze.core.Solver;
import dev.keymaze.lab.compare.Summary.Standing;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sums up a comparison as it goes, in memory that does not grow with the number of maps. */
final class Tally {
    private static final double CLOCK_TICK_MILLIS = 1e-6;

    private static final Comparator<Totals> BY_STRENGTH = Comparator.<Totals>comparingInt(
                    own -> own.count(Status::isAnswer))
            .thenComparingInt(own -> own.count(Status::isFinished));

    /** In the order of each map's results. */
    private final List<Totals> totals;

    private int maps;
    private int invalidMaps;
    private int disturbedMaps;

    Tally(List<Contender> contenders) {
        totals = contenders.stream().map(Totals::new).toList();
    }

    void add(MapResult map) {
        if (map.maze().isEmpty()) {
            invalidMaps++;
            return;
        }
        maps++;
        for (int i = 0; i < totals.size(); i++) {
            totals.get(i).add(map.results().get(i), map.results());
        }
        Stream<Timing> timings = map.results().stream().flatMap(result -> result.timing().stream());
        disturbedMaps += timings.anyMatch(Timing::disturbed) ? 1 : 0;
    }

    Summary summary() {
        // Of equals the first is taken, so that adding a weaker solver changes no ratio.
        Totals forTime = Collections.max(totals, BY_STRENGTH);
        // One solver with states of its own kind must not leave all the others with no ratio of counts.
        Comparator<Totals> byUsualUnit =
                Comparator.comparing(own -> own.stateUnit().equals(Solver.CELL_AND_FLAGS));
        Totals forCounts = Collections.max(totals, byUsualUnit.thenComparing(BY_STRENGTH));
        List<Standing> standings = Lists.transform(totals, own -> own.standing(forTime, forCounts));
        String warning = "A hung solver was still using a processor during " + disturbedMaps + " of the maps, so their"
                + " times may be too high, and their memory short. Compare again without it.";
        List<String> warnings = disturbedMaps == 0 ? List.of() : List.of(warning);
        return new Summary(maps, invalidMaps, forTime.name, forCounts.name, standings, warnings);
    }

    /**
     * One contender's totals. Its ratios are kept against every other, as the reference is known only at the end, and
     * as logarithms, whose mean gives the geometric mean.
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
            name = contender.name;
            usualUnit = contender.stateUnit;
        }

        void add(Result own, List<Result> all) {
            counts.merge(own.status(), 1, Integer::sum);
            own.costRatio().ifPresent(ratio -> cost.accept(Math.log(ratio)));
            if (own.timing().isPresent()) {
                unitsUsed.add(own.stateUnit());
                setUpMillis += own.timing().get().setUp();
            }
            for (Result other : all) {
                if (own.status().isFinished() && other.status().isFinished()) {
                    against(time, other.solver()).accept(Math.log(millis(own) / millis(other)));
                    if (own.outcome().isPresent() && own.stateUnit().equals(other.stateUnit())) {
                        against(expanded, other.solver()).accept(Math.log(expanded(own) / expanded(other)));
                    }
                }
            }
        }

        Standing standing(Totals forTime, Totals forCounts) {
            int paired = (int) against(time, forTime.name).getCount();
            OptionalDouble timeRatio = geometricMean(against(time, forTime.name));
            boolean countsAlike = stateUnit().equals(forCounts.stateUnit());
            OptionalDouble countRatio =
                    countsAlike ? geometricMean(against(expanded, forCounts.name)) : OptionalDouble.empty();
            return new Standing(
                    name, stateUnit(), counts, paired, timeRatio, countRatio, geometricMean(cost), setUpMillis);
        }

        String stateUnit() {
            return unitsUsed.size() == 1 ? unitsUsed.iterator().next() : usualUnit;
        }

        int count(Predicate<Status> which) {
            return counts.keySet().stream().filter(which).mapToInt(counts::get).sum();
        }
    }

    private static DoubleSummaryStatistics against(Map<String, DoubleSummaryStatistics> means, String other) {
        return means.computeIfAbsent(other, name -> new DoubleSummaryStatistics());
    }

    private static OptionalDouble geometricMean(DoubleSummaryStatistics logs) {
        return logs.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(Math.exp(logs.getAverage()));
    }

    private static double millis(Result result) {
        return Math.max(CLOCK_TICK_MILLIS, result.timing().orElseThrow().median());
    }

    private static double expanded(Result result) {
        return (double) Math.max(1, result.outcome().orElseThrow().stats().expanded());
    }
}
