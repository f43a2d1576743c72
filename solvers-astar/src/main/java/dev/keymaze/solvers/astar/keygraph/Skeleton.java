package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The maze as a graph on its {@link Places}. A corridor is one edge, since turning round in one leads back to a cell that has nothing more to give.
 * Jumps go through their channel's node. Nothing happens in a room, so an edge between each two cells on its rim, as
 * long as the cheapest way across, keeps every distance whatever the keys.
 *
 * <p>Those edges take time to measure, so a first sketch has each room as a node instead, which keeps what can be
 * reached.
 */
final class Skeleton {
    final Places places;
    final Graph graph;

    /** The nodes where a route may begin or end, or that have more than two-way corridors. */
    final BitSet pinned = new BitSet();

    private final StateSpace space;
    private final Terrain terrain;
    private final Jumps jumps;
    private final Passages passages;
    private final boolean unitSteps;
    private final boolean hasOneWays;
    private final boolean isSketch;
    private final IntPredicate reached;
    private final Graph.Builder builder;

    /** The cells entered along each edge, one edge after another. An edge across a room lists none. */
    private final IntList walked;

    private final IntList endOfWalk;

    private Skeleton(Places places, @Nullable IntPredicate reached, Search search) {
        this.places = places;
        this.space = search.space();
        this.terrain = space.terrain();
        this.jumps = terrain.jumps();
        this.passages = places.passages;
        this.unitSteps = space.facts().minStepCost() == 1 && space.facts().maxMoveCost() == 1;
        this.hasOneWays = space.facts().hasOneWays();
        this.isSketch = reached == null;
        this.reached = reached == null ? node -> true : reached;
        this.builder = new Graph.Builder(places.count(), 4 * places.count(), search);
        this.walked = new IntList(search);
        this.endOfWalk = new IntList(search);
        endOfWalk.add(0);
        pinned.set(Graph.SOURCE, Graph.END + 1);
        pinned.set(places.firstChannel, places.marked);
        for (int i = 0; i < passages.fixedCells.size(); i++) {
            pinned.set(places.node(passages.fixedCells.get(i)));
        }
        for (int node = 0; node < places.count(); node++) {
            if (node != Graph.END && this.reached.test(node)) {
                connect(node);
            }
            builder.endNode();
            search.work(4);
        }
        this.graph = builder.build();
    }

    static Skeleton sketch(Places places, Search search) {
        return new Skeleton(places, null, search);
    }

    /** Returns this sketch with the ways across rooms measured, and without the nodes that cannot be reached. */
    Skeleton finished(IntPredicate reachable, Search search) {
        boolean isFinished = !places.hasRooms();
        for (int node = Graph.END + 1; node < places.marked; node++) {
            isFinished &= reachable.test(node);
        }
        return isFinished ? this : new Skeleton(places, reachable, search);
    }

    private void connect(int node) {
        int cell = places.cell(node);
        if (cell != Places.NO_CELL) {
            addSteps(node, cell);
            if (node < places.firstChannel) {
                addJumpsAndExit(node, cell);
            }
        } else if (!places.isRoom(node)) {
            addLandings(node - places.firstChannel, Places.NO_CELL, 0);
        } else if (isSketch) {
            for (int rimCell : places.rim(node)) {
                addEdgeAcross(rimCell, 0);
            }
        }
    }

    private void addSteps(int node, int from) {
        for (int sides = passages.sides(from); sides != 0; sides &= sides - 1) {
            int first = Integer.numberOfTrailingZeros(sides);
            int cell = passages.neighbour(from, first);
            if (node < places.marked && places.isRoom(places.node(cell))) {
                pinned.set(node);
                if (isSketch && letsOut(node, first)) {
                    addEdge(places.node(cell), 0);
                }
            } else {
                addCorridor(node, from, first);
            }
        }
        if (!isSketch && node < places.marked && roomSides(node) != 0) {
            RoomSweep sweep = places.sweep();
            sweep.run(from, roomSides(node), RoomSweep.NOWHERE);
            for (int i = 0; i < sweep.rimSize(); i++) {
                addEdgeAcross(sweep.rimCell(i), sweep.rimCost(i));
            }
            sweep.forget();
        }
    }

    /** Returns the sides by which a step leads from a marked node into a room. */
    private int roomSides(int node) {
        int found = 0;
        for (int side = 0; side < Passages.DIRECTIONS.length; side++) {
            boolean isRoom = places.isRoom(places.node(passages.neighbour(places.cell(node), side)));
            found |= isRoom && letsOut(node, side) ? 1 << side : 0;
        }
        return found;
    }

    private boolean letsOut(int node, int side) {
        return !hasOneWays || node >= places.marked || terrain.letsOut(places.cell(node), Passages.DIRECTIONS[side]);
    }

    private void addCorridor(int node, int from, int first) {
        int start = walked.size();
        int cell = passages.follow(from, first, walked);
        if (letsOut(node, first) && mayEnter(cell)) {
            addEdge(places.node(cell), costOfWalk(start));
            return;
        }
        pinned.set(node);
        pinned.set(places.node(cell));
        while (walked.size() > start) {
            walked.removeLast();
        }
    }

    private long costOfWalk(int start) {
        if (unitSteps) {
            return (long) walked.size() - start;
        }
        long cost = 0;
        for (int i = start; i < walked.size(); i++) {
            cost += terrain.stepCost(walked.get(i));
        }
        return cost;
    }

    private void addJumpsAndExit(int node, int cell) {
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            if (node == Graph.SOURCE) {
                // Through the channel it could land on the start itself, and so gain what only entering gives.
                addLandings(jumps.channel(jump), cell, jumps.cost(jump));
            } else {
                addEdge(places.firstChannel + jumps.channel(jump), jumps.cost(jump));
            }
        }
        if (space.goal().needsExit() && space.isExit(cell)) {
            addEdge(Graph.END, 0);
        }
    }

    private void addLandings(int channel, int except, int cost) {
        for (int i = 0; i < jumps.landingCount(channel); i++) {
            if (jumps.landing(channel, i) != except && mayEnter(jumps.landing(channel, i))) {
                walked.add(jumps.landing(channel, i));
                addEdge(places.node(jumps.landing(channel, i)), cost);
            }
        }
    }

    /** The start is a node even if it is blocked. */
    private boolean mayEnter(int cell) {
        return terrain.trait(cell) != Terrain.BLOCKED && reached.test(places.node(cell));
    }

    private void addEdgeAcross(int cell, long cost) {
        if (mayEnter(cell)) {
            addEdge(places.node(cell), cost);
        }
    }

    private void addEdge(int node, long cost) {
        builder.addEdge(node, cost);
        endOfWalk.add(walked.size());
    }

    /** Adds the cells that a walker enters along an edge out of a node. */
    void unpack(int node, int edge, IntList entered) {
        int goal = places.cell(graph.to[edge]);
        entered.addAll(walked, endOfWalk.get(edge), endOfWalk.get(edge + 1));
        if (endOfWalk.get(edge) == endOfWalk.get(edge + 1) && goal != Places.NO_CELL) {
            RoomSweep sweep = places.sweep();
            sweep.run(places.cell(node), roomSides(node), goal);
            sweep.addPath(goal, entered);
            sweep.forget();
        }
    }
}
