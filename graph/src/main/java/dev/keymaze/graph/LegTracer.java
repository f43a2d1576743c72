package dev.keymaze.graph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges between the nodes of a {@link NodeLayout}, and the cells along each. A corridor is one edge, since
 * turning round in it leads only back to where it was entered. Nothing happens in a room, so the cheapest way across
 * it between each two cells on its rim keeps every distance.
 */
final class LegTracer implements Tracing {
    /** As a walk: the edge enters only the cell that it leads to, if that. */
    private static final int DIRECT = 0;

    private static final int ACROSS_A_ROOM = Integer.MAX_VALUE;

    private final Digraph digraph;

    /** For each edge, its {@link LegGraph#heading}. */
    private final IntList headings;

    private final NodeLayout layout;
    private final Passages passages;
    private final StateSpace space;
    private final CompiledTerrain terrain;
    private final Jumps jumps;

    private final boolean hasUnitSteps;

    private final Memory memory;
    private final Digraph.Builder builder;

    /** Each walk is its number of steps and then its cells, both ends included. */
    private final IntList walked;

    /** For each edge: where its walk begins, negated if the edge runs against it; or one of the two constants. */
    private final IntList walkOfEdge;

    /** Where all steps cost 1, a corridor is walked once. For each node and heading, the walk that came in on that side. */
    private final int[] walkInto;

    /** For each node, whether no edge may lead there. The starts, exits and landings are nodes even if they are blocked. */
    private final boolean[] isShut;

    private @Nullable RoomSweep sweep;

    LegTracer(NodeLayout layout, IntPredicate kept, Memory memory) {
        this.layout = layout;
        this.passages = layout.passages;
        this.space = passages.space;
        this.terrain = passages.terrain;
        this.jumps = terrain.jumps();

        this.hasUnitSteps = passages.hasPlainCosts && terrain.neighbourhood().unit() == 1;

        this.memory = memory;
        this.builder = new Digraph.Builder(layout.count(), memory);
        this.walked = new IntList(memory);
        this.walkOfEdge = new IntList(memory);
        this.headings = new IntList(memory);
        this.walkInto = memory.ints(
                hasUnitSteps ? layout.count() * terrain.neighbourhood().headings() : 0);
        walked.add(DIRECT);
        memory.charge(layout.count());
        this.isShut = new boolean[layout.count()];
        for (int node = LegGraph.END + 1; node < layout.terminals; node++) {
            isShut[node] = passages.terrain.trait(layout.cell(node)) == Terrain.BLOCKED || !kept.test(node);
        }
        for (int node = 0; node < layout.count(); node++) {
            if (node != LegGraph.END && kept.test(node)) {
                connect(node, layout.cell(node));
            }
            builder.endNode();
            memory.work(4);
        }
        this.digraph = builder.build(terrain.neighbourhood().unit());
    }

    private void connect(int node, int cell) {
        if (node < layout.firstChannel) {
            int forced = layout.forcedArc(node);
            if (forced == CompiledTerrain.STOP
                    || !addArc(cell, forced, LegGraph.FORCED)
                    || terrain.mayRefuse(cell, forced)
                    || space.facts().has(RuleKind.TIME)) {
                addSteps(cell);
                addJumpsAndExit(node, cell);
            }
        } else if (node < layout.firstFloor) {
            addLandings(node - layout.firstChannel, LegGraph.NO_CELL, 0);
        } else if (cell == LegGraph.NO_CELL) {
            layout.regions().forEachOnRim(node - layout.firstFloor, rimCell -> addEdgeTo(rimCell, 0, DIRECT));
        } else {
            addCorridors(cell, passages.sides(cell));
        }
    }

    /** Adds the edge for one arc between two nodes' cells, and returns whether it could. */
    private boolean addArc(int from, int arc, int heading) {
        int to = terrain.target(from, arc);
        int node = layout.nodeAt(to, terrain.onward(to, arc));
        if (!isShut[node]) {
            addEdge(node, terrain.stepCost(from, arc), DIRECT);
            headings.set(headings.size() - 1, heading);
        }
        return !isShut[node];
    }

    private void addSteps(int cell) {
        int sides = sidesOut(cell);
        int intoRooms = intoRooms(cell, sides);
        addCorridors(cell, sides & ~intoRooms);
        if (layout.hasRegionNodes()) {
            for (int rest = intoRooms; rest != 0; rest &= rest - 1) {
                int region = layout.regions().regionOf(passages.neighbour(cell, Bits.first(rest)));
                addEdge(layout.firstFloor + region, 0, DIRECT);
            }
        } else if (intoRooms != 0) {
            RoomSweep.RimListener addEdge = (rimCell, cost) -> addEdgeTo(rimCell, cost, ACROSS_A_ROOM);
            rooms().sweep(cell, intoRooms, RoomSweep.NOWHERE, addEdge);
        }
        if (passages.keep == LegGraph.Keep.EVERY_SPECIAL_CELL && terrain.trait(cell) == Terrain.SPECIAL) {
            addStepOffAndBack(cell);
        }
    }

    private int sidesOut(int cell) {
        return passages.isTwoWay ? passages.sides(cell) : passages.sides(cell) & terrain.steps(cell);
    }

