package dev.keymaze.lab.check;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A level's {@linkplain LegGraph#sketch sketch}, and which of its links a walker can take back. Steps over floor change
 * nothing and can be undone, so for what can be reached it makes no difference where on a leg a lone walker stands.
 * The cells round each {@linkplain FickleCells fickle} one are marked too, so every other move ends on a node. Immutable.
 */
final class LevelGraph {
    /** The cell of a node that is not marked. It is on the border, so it has no rules and no walker stands there. */
    static final int NOWHERE = 0;

    final ItemRoles roles;
    final BitSet fickle;
    final LegGraph sketch;
    final Digraph links;
    private final Terrain terrain;
    private final BitSet risky = new BitSet();
    private final int[] origins;

    LevelGraph(StateSpace space, Memory memory) {
        this.terrain = space.terrain();
        this.roles = new ItemRoles(terrain);
        this.fickle = FickleCells.of(space, roles, memory);
        this.sketch = LegGraph.sketch(space, LegGraph.Keep.EVERY_SPECIAL_CELL, cellsToMark(), memory);
        this.links = sketch.digraph();
        this.origins = memory.ints(links.firstEdge(links.nodes()));
        BitSet afterFickle = new BitSet();
        for (int node = 0; node < links.nodes(); node++) {
            int cell = cell(node);
            Arrays.fill(origins, links.firstEdge(node), links.endEdge(node), cell);
            // A channel of jumps is numbered after the marked nodes, and passes the risk on to its landings.
            if (fickle.get(cell) || (cell == NOWHERE && afterFickle.get(node))) {
                for (int link = links.firstEdge(node); link < links.endEdge(node); link++) {
                    afterFickle.set(links.to(link));
                    risky.set(cell(links.to(link)));
                }
            }
            if (fickle.get(cell) || !terrain.trades(cell).isEmpty()) {
                risky.set(cell);
            }
        }
        risky.clear(NOWHERE);
    }

    private int[] cellsToMark() {
        BitSet cells = (BitSet) fickle.clone();
        int[] offsets = terrain.grid().offsets();
        for (int cell : Ints.concat(fickle.stream().toArray(), terrain.specialCells())) {
            // A walker who is tried with fewer items may find that the lock it stands on would not let it back.
            if (fickle.get(cell)
                    || (!canTurnBack() && terrain.trades(cell).stream().anyMatch(trade -> trade.change() == 0))) {
                // Where a slide ends depends on the side that it was entered by.
                int headings = terrain.steps(cell) | (terrain.facts().hasSlides() ? terrain.stepsInto(cell) : 0);
                for (int heading : Bits.indices(headings)) {
                    cells.set(cell + offsets[heading]);
                }
            }
        }
        return cells.stream().toArray();
    }

    /** Returns a state's flags with the walkers who wait set down on the border, where they are in nobody's way. */
    static long alone(StateSpace space, long flags) {
        long parked = flags;
        for (int walker = 1, last = space.terrain().walkers() - 2; walker <= last + 1; walker++) {
            parked = space.handOver(NOWHERE, space.waiting(parked, last), parked);
        }
        return parked;
    }

    /** Returns whether every move can be undone, except that a lock stays open and its price spent. */
    boolean canTurnBack() {
        return fickle.isEmpty();
    }

    /** Returns whether some move that ends on a cell may be beyond undoing. */
    boolean isRisky(int cell) {
        return risky.get(cell);
    }

    /** Returns the node of a walker who stands on a marked cell. */
    int nodeAt(int cell) {
        return sketch.landingNodeAt(cell);
    }

    /** Returns a marked node's cell, or else {@link #NOWHERE}. */
    int cell(int node) {
        return node > LegGraph.END && node < sketch.marked() ? sketch.cell(node) : NOWHERE;
    }

    /** Returns the marked cell that a link leaves, or else {@link #NOWHERE}. */
    int origin(int link) {
        return origins[link];
    }

    /** Lists the move along a link to a marked node, if the rules allow it. */
    Moves follow(int link, long flags, Moves moves) {
        int from = origins[link];
        int to = cell(links.to(link));
        if (from == NOWHERE || !isStepWithRules(from, to)) {
            return moves.jumpOnto(to, flags);
        }
        Grid grid = terrain.grid();
        return moves.stepFrom(
                from, flags, Neighbourhood.heading(grid.row(to) - grid.row(from), grid.column(to) - grid.column(from)));
    }

    /** Returns whether there is more to a link than entering its cell. Such a link is a single step. */
    private boolean isStepWithRules(int from, int to) {
        return terrain.teleports().landingFrom(to) != Teleports.NONE
                || ((terrain.facts().hasSlides() || terrain.facts().hasStepRules())
                        && (terrain.trait(from) == Terrain.SPECIAL || terrain.trait(to) == Terrain.SPECIAL));
    }
}
