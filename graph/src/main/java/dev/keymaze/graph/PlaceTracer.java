package dev.keymaze.graph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Modes;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.function.IntPredicate;

/**
 * Finds the graph of a map with {@linkplain Modes modes}. A node is a <em>place</em>, which is a cell and a mode, and an
 * edge is one arc, jump or wait that the mode allows. No key changes the mode, so more keys still only help. The map is
 * then a directed graph in which each key lies in several places.
 */
final class PlaceTracer implements Tracing {
    // A place also has a stage. It is the arc by which the move is forced on, or else one of these.
    /** The walker has entered a cell with rules, and the move has ended. */
    private static final int ENTERED = CompiledTerrain.TELEPORT + 1;

    /** The walker stands on the cell, and sets nothing off by coming to this place. */
    private static final int STANDING = ENTERED + 1;

    private static final int STAGES = STANDING + 1;

    private interface EdgeListener {
        void edge(int place, long cost, int heading);
    }

    private final CompiledSpace space;
    private final CompiledTerrain terrain;
    private final Modes modes;

    /** Each place is a cell and a stage, and the start's flags in some mode. The first two are the source and the end. */
    private final StateTable places;

    private final IntList placeOfNode;
    private final int[] nodeOfPlace;

    private final Traced traced;

    PlaceTracer(StateSpace fork, long usefulFlags, Memory memory) {
        this.space = CompiledSpace.of(fork);
        this.terrain = space.terrain();
        this.modes = space.modes();

        this.places = new StateTable(memory);
        this.placeOfNode = new IntList(memory);

        // The source is numbered apart from the place where the walker stands, since edges may lead back to that.
        places.intern(-1, space.start().flags());
        places.intern(-2, 0);
        for (int place = 0; place < places.size(); place++) {
            listEdges(place, (to, cost, heading) -> memory.work(1));
        }

        this.nodeOfPlace = memory.ints(places.size());
        number(place -> place <= LegGraph.END);
        int stops = number(place -> isTerminal(place) && (terrain.sets(cellOf(place)) & usefulFlags) != 0);
        int terminals = number(this::isTerminal);
        Digraph.Builder builder = new Digraph.Builder(number(place -> true), memory);
        IntList cells = new IntList(memory);
        IntList headings = new IntList(memory);
        for (int node = 0; node < places.size(); node++) {
            cells.add(cellOf(placeOfNode.get(node)));
            listEdges(placeOfNode.get(node), (to, cost, heading) -> {
                builder.addEdge(nodeOfPlace[to], cost);
                headings.add(heading);
            });
            builder.endNode();
            memory.work(1);
        }
        this.traced = new Traced(builder.build(terrain.neighbourhood().unit()), stops, terminals, cells, headings);
    }

    /** Gives the next nodes to the places that pass a test and have none yet, and returns the number of nodes. */
    private int number(IntPredicate isNext) {
        for (int place = placeOfNode.isEmpty() ? 0 : LegGraph.END + 1; place < places.size(); place++) {
            if (nodeOfPlace[place] == 0 && isNext.test(place)) {
                nodeOfPlace[place] = placeOfNode.size();
                placeOfNode.add(place);
            }
        }
        return placeOfNode.size();
    }

    private boolean isTerminal(int place) {
        return stageOf(place) != STANDING;
    }

    private int cellOf(int place) {
        return place > LegGraph.END
                ? places.place(place) / STAGES
                : place == LegGraph.END ? LegGraph.NO_CELL : space.start().cell();
    }

    private int stageOf(int place) {
        return place > LegGraph.END ? places.place(place) % STAGES : STANDING;
    }

    private void listEdges(int place, EdgeListener listener) {
        int cell = cellOf(place);
        int stage = stageOf(place);
        long mode = places.flags(place);
        if (stage < ENTERED) {
            if (!follow(cell, stage, mode, LegGraph.FORCED, listener) || terrain.mayRefuse(cell, stage)) {
                listener.edge(places.intern(cell * STAGES + STANDING, modes.ended(mode)), 0, LegGraph.FORCED);
            }
        } else if (place != LegGraph.END) {
            listMoves(cell, mode, listener);
        }
    }

    private void listMoves(int cell, long mode, EdgeListener listener) {
        for (int rest = terrain.steps(cell); rest != 0; rest &= rest - 1) {
            int heading = Bits.first(rest);
            follow(cell, heading, mode, terrain.needsTransition(cell, heading) ? heading : LegGraph.ENTERS, listener);
        }
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            for (int i = 0; !jumps.isForced(jump) && i < jumps.landingCount(jumps.channel(jump)); i++) {
                int to = jumps.landing(jumps.channel(jump), i);
                if (to != cell && modes.admits(to, mode)) {
                    listener.edge(enter(to, CompiledTerrain.STOP, mode), jumps.cost(jump), LegGraph.ENTERS);
                }
            }
        }
        if (space.mayWait() && modes.isSafeNext(cell, mode)) {
            int aTickLater = places.intern(cell * STAGES + STANDING, modes.ended(mode));
            listener.edge(aTickLater, terrain.neighbourhood().unit(), LegGraph.ENTERS);
        }
        if (space.goal().needsExit() && space.isExit(cell)) {
            listener.edge(LegGraph.END, 0, LegGraph.ENTERS);
        }
    }

    /** Lists the edge for an open arc, and returns whether the mode allows it. */
    private boolean follow(int from, int arc, long mode, int heading, EdgeListener listener) {
        int to = terrain.target(from, arc);
        boolean isAllowed = modes.admits(to, mode) && modes.letsPass(from, arc, mode);
        if (isAllowed) {
            long cost = terrain.stepCost(from, arc) + modes.turnCost(mode, arc);
            listener.edge(enter(to, terrain.onward(to, arc), modes.turned(mode, arc)), cost, heading);
        }
        return isAllowed;
    }

    private int enter(int cell, int onward, long mode) {
        long after = modes.entered(cell, mode);
        return onward == CompiledTerrain.STOP
                ? places.intern(cell * STAGES + stageOnEntry(cell), modes.ended(after))
                : places.intern(cell * STAGES + onward, after);
    }

    private int stageOnEntry(int cell) {
        return terrain.kind(cell).hasRules() ? ENTERED : STANDING;
    }

    @Override
    public Traced traced() {
        return traced;
    }

    @Override
    public int nodeAfter(Transition move) {
        int stage = move.refusedArc() == CompiledTerrain.STOP ? stageOnEntry(move.cell()) : STANDING;
        long mode = modes.withModeOf(move.flags(), space.start().flags());
        return nodeOfPlace[places.find(move.cell() * STAGES + stage, mode)];
    }

    @Override
    public void unpack(int node, int edge, IntList entered) {
        int cell = traced.cells().get(traced.digraph().to(edge));
        // A wait repeats its cell in a route, and a move that is stopped does not.
        if (cell != LegGraph.NO_CELL
                && (cell != traced.cells().get(node) || traced.headings().get(edge) != LegGraph.FORCED)) {
            entered.add(cell);
        }
    }

    @Override
    public long withModeOf(int node, long flags) {
        return modes.withModeOf(places.flags(placeOfNode.get(node)), flags);
    }
}
