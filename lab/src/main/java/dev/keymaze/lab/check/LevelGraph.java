package dev.keymaze.lab.check;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import java.util.BitSet;

/**
 * A level's {@linkplain LegGraph#sketch sketch}, with its floor contracted. A <em>place</em> is an exit, a cell
 * with rules, a channel of jumps, or all the floor between those. Steps over floor change nothing and can be undone, so
 * for what can be reached it makes no difference where in a place a lone walker stands. Immutable.
 *
 * <pre>
 *   . . # . .      1 1 # 4 4
 *   &#64; a A . $      1 2 3 4 5
 * </pre>
 */
final class LevelGraph {
    /** The cell of what has none, or several. It is on the border, so it has no rules and no walker stands there. */
    static final int NOWHERE = 0;

    final ItemRoles roles;
    final FickleCells fickle;
    final LegGraph sketch;

    /** The weight of a link is the number of locks that spend something where it leads. */
    final Digraph links;

    private final StateSpace space;
    private final Terrain terrain;
    private final int[] placeOfNode;
    private final IntList cellOfPlace;
    private final BitSet risky = new BitSet();

    // For each link, the cells that it leaves and enters.
    private final IntList origins;
    private final IntList targets;

    LevelGraph(StateSpace space, Memory memory) {
        this.space = space;
        this.terrain = space.terrain();
        this.roles = new ItemRoles(terrain);
        this.fickle = new FickleCells(space, roles, memory);
        this.sketch = LegGraph.sketch(space, LegGraph.Keep.EVERY_SPECIAL_CELL, fickle.withNeighbours(), memory);
        this.placeOfNode = memory.ints(sketch.digraph().nodes());
        this.cellOfPlace = new IntList(memory);
        this.origins = new IntList(memory);
        this.targets = new IntList(memory);
        this.links = link(numberPlaces(memory), memory);
    }

    /** Returns the sketch's nodes, place by place. The source and the end keep their numbers. */
    private IntList numberPlaces(Memory memory) {
        Digraph legs = sketch.digraph();
        IntList nodes = new IntList(memory);
        for (int first = 0; first < legs.nodes(); first++) {
            if (placeOfNode[first] == 0) {
                placeOfNode[first] = cellOfPlace.size();
                cellOfPlace.add(isFloor(first) ? NOWHERE : markedCell(first));
                nodes.add(first);
                for (int i = nodes.size() - 1; i < nodes.size() && isFloor(first); i++) {
                    for (int leg = legs.firstEdge(nodes.get(i)); leg < legs.endEdge(nodes.get(i)); leg++) {
                        if (placeOfNode[legs.to(leg)] == 0 && isFloor(legs.to(leg))) {
                            placeOfNode[legs.to(leg)] = placeOfNode[first];
                            nodes.add(legs.to(leg));
                        }
                    }
                }
            }
        }
        return nodes;
    }

    /** A channel counts as floor, since it leads to none. */
    private boolean isFloor(int node) {
        int cell = markedCell(node);
        return cell == NOWHERE
                ? node >= sketch.marked() + terrain.walkers() - 1
                : terrain.trait(cell) != Terrain.SPECIAL
                        && terrain.trait(cell) != Terrain.BLOCKED
                        && !fickle.has(cell)
                        && !space.isExit(cell);
    }

    private Digraph link(IntList nodes, Memory memory) {
        Digraph legs = sketch.digraph();
        Digraph.Builder builder = new Digraph.Builder(cellOfPlace.size(), memory);
        int[] lastLinkedFrom = memory.ints(cellOfPlace.size());
        BitSet afterFickle = new BitSet();
        for (int place = 0, i = 0; place < cellOfPlace.size(); place++) {
            for (; i < nodes.size() && placeOfNode[nodes.get(i)] == place; i++) {
                int node = nodes.get(i);
                int from = markedCell(node);
                // A channel comes after the marked nodes, and passes the risk of a jump on to its landings.
                boolean isRisky = from == NOWHERE ? afterFickle.get(node) : fickle.has(from);
                for (int leg = legs.firstEdge(node); leg < legs.endEdge(node); leg++) {
                    int to = markedCell(legs.to(leg));
                    int next = placeOfNode[legs.to(leg)];
                    if (isRisky) {
                        afterFickle.set(legs.to(leg));
                    }
                    boolean isStep = isStepWithRules(from, to);
                    if (next != place && (isStep || lastLinkedFrom[next] != place)) {
                        lastLinkedFrom[next] = place;
                        builder.addEdge(next, roles.spendingLocksAt(to));
                        origins.add(isStep ? from : cell(place));
                        targets.add(isStep ? to : cell(next));
                    }
                }
                memory.work(1 + legs.degree(node));
            }
            builder.endNode();
        }
        afterFickle.stream().map(this::markedCell).forEach(risky::set);
        risky.clear(NOWHERE);
        return builder.build();
    }

    /** Returns whether there is more to a leg than entering its cell. Such a leg is a single step. */
    private boolean isStepWithRules(int from, int to) {
        return from != NOWHERE
                && to != NOWHERE
                && (terrain.teleports().landingFrom(to) != Teleports.NONE
                        || ((terrain.facts().hasSlides() || terrain.facts().hasStepRules())
                                && (terrain.trait(from) == Terrain.SPECIAL || terrain.trait(to) == Terrain.SPECIAL)));
    }

    /** Returns whether every move can be undone, except that a lock stays open and its price spent. */
    boolean canTurnBack() {
        return fickle.isEmpty();
    }

    /** Returns whether some move that ends on a cell may be beyond undoing. */
    boolean isRisky(int cell) {
        return risky.get(cell) || fickle.has(cell) || roles.spendingLocksAt(cell) > 0;
    }

    /** Returns whether a cell has a place, as every cell with a rule does that can be entered. */
    boolean isMarked(int cell) {
        return markedCell(sketch.nodeAt(cell)) != NOWHERE;
    }

    /** Returns the cell of a node of the sketch if it is marked, or else {@link #NOWHERE}. */
    int markedCell(int node) {
        return node > LegGraph.END && node < sketch.marked() ? sketch.cell(node) : NOWHERE;
    }

    /** Returns the place of a walker who stands on a marked cell, as after any move that may be beyond undoing. */
    int placeOf(int cell) {
        return placeOfNode[sketch.landingNodeAt(cell)];
    }

    int cell(int place) {
        return cellOfPlace.get(place);
    }

    int origin(int link) {
        return origins.get(link);
    }

    /** Returns the cell that a link enters, or {@link #NOWHERE} if no rule bears on the link. */
    int target(int link) {
        return targets.get(link);
    }

    /** Lists the move along a link that has a target, if the rules allow it. */
    Moves follow(int link, long flags, Moves moves) {
        int from = origin(link);
        int to = target(link);
        if (!isStepWithRules(from, to)) {
            return moves.jumpOnto(to, flags);
        }
        Grid grid = terrain.grid();
        return moves.stepFrom(
                from, flags, Neighbourhood.heading(grid.row(to) - grid.row(from), grid.column(to) - grid.column(from)));
    }
}
