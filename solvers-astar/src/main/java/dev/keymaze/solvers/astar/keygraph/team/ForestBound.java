package dev.keymaze.solvers.astar.keygraph.team;

import static dev.keymaze.solvers.astar.keygraph.bound.Subgradient.FRACTION;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.SpanningForest;
import dev.keymaze.solvers.astar.keygraph.bound.Subgradient;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;

/**
 * The bound for walkers who share a part of the map: a minimum spanning forest with Lagrange multipliers.
 *
 * <p>Each walker goes from target to target, so together their paths are a forest that joins every target to some
 * walker, and they cost no less than the cheapest such forest. In those paths a key has at most two legs, and a walker
 * or the exit has at most one. Give each point a multiplier of at least 0, add it to every leg at that point, and
 * refund it once for each leg that the point may have. The paths get no dearer, so the bound holds for any multipliers.
 * Raising them where the forest branches pushes the bound towards the truth.
 */
final class ForestBound implements CrewBound {

    private static final int TARGETS = KeyGraph.TARGETS;

    private static final Subgradient AT_THE_START = new Subgradient(100, 0.5, 0.02, 0, 0);

    /** A few rounds prove fields of 40 to 64 keys with half the states. More cost more than they save. */
    private static final Subgradient TOUCH_UP = new Subgradient(8, 0.2, 0.02, 0, 0);

    private final Crew crew;
    private final boolean endsAtExit;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final SpanningForest forest;

    /** The lesser of the two directions between targets, at {@code i * TARGETS + j}. */
    private final long[] leg;

    // These have an entry for each target and then for each start. A walker who stands on a key uses that key's entry.
    private final long[] firstMultipliers;
    private final long[] multipliers;
    private final int[] unreadExcess;

    private final double typicalLeg;

    ForestBound(
            Crew crew, boolean endsAtExit, long[] starts, KeyGraph map, OpenDoorDistances distances, Memory memory) {
        this.crew = crew;
        this.endsAtExit = endsAtExit;
        this.map = map;
        this.distances = distances;

        this.leg = memory.longs(TARGETS * TARGETS);
        this.forest = new SpanningForest(TARGETS, leg, memory);
        this.multipliers = memory.longs(TARGETS + crew.starts().length);
        this.unreadExcess = memory.ints(multipliers.length);
        for (int key : Bits.indices(crew.duties())) {
            for (int other : Bits.indices(crew.duties() & ((1L << key) - 1))) {
                join(key, other, distances.target(key).distanceBetween(distances.target(other)));
            }
            join(key, KeyGraph.END, endsAtExit ? distances.between(key, KeyGraph.END) : 0);
        }
        this.typicalLeg = (double) span(starts, crew.duties(), unreadExcess) / (Long.bitCount(crew.duties()) + 1);
        AT_THE_START.tune(multipliers, typicalLeg, excess -> span(starts, crew.duties(), excess));
        this.firstMultipliers = multipliers.clone();
    }

    private void join(int one, int other, long distance) {
        leg[one * TARGETS + other] = distance << FRACTION;
        leg[other * TARGETS + one] = distance << FRACTION;
    }

    @Override
    public long estimate(long[] stops, long missing) {
        return Math.max(0, Subgradient.unscaled(span(stops, missing, unreadExcess)));
    }

    @Override
    public void tuneTo(long[] stops, long missing) {
        System.arraycopy(firstMultipliers, 0, multipliers, 0, multipliers.length);
        TOUCH_UP.tune(multipliers, typicalLeg, excess -> span(stops, missing, excess));
    }

    /** Returns the bound in scaled costs, and sets by how many legs the cheapest forest exceeds each point's limit. */
    private long span(long[] stops, long missing, int[] excess) {
        Arrays.fill(excess, 0);
        forest.clear();
        long refund = 0;
        for (long rest = missing; rest != 0; rest &= rest - 1) {
            forest.add(Bits.first(rest));
            refund += allow(Bits.first(rest), 2, excess);
        }
        if (endsAtExit) {
            forest.add(KeyGraph.END);
            refund += allow(KeyGraph.END, 1, excess);
        }
        for (int walker = crew.first(); walker < crew.end(); walker++) {
            int stop = (int) stops[walker];
            int point = map.gives(stop) == 0
                    ? TARGETS + Arrays.binarySearch(crew.starts(), stop)
                    : Bits.first(map.gives(stop));
            forest.addRoot(point, target -> distances.to(target)[stop] << FRACTION, multipliers);
            refund += allow(point, 1, excess);
        }
        long cost = forest.span(multipliers, excess);
        return cost == SpanningForest.NO_WAY ? cost : cost - refund;
    }

    /** Lets a point have so many legs, and returns the refund for them. */
    private long allow(int point, int legs, int[] excess) {
        excess[point] -= legs;
        return legs * multipliers[point];
    }
}