    private int intoRooms(int cell, int sides) {
        int found = 0;
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            found |= layout.isInRoom(passages.neighbour(cell, Bits.first(rest))) ? Integer.lowestOneBit(rest) : 0;
        }
        return found;
    }

    private void addCorridors(int from, int sides) {
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            int next = passages.neighbour(from, heading);
            if (layout.nodeAt(next) > 0) {
                if (terrain.needsTransition(from, heading)) {
                    addArc(from, heading, heading);
                } else {
                    addEdgeTo(next, passages.stepCost(from, heading), DIRECT);
                }
                continue;
            }
            int walk = hasUnitSteps ? walkInto[sideOfNode(from, heading)] : DIRECT;
            if (walk == DIRECT) {
                walkCorridor(from, heading);
            } else {
                addEdgeTo(walked.get(walk + 1), walked.get(walk), -walk);
            }
        }
    }

    private int sideOfNode(int cell, int heading) {
        return layout.nodeAt(cell) * terrain.neighbourhood().headings() + heading;
    }

    private void walkCorridor(int from, int firstHeading) {
        int walk = beginWalk(from);
        int cell = from;
        long cost = 0;
        int heading;
        int onward = 1 << firstHeading;
        do {
            heading = Integer.numberOfTrailingZeros(onward);
            cost += hasUnitSteps ? 1 : passages.stepCost(cell, heading);
            cell = passages.neighbour(cell, heading);
            walked.add(cell);
            onward = passages.onwardSides(cell, heading);
        } while (passages.leadsOneWay(cell, onward));
        if (hasUnitSteps) {
            walkInto[sideOfNode(cell, heading ^ 1)] = walk;
        }
        addEdgeTo(cell, cost, endWalk(walk));
    }

    private int beginWalk(int from) {
        walked.add(0);
        walked.add(from);
        return walked.size() - 2;
    }

    private int endWalk(int walk) {
        walked.set(walk, walked.size() - walk - 2);
        return walk;
    }

    /** No longer way back over floor alone is cheaper, since it too begins and ends with a step from or to the cell. */
    private void addStepOffAndBack(int cell) {
        long least = Digraph.FAR;
        int turningPoint = cell;
        for (int heading : Bits.indices(terrain.steps(cell))) {
            int next = passages.neighbour(cell, heading);
            long cost = passages.stepCost(cell, heading) + passages.stepCost(next, heading ^ 1);
            if (cost < least && !passages.isTerminal(next)) {
                least = cost;
                turningPoint = next;
            }
        }
        if (turningPoint != cell) {
            int walk = beginWalk(cell);
            walked.add(turningPoint);
            walked.add(cell);
            addEdgeTo(cell, least, endWalk(walk));
        }
    }

    private void addJumpsAndExit(int node, int cell) {
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            if (jumps.isForced(jump)) {
                continue;
            }
            // A channel's node leads back to this cell too, which is harmless only if entering it again changes
            // nothing.
            if (node != layout.nodeAt(cell) || !terrain.kind(cell).isIdempotent()) {
                addLandings(jumps.channel(jump), cell, jumps.cost(jump));
            } else {
                addEdge(layout.firstChannel + jumps.channel(jump), jumps.cost(jump), DIRECT);
            }
        }
        if (space.goal().needsExit() && space.isExit(cell)) {
            addEdge(LegGraph.END, 0, DIRECT);
        }
    }

    private void addLandings(int channel, int except, long cost) {
        for (int i = 0; i < jumps.landingCount(channel); i++) {
            int landing = jumps.landing(channel, i);
            if (landing != except) {
                addEdgeTo(landing, cost, DIRECT);
            }
        }
    }

    private void addEdgeTo(int cell, long cost, int walk) {
        if (!isShut[layout.nodeAt(cell)]) {
            addEdge(layout.nodeAt(cell), cost, walk);
        }
    }

    private void addEdge(int node, long cost, int walk) {
        builder.addEdge(node, cost);
        walkOfEdge.add(walk);
        headings.add(LegGraph.ENTERS);
    }

    private RoomSweep rooms() {
        if (sweep == null) {
            sweep = RoomSweep.quickestFor(passages, layout.regions(), memory);
        }
        return sweep;
    }

    @Override
    public Traced traced() {
        return new Traced(digraph, layout.stops, layout.terminals, layout.cellOfNode, headings);
    }

    @Override
    public int nodeAfter(Transition move) {
        return layout.nodeAt(move.cell(), move.refusedArc());
    }

    @Override
    public void unpack(int node, int edge, IntList entered) {
        int goal = layout.cell(digraph.to(edge));
        int walk = walkOfEdge.get(edge);
        if (walk == ACROSS_A_ROOM) {
            int from = layout.cell(node);
            rooms().sweep(from, intoRooms(from, sidesOut(from)), goal, (cell, cost) -> {});
            rooms().addWay(goal, entered);
        } else if (walk > 0) {
            entered.addAll(walked, walk + 2, walk + 2 + walked.get(walk));
        } else if (walk < 0) {
            int first = entered.size();
            entered.addAll(walked, 1 - walk, 1 - walk + walked.get(-walk));
            entered.reverseFrom(first);
        } else if (goal != LegGraph.NO_CELL) {
            entered.add(goal);
        }
    }
}
