package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.analysis.ItemLandmarks;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.bound.TourStops;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A lower bound from the keys and items that every route picks up. One that a state lacks is still to be fetched, so
 * the rest of the route is a tour of those, which the {@link TourBound} of plain keys bounds.
 */
final class LandmarkTour implements TourStops {
    /** The bound for one set of missing landmarks: the walker must reach one that can come next, and go on from there. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Rest(int missing, long[][] distances, long[] after) {
        long from(int node) {
            long least = Digraph.FAR;
            for (int i = 0; i < after.length; i++) {
                least = Math.min(least, distances[i][node] + after[i]);
            }
            return least;
        }
    }

    private final StateSpace space;
    private final Budget budget;
    private final Targets.Target end;

    // The points of the tour are these flags and then these marks.
    private final int[] flags;
    private final int[] marks;

    private final List<Targets.Target> points = new ArrayList<>();
    private final long[] before;
    private final Optional<TourBound> bound;
    private final StateTable sets;
    private final List<Rest> rests = new ArrayList<>();

    LandmarkTour(StateSpace space, ItemLandmarks items, Targets targets, Budget budget) {
        this.space = space;
        this.budget = budget;
        this.end = targets.end;
        this.sets = new StateTable(budget);
        // States do not say whether a key that opens nothing was taken.
        this.flags = Bits.indices(items.flood().required().orElseThrow() & items.testedFlags());
        this.marks = items.requiredItems(Long.SIZE - flags.length);
        Arrays.stream(flags).mapToObj(targets::key).forEach(points::add);
        Arrays.stream(marks).mapToObj(targets::item).forEach(points::add);
        this.before = new long[Long.SIZE];
        for (int point = 0; point < points.size(); point++) {
            long held = point < flags.length
                    ? items.flood().before(flags[point])
                    : Arrays.stream(points.get(point).nodes())
                            .mapToLong(items.flood()::onEntry)
                            .reduce(-1L, (a, b) -> a & b);
            before[point] = pointsOf(held);
        }
        this.bound = TourBound.of(this, budget, budget);
    }

    @Override
    public long all() {
        return points.isEmpty() ? 0 : -1L >>> -points.size();
    }

    @Override
    public boolean endsAtExit() {
        return space.goal().needsExit();
    }

    @Override
    public long before(int point) {
        return before[point];
    }

    @Override
    public long fromStart(int point) {
        return points.get(point).distances()[LegGraph.SOURCE];
    }

    @Override
    public long between(int from, int to) {
        return points.get(from).distanceTo(points.get(to));
    }

    @Override
    public long toExit(int point) {
        return points.get(point).distanceTo(end);
    }

    private long pointsOf(long flagsOn) {
        long found = 0;
        for (int point = 0; point < flags.length; point++) {
            found |= (flagsOn >>> flags[point] & 1) << point;
        }
        return found;
    }

    Rest of(long state) {
        long missing = all() & ~pointsOf(space.flagsOn(state));
        for (int i = 0; i < marks.length; i++) {
            missing &= space.isMarked(state, marks[i]) ? ~(1L << (flags.length + i)) : -1L;
        }
        int id = sets.intern(0, missing);
        if (id == rests.size()) {
            rests.add(restOf(missing));
        }
        return rests.get(id);
    }

    private Rest restOf(long missing) {
        if (bound.isEmpty() || missing == 0) {
            return new Rest(0, new long[][] {end.distances()}, new long[bound.isEmpty() ? 0 : 1]);
        }
        long firsts = missing & ~Bits.meeting(before, missing, missing);
        long[] byPoint = bound.get().after(missing, firsts, 0);
        int[] next = Bits.indices(firsts);
        budget.charge(64 + 12L * next.length);
        Rest rest = new Rest(Long.bitCount(missing), new long[next.length][], new long[next.length]);
        for (int i = 0; i < next.length; i++) {
            rest.distances[i] = points.get(next[i]).distances();
            rest.after[i] = byPoint[next[i]];
        }
        return rest;
    }
}
