package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.RelaxedTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.List;
import java.util.Optional;

/**
 * A lower bound on what a team still pays. No step is paid by two crews, so their bounds add up. A target that several
 * crews could meet is no crew's duty, but some walker must still get there.
 */
final class TeamBound {
    private final TeamStates states;
    private final OpenDoorDistances distances;
    private final List<Crew> crews;
    private final CrewBound[] bounds;
    private final long sharedKeys;
    private final boolean sharesTheExit;
    private final long[] stops;

    TeamBound(KeyGraph map, TeamStates states, OpenDoorDistances distances, Memory memory) {
        this.states = states;
        this.distances = distances;
        this.crews = states.crews;
        this.bounds = new CrewBound[crews.size()];
        this.stops = new long[map.sources.length];
        states.copyStops(TeamStates.START, stops);
        long duties = 0;
        int withExits = 0;
        for (Crew crew : crews) {
            duties |= crew.duties();
            withExits += crew.hasExit() ? 1 : 0;
        }
        this.sharedKeys = map.keys.required & ~duties;
        this.sharesTheExit = withExits > 1;
        for (int i = 0; i < bounds.length; i++) {
            Crew crew = crews.get(i);
            boolean endsAtExit = crew.hasExit() && !sharesTheExit;
            bounds[i] = crew.starts().length == 1
                    ? alone(crew, endsAtExit, map, memory)
                    : new ForestBound(crew, endsAtExit, stops, map, distances, memory);
        }
    }

    /** The bound for a walker who has a part of the map to itself is the {@link TourBound} of its duties. */
    private CrewBound alone(Crew crew, boolean endsAtExit, KeyGraph map, Memory memory) {
        Optional<TourBound> tour = TourBound.over(
                new RelaxedTour(crew.duties(), map.keys.before, crew.starts()[0], distances::target, endsAtExit),
                memory);
        return (team, missing) -> {
            int stop = (int) team[crew.first()];
            return tour.isEmpty()
                    ? Digraph.FAR
                    : tour.get().of(missing, map.gives(stop) & crew.duties()).from(stop);
        };
    }

    /** Returns the bound for a state, or {@link Digraph#FAR} if it has no route. */
    long estimate(int place, long held) {
        if (place == TeamStates.OUT) {
            return 0;
        }
        states.copyStops(place, stops);
        long total = 0;
        for (int i = 0; i < bounds.length && total < Digraph.FAR; i++) {
            total += bounds[i].estimate(stops, crews.get(i).duties() & ~held);
        }
        for (long rest = sharedKeys & ~held; rest != 0; rest &= rest - 1) {
            total = Math.max(total, fromTheNearestWalker(Bits.first(rest)));
        }
        return Math.min(Digraph.FAR, Math.max(total, sharesTheExit ? fromTheNearestWalker(KeyGraph.END) : 0));
    }

    /** Tunes the crews' bounds for the successors of this state. */
    void tuneTo(int place, long held) {
        states.copyStops(place, stops);
        for (int i = 0; i < bounds.length; i++) {
            bounds[i].tuneTo(stops, crews.get(i).duties() & ~held);
        }
    }

    private long fromTheNearestWalker(int target) {
        long[] costs = distances.to(target);
        long least = Digraph.FAR;
        for (long stop : stops) {
            least = Math.min(least, costs[(int) stop]);
        }
        return least;
    }
}
