package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.bound.TourStops;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Optional;

/**
 * The bound for a walker who has a part of the map to itself: the way to its next key, and the {@link TourBound} from
 * there.
 */
final class SoloBound implements CrewBound, TourStops {
    private final Crew crew;
    private final boolean endsAtExit;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final Optional<TourBound> tour;

    // Most moves are another walker's, and leave this bound as it was.
    private int lastStop = -1;
    private long lastMissing;
    private long lastEstimate;

    SoloBound(Crew crew, boolean endsAtExit, KeyGraph map, OpenDoorDistances distances, Budget budget) {
        this.crew = crew;
        this.endsAtExit = endsAtExit;
        this.map = map;
        this.distances = distances;
        this.tour = TourBound.of(this, budget, budget);
    }

    @Override
    public long estimate(long[] stops, long missing) {
        int stop = (int) stops[crew.first()];
        if (stop != lastStop || missing != lastMissing) {
            lastStop = stop;
            lastMissing = missing;
            lastEstimate = tour.isEmpty() ? Digraph.FAR : from(stop, missing, tour.get());
        }
        return lastEstimate;
    }

    private long from(int stop, long missing, TourBound bound) {
        if (missing == 0) {
            return endsAtExit ? distances.to(KeyGraph.END).costs()[stop] : 0;
        }
        long firsts = map.keys.firstOf(missing);
        long[] after = bound.after(missing, firsts, map.gives(stop) & crew.duties());
        long least = Digraph.FAR;
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            least = Math.min(least, distances.to(Bits.first(rest)).costs()[stop] + after[Bits.first(rest)]);
        }
        return least;
    }

    @Override
    public long all() {
        return crew.duties();
    }

    @Override
    public boolean endsAtExit() {
        return endsAtExit;
    }

    @Override
    public long before(int key) {
        return map.keys.before[key] & crew.duties();
    }

    @Override
    public long fromStart(int key) {
        return distances.to(key).costs()[crew.starts()[0]];
    }

    @Override
    public long between(int from, int to) {
        return distances.between(from, to);
    }

    @Override
    public long toExit(int key) {
        return distances.between(key, KeyGraph.END);
    }
}
