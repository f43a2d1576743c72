package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;

/** Some keys as the stops of a tour. */
record KeyStops(long all, RelevantKeys keys, OpenDoorDistances distances) implements TourStops {
    @Override
    public boolean endsAtExit() {
        return keys.endsAtExit;
    }

    @Override
    public long before(int key) {
        return keys.before[key];
    }

    @Override
    public long fromStart(int key) {
        return distances.to(key).costs()[LegGraph.SOURCE];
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
