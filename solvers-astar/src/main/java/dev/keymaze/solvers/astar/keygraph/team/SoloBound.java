package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.RelaxedTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Optional;

/** The bound for a walker who has a part of the map to itself: the {@link TourBound} of its duties. */
final class SoloBound implements CrewBound {
    private final Crew crew;
    private final KeyGraph map;
    private final Optional<TourBound> tour;

    SoloBound(Crew crew, boolean endsAtExit, KeyGraph map, OpenDoorDistances distances, Memory memory) {
        this.crew = crew;
        this.map = map;
        this.tour = TourBound.over(
                new RelaxedTour(crew.duties(), map.keys.before, crew.starts()[0], distances::target, endsAtExit),
                memory);
    }

    @Override
    public long estimate(long[] stops, long missing) {
        int stop = (int) stops[crew.first()];
        return tour.isEmpty()
                ? Digraph.FAR
                : tour.get().of(missing, map.gives(stop) & crew.duties()).from(stop);
    }
}
