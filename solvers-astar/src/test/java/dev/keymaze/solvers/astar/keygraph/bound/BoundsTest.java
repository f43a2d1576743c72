package dev.keymaze.solvers.astar.keygraph.bound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Search;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.plain.Probe;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Holds each bound to the cheapest tour, found by trying every order, from every state of the tour. */
class BoundsTest {
    interface Bound {
        void addTo(long[] bounds, long points, long firsts);
    }

    private final AtomicInteger states = new AtomicInteger();
    private final AtomicInteger tightStates = new AtomicInteger();

    @Test
    void theCutBoundNeverExceedsTheCheapestTour() {
        onTours((search, tour) -> check(tour, new CutBound(tour, treeOf(tour))::addTo, 2));
    }

    @Test
    void theHeldKarpBoundNeverExceedsTheCheapestTour() {
        onTours((search, tour) -> {
            SpanningBound bound = new SpanningBound(tour, tour.distance, tour.toEnd, search.budget());
            long[] multipliers = bound.initialMultipliers(tour.fromStart);
            check(tour, (bounds, points, firsts) -> bound.addTo(bounds, points, firsts, multipliers), 1);
            check(
                    tour,
                    (bounds, points, firsts) ->
                            bound.addTo(bounds, points, firsts, bound.adaptedMultipliers(multipliers, points, 0)),
                    1);
        });
    }

    @Test
    void theCheapestTourNeverExceedsTheCheapestRoute() {
        Probe.onKeyGraphs(80, (map, search) -> {
            RelaxedTour tour = tourOf(map.keys.required, map, search);
            long least = tour.size == 0 ? 0 : Digraph.FAR;
            for (int first : Bits.indices(tour.firstOf(tour.all()))) {
                least = Math.min(least, tour.fromStart[first] + cheapest(tour, first, tour.all(), new HashMap<>()));
            }
            assertThat(least).isLessThanOrEqualTo(Probe.truth(map, search));
        });
    }

    private static RelaxedTour tourOf(long keys, KeyGraph map, Search search) {
        return new RelaxedTour(
                keys,
                map.keys.before,
                LegGraph.SOURCE,
                new OpenDoorDistances(map, search)::target,
                map.keys.endsAtExit);
    }

    static CutTree treeOf(RelaxedTour tour) {
        return new CutTree(tour, tour.endsAtExit ? tour.toEnd : tour.fromStart);
    }

    private void onTours(BiConsumer<Search, RelaxedTour> test) {
        Probe.onKeyGraphs(150, (map, search) -> {
            RelaxedTour tour = tourOf(map.keys.all, map, search);
            if (tour.size > 0 && !tour.isImpossible()) {
                test.accept(search, tour);
            }
        });
        assertThat(tightStates.get()).isGreaterThan(states.get() / 10);
    }

    private void check(RelaxedTour tour, Bound bound, int scale) {
        Map<List<Long>, Long> known = new HashMap<>();
        for (long points = 1; points <= tour.all(); points++) {
            boolean hasAllSuccessors = (Bits.union(tour.before, tour.all() & ~points) & points) == 0;
            if (hasAllSuccessors) {
                long[] bounds = new long[tour.size];
                bound.addTo(bounds, points, tour.firstOf(points));
                for (int first : Bits.indices(tour.firstOf(points))) {
                    long truth = scale * cheapest(tour, first, points, known);
                    assertThat(bounds[first]).isBetween(0L, truth);
                    states.incrementAndGet();
                    tightStates.addAndGet(bounds[first] == truth ? 1 : 0);
                }
            }
        }
    }

    static long cheapest(RelaxedTour tour, int first, long points, Map<List<Long>, Long> known) {
        long rest = points & ~(1L << first);
        if (rest == 0) {
            return tour.toEnd[first];
        }
        List<Long> state = List.of((long) first, rest);
        if (!known.containsKey(state)) {
            long least = Digraph.FAR;
            for (int next : Bits.indices(tour.firstOf(rest))) {
                least = Math.min(least, tour.distance[first * tour.size + next] + cheapest(tour, next, rest, known));
            }
            known.put(state, least);
        }
        return known.get(state);
    }
}
