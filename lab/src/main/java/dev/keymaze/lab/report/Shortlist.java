package dev.keymaze.lab.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.keymaze.core.Maze;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Timing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the maps most worth drawing, in bounded memory: those on which something failed, then each solver's slowest, then the first. */
final class Shortlist {
    private static final int MOST_MAPS = 32;
    private static final int MOST_FAILED = 200;
    private static final int SLOWEST_OF_EACH = 3;

    /** A valid map, and its place among all the maps. */
    record Exhibit(int index, MapResult map, Maze maze) {
        boolean hasFailure() {
            return map.results().stream().anyMatch(Result::isFailure);
        }

        /** A run that was cut off is slower than any that ended. The page sorts by the same rounded figures. */
        double millis(int solver) {
            Result result = map.results().get(solver);
            boolean isCutOff = result.status() == Status.LIMIT || result.status() == Status.HUNG;
            BigDecimal median = Column.millis(result, Timing::median).orElse(BigDecimal.ZERO);
            return isCutOff ? Double.POSITIVE_INFINITY : median.doubleValue();
        }
    }

    private final List<Exhibit> exhibits = new ArrayList<>();

    void offer(int index, MapResult map) {
        if (map.maze().isEmpty()) {
            return;
        }
        exhibits.add(new Exhibit(index, map, map.maze().get()));
        List<Exhibit> ranked = ranked(map.results().size());
        exhibits.clear();
        long cells = 0;
        for (Exhibit exhibit : ranked) {
            if (exhibits.size() < (exhibit.hasFailure() ? MOST_FAILED : MOST_MAPS) && cells < Maze.MAX_CELLS) {
                exhibits.add(exhibit);
                cells += (long) exhibit.maze.rows() * exhibit.maze.columns();
            }
        }
    }

    /** Returns the maps, the worthiest first. */
    List<Exhibit> exhibits() {
        return List.copyOf(exhibits);
    }

    private List<Exhibit> ranked(int solvers) {
        exhibits.sort(Comparator.comparingInt(Exhibit::index));

        List<List<Exhibit>> bySolver =
                IntStream.range(0, solvers).mapToObj(this::slowestFirst).toList();
        Stream<Exhibit> slowest = IntStream.range(0, Math.min(SLOWEST_OF_EACH, exhibits.size()))
                .boxed()
                .flatMap(place -> bySolver.stream().map(maps -> maps.get(place)));
        Set<Integer> seen = new HashSet<>();
        return Streams.concat(exhibits.stream().filter(Exhibit::hasFailure), slowest, exhibits.stream())
                .filter(exhibit -> seen.add(exhibit.index()))
                .toList();
    }

    private List<Exhibit> slowestFirst(int solver) {
        return ImmutableList.sortedCopyOf(Comparator.comparingDouble(exhibit -> -exhibit.millis(solver)), exhibits);
    }
}
