package dev.keymaze.core.analysis;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges between the nodes of a {@link NodeLayout}, and the cells along each. A corridor is one edge, since
 * turning round in it leads only back to where it was entered. Nothing happens in a room, so the cheapest way across
 * it between each two cells on its rim keeps every distance.
 */
final class LegTracer {
    final Digraph digraph;

    private final NodeLayout layout;
    private final Passages passages;
    private final StateSpace space;
    private final Jumps jumps;
    private final boolean isTwoWay;
    private final boolean hasUnitSteps;
    private final IntPredicate kept;
    private final Memory memory;
    private final Digraph.Builder builder;

    /** The cells entered along each edge, one edge after another. An edge across a room lists none. */
    private final IntList walked;

    private final IntList endOfWalk;
    private @Nullable RoomSweep sweep;

    LegTracer(NodeLayout layout, IntPredicate kept, Memory memory) {
        this.layout = layout;
        this.passages = layout.passages;
        this.space = passages.space;
        this.jumps = passages.terrain.jumps();
        this.isTwoWay = !space.facts().hasOneWays() && !space.facts().hasStepRules();
        this.hasUnitSteps =
                passages.hasPlainCosts && passages.terrain.neighbourhood().unit() == 1;
        this.kept = kept;
        this.memory = memory;
        this.builder = new Digraph.Builder(layout.count(), memory);
        this.walked = new IntList(memory);
        this.endOfWalk = new IntList(memory);
        endOfWalk.add(0);
        for (int node = 0; node < layout.count(); node++) {
            if (node != LegGraph.END && kept.test(node)) {
                connect(node, layout.cell(node));
            }
            builder.endNode();
            memory.work(4);
        }
        this.digraph = builder.build(passages.terrain.neighbourhood().unit());
    }

    private void connect(int node, int cell) {
        if (node < layout.firstChannel) {
            // With only keys and doors, a landing that is open once is open always.
            if (!addTeleport(node) || passages.keep == LegGraph.Keep.EVERY_SPECIAL_CELL) {
                addSteps(cell);
                addJumpsAndExit(node, cell);
            }
        } else if (node < layout.firstFloor) {
            addLandings(node - layout.firstChannel, LegGraph.NO_CELL, 0);
        } else if (cell == LegGraph.NO_CELL) {
            layout.regions().forEachOnRim(node - layout.firstFloor, rimCell -> addEdgeTo(rimCell, 0));
        } else {
            addCorridors(cell, passages.sides(cell));
        }
    }

    private boolean addTeleport(int node) {
        int landing = layout.landingFrom(node);
        return landing != Teleports.NONE && addLanding(landing, 0);
    }

    private void addSteps(int cell) {
        int sides = sidesOut(cell);
        int intoRooms = intoRooms(cell, sides);
        addCorridors(cell, sides & ~intoRooms);
        if (layout.hasRegionNodes()) {
            for (int rest = intoRooms; rest != 0; rest &= rest - 1) {
                int region = layout.regions().regionOf(passages.neighbour(cell, Bits.first(rest)));
                addEdge(layout.firstFloor + region, 0);
            }
        } else if (intoRooms != 0) {
            rooms().sweep(cell, intoRooms, RoomSweep.NOWHERE, this::addEdgeTo);
        }
        if (passages.keep == LegGraph.Keep.EVERY_SPECIAL_CELL && passages.terrain.trait(cell) == Terrain.SPECIAL) {
            addStepOffAndBack(cell);
        }
    }

    private int sidesOut(int cell) {
        return isTwoWay ? passages.sides(cell) : passages.sides(cell) & passages.terrain.steps(cell);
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
            int start = walked.size();
            int cell = from;
            long cost = 0;
            int onward = Integer.lowestOneBit(rest);
            do {
                int heading = Integer.numberOfTrailingZeros(onward);
                cost += hasUnitSteps ? 1 : passages.stepCost(cell, heading);
                cell = passages.neighbour(cell, heading);
                walked.add(cell);
                onward = passages.onwardSides(cell, heading);
            } while (Passages.isSingleSide(onward));
            if (!addEdgeTo(cell, cost)) {
                walked.truncate(start);
            }
        }
    }

    /** No longer way back over floor alone is cheaper, since it too begins and ends with a step from or to the cell. */
    private void addStepOffAndBack(int cell) {
        long least = Digraph.FAR;
        int turningPoint = cell;
        for (int heading : Bits.indices(passages.terrain.steps(cell))) {
            int next = passages.neighbour(cell, heading);
            long cost = passages.stepCost(cell, heading) + passages.stepCost(next, heading ^ 1);
            if (cost < least && !passages.isMarked(next)) {
                least = cost;
                turningPoint = next;
            }
        }
        if (turningPoint != cell && mayEnter(cell, layout.nodeAt(cell))) {
            walked.add(turningPoint);
            walked.add(cell);
            addEdge(layout.nodeAt(cell), least);
        }
    }

    private void addJumpsAndExit(int node, int cell) {
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            if (node == LegGraph.SOURCE || node >= layout.marked) {
                // Through the channel it could land on the start itself, and so gain what only entering gives.
                addLandings(jumps.channel(jump), cell, jumps.cost(jump));
            } else {
                addEdge(layout.firstChannel + jumps.channel(jump), jumps.cost(jump));
            }
        }
        if (space.goal().needsExit() && space.isExit(cell)) {
            addEdge(LegGraph.END, 0);
        }
    }

    private void addLandings(int channel, int except, long cost) {
        for (int i = 0; i < jumps.landingCount(channel); i++) {
            int landing = jumps.landing(channel, i);
            if (landing != except) {
                addLanding(landing, cost);
            }
        }
    }

    private boolean addLanding(int landing, long cost) {
        int node = layout.landingNodeAt(landing);
        boolean isOpen = mayEnter(landing, node);
        if (isOpen) {
            walked.add(landing);
            addEdge(node, cost);
        }
        return isOpen;
    }

    /** The starts, exits and landings are nodes even if they are blocked. */
    private boolean mayEnter(int cell, int node) {
        return passages.terrain.trait(cell) != Terrain.BLOCKED && kept.test(node);
    }

    private boolean addEdgeTo(int cell, long cost) {
        boolean isOpen = mayEnter(cell, layout.nodeAt(cell));
        if (isOpen) {
            addEdge(layout.nodeAt(cell), cost);
        }
        return isOpen;
    }

    private void addEdge(int node, long cost) {
        builder.addEdge(node, cost);
        endOfWalk.add(walked.size());
    }

    private RoomSweep rooms() {
        if (sweep == null) {
            sweep = RoomSweep.quickestFor(passages, layout.regions(), memory);
        }
        return sweep;
    }

    void unpack(int node, int edge, IntList entered) {
        int goal = layout.cell(digraph.to(edge));
        entered.addAll(walked, endOfWalk.get(edge), endOfWalk.get(edge + 1));
        if (endOfWalk.get(edge) == endOfWalk.get(edge + 1) && goal != LegGraph.NO_CELL) {
            int from = layout.cell(node);
            rooms().sweep(from, intoRooms(from, sidesOut(from)), goal, (cell, cost) -> {});
            rooms().addWay(goal, entered);
        }
    }
}
