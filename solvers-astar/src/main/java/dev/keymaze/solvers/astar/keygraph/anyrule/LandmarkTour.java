package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.StateSpace;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.RelaxedTour;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A lower bound from the keys and items that every route picks up. One that a state lacks is still to be fetched, so
 * the rest of the route is a tour of those, which the {@link TourBound} of plain keys bounds.
 */
final class LandmarkTour {
    private final StateSpace space;

    // The points of the tour are these flags and then these marks.
    private final int[] flags;
    private final int[] marks;

    private final long all;
    private final Optional<TourBound> bound;

    LandmarkTour(StateSpace space, ItemLandmarks items, Targets targets, Budget budget) {
        this.space = space;

        // States do not say whether a key that opens nothing was taken.
        this.flags = Bits.indices(items.flood().required().orElseThrow() & items.testedFlags());
        this.marks = items.requiredItems(Long.SIZE - flags.length);
        List<Target> points = new ArrayList<>();
        Arrays.stream(flags).mapToObj(targets::key).forEach(points::add);
        Arrays.stream(marks).mapToObj(targets::item).forEach(points::add);
        long[] before = new long[Long.SIZE];
        for (int point = 0; point < points.size(); point++) {
            long held = point < flags.length
                    ? items.flood().before(flags[point])
                    : Arrays.stream(points.get(point).nodes())
                            .mapToLong(items.flood()::onEntry)
                            .reduce(-1L, (a, b) -> a & b);
            before[point] = pointsOf(held);
        }
        this.all = points.isEmpty() ? 0 : -1L >>> -points.size();
        IntFunction<Target> targetOf = point -> point == KeyGraph.END ? targets.end : points.get(point);
        boolean endsAtExit = space.goal().needsExit();
        this.bound = TourBound.over(new RelaxedTour(all, before, LegGraph.SOURCE, targetOf, endsAtExit), budget);
    }

    private long pointsOf(long flagsOn) {
        long found = 0;
        for (int point = 0; point < flags.length; point++) {
            found |= (flagsOn >>> flags[point] & 1) << point;
        }
        return found;
    }

    RestOfTour of(long state) {
        long missing = all & ~pointsOf(space.flagsOn(state));
        for (int i = 0; i < marks.length; i++) {
            missing &= space.isMarked(state, marks[i]) ? ~(1L << (flags.length + i)) : -1L;
        }
        return bound.isEmpty() ? RestOfTour.IMPOSSIBLE : bound.get().of(missing, 0);
    }
}
