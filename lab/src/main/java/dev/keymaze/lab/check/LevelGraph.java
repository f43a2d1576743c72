package dev.keymaze.lab.check;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A level's {@linkplain LegGraph#sketch sketch}, with its floor contracted. Its nodes are <em>places</em>, and its edges
 * are <em>links</em>. A place is an exit, a cell with rules, a channel of jumps, or all the floor between those. Steps
 * over floor change nothing and can be undone, so for what can be reached it makes no difference where in a place a lone
 * walker stands. Immutable.
 *
 * <pre>
 *   . . # . .      1 1 # 4 4
 *   &#64; a A . $      1 2 3 4 5
 * </pre>
 */
final class LevelGraph {
    /** Stands for no cell, or for several. It is on the border, so it has no rules and no walker stands there. */
    static final int NOWHERE = 0;

    /** In place of a mark: no flags and no mark make the place as good as floor. */
    static final int NEVER_SPENT = Trade.NO_MARK - 1;

    /** The heading of a link that does no more than enter its target. */
    private static final int ANY_HEADING = -1;

    final BitSet irreversible;
    final BitSet everUnsafe;
    final LocalPeriods periods;
    final LegGraph sketch;

    /** The weight of a link is the number of locks that spend something where it leads. */
    final Digraph links;

    // For each place: the flags and the mark with which entering it is sure to be allowed and to change nothing.
    final long[] spentFlags;
    final int[] spentMarks;

    private final StateSpace space;
    private final Terrain terrain;
    private final int[] placeOfNode;
    private final IntList cellOfPlace;

    // For each link: the cell that it leaves, the cell that it enters, and the heading of its step.
    private final IntList origins;
    private final IntList targets;
    private final IntList headings;

    LevelGraph(StateSpace space, Memory memory) {
        this.space = space;
        this.terrain = space.terrain();
        this.everUnsafe = CompiledTerrain.of(space).dangers().everUnsafe(memory);
        this.irreversible = IrreversibleCells.of(space, everUnsafe, memory);
        this.periods = new LocalPeriods(CompiledTerrain.of(space), irreversible, memory);
        this.sketch = LegGraph.sketch(space, LegGraph.Keep.EVERY_SPECIAL_CELL, endsOfIrreversibleSteps(), memory);
        this.placeOfNode = memory.ints(sketch.digraph().nodes());
        this.cellOfPlace = new IntList(memory);
        this.origins = new IntList(memory);
        this.targets = new IntList(memory);
        this.headings = new IntList(memory);
        this.links = link(numberPlaces(memory), memory);
        this.spentFlags = memory.longs(links.nodes());
        this.spentMarks = memory.ints(links.nodes());
        Arrays.setAll(spentFlags, place -> terrain.needs(cell(place)) | terrain.sets(cell(place)));
        Arrays.setAll(spentMarks, place -> spentMark(cell(place)));
    }

    private int spentMark(int cell) {
        List<Trade> trades = terrain.trades(cell);
        boolean isSimple = !irreversible.get(cell)
                && !space.isExit(cell)
                && terrain.trait(cell) != Terrain.BLOCKED
                && terrain.forbids(cell) == 0
                && (trades.isEmpty()
                        || (trades.size() == 1 && trades.get(0).action().happensOnce()));
        return !isSimple
                ? NEVER_SPENT
                : trades.isEmpty() ? Trade.NO_MARK : trades.get(0).mark();
    }

    /** A search of areas stops on these cells, so each needs a node. */
    private int[] endsOfIrreversibleSteps() {
        BitSet origins = (BitSet) irreversible.clone();
        for (int cell : canTurnBack() ? new int[0] : terrain.specialCells()) {
            // A walker who is tried with fewer items may stand on a lock that would not let it back.
            if (terrain.trades(cell).stream().anyMatch(trade -> trade.change() == 0)) {
                origins.set(cell);
            }
        }
        BitSet ends = (BitSet) irreversible.clone();
        int[] offsets = terrain.grid().offsets();
        origins.stream().forEach(cell -> {
            // A move that carries on may end differently for each side that it came in by.
            int sides = terrain.steps(cell)
                    | (space.facts().hasLongMoves() ? CompiledTerrain.of(space).stepsInto(cell) : 0);
            for (int heading : Bits.indices(sides)) {
                ends.set(cell + offsets[heading]);
            }
        });
        if (CompiledTerrain.of(space).flagTable().timed() != 0) { // While a timer runs, no step can be taken back.
            CompiledTerrain.of(space).openCells().forEach(ends::set);
        }
        return ends.stream().toArray();
    }

    /** Returns the sketch's nodes, place by place. The source and the end keep their numbers. */
    private IntList numberPlaces(Memory memory) {
        Digraph legs = sketch.digraph();
        IntList nodes = new IntList(memory);
        for (int first = 0; first < legs.nodes(); first++) {
            if (placeOfNode[first] == 0) {
                placeOfNode[first] = cellOfPlace.size();
                cellOfPlace.add(isFloor(first) ? NOWHERE : terminalCell(first));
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

    /** A channel counts as floor. It leads only to cells with rules, so it stays a place of its own. */
    private boolean isFloor(int node) {
        int cell = terminalCell(node);
        return cell == NOWHERE
                ? node >= sketch.terminals() + terrain.walkers() - 1
                : !CompiledTerrain.of(space).kind(cell).hasRules()
                        && terrain.trait(cell) != Terrain.BLOCKED
                        && !irreversible.get(cell)
                        && !space.isExit(cell);
    }

    /** Of the legs between two places that do no more than enter their target, one stands for all. */
    private Digraph link(IntList nodes, Memory memory) {
        Digraph legs = sketch.digraph();
        Digraph.Builder builder = new Digraph.Builder(cellOfPlace.size(), memory);
        int[] lastLinkedFrom = memory.ints(cellOfPlace.size());
        for (int place = 0, i = 0; place < cellOfPlace.size(); place++) {
            for (; i < nodes.size() && placeOfNode[nodes.get(i)] == place; i++) {
                int node = nodes.get(i);
                for (int leg = legs.firstEdge(node); leg < legs.endEdge(node); leg++) {
                    int next = placeOfNode[legs.to(leg)];
                    int to = terminalCell(legs.to(leg));
                    int heading = terminalCell(node) == NOWHERE || sketch.heading(leg) < 0
                            ? ANY_HEADING
                            : sketch.heading(leg);
                    if (next != place && (heading != ANY_HEADING || lastLinkedFrom[next] != place)) {
                        lastLinkedFrom[next] = place;
                        builder.addEdge(
                                next,
                                terrain.trades(to).stream()
                                        .filter(trade -> trade.change() < 0)
                                        .count());
                        origins.add(heading == ANY_HEADING ? cell(place) : terminalCell(node));
                        targets.add(heading == ANY_HEADING ? cell(next) : to);
                        headings.add(heading);
                    }
                }
                memory.work(1 + legs.degree(node));
            }
            builder.endNode();
        }
        return builder.build();
    }

    /**
     * Visits the cells that the legs out of a node of the sketch lead to, directly or through a node that has no cell.
     *
     * @param followed the nodes with no cell that need not be gone through again, such as a channel of many portals
     */
    void forEachSuccessor(int node, BitSet followed, IntConsumer visitor) {
        Digraph legs = sketch.digraph();
        for (int leg = legs.firstEdge(node); leg < legs.endEdge(node); leg++) {
            int next = legs.to(leg);
            if (sketch.cell(next) != LegGraph.NO_CELL) {
                visitor.accept(sketch.cell(next));
            } else if (!followed.get(next)) {
                followed.set(next);
                forEachSuccessor(next, followed, visitor);
            }
        }
    }

    /** Returns whether the walker can take every move back, except that a lock stays open and its price spent. */
    boolean canTurnBack() {
        return irreversible.isEmpty();
    }

    /** Returns whether a cell has a place. Each cell with a rule has one, unless it is blocked. */
    boolean isTerminal(int cell) {
        return terminalCell(sketch.nodeAt(cell)) != NOWHERE;
    }

    /** Returns the cell of a node of the sketch if it is a terminal, or else {@link #NOWHERE}. */
    int terminalCell(int node) {
        return node > LegGraph.END && node < sketch.terminals() ? sketch.cell(node) : NOWHERE;
    }

    /** Returns the place of a walker who stands on a terminal, as it does after any irreversible move. */
    int placeOf(int cell) {
        return placeOfNode[sketch.nodeAt(cell)];
    }

    int placeOfNode(int node) {
        return placeOfNode[node];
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

    /** Returns whether a link does no more than enter its target. */
    boolean isPlain(int link) {
        return headings.get(link) == ANY_HEADING;
    }

    /** Makes the move along a link that has a target, and returns whether the rules allow it. */
    boolean follow(int link, long flags, Transition move) {
        int heading = headings.get(link);
        return heading == ANY_HEADING ? move.jump(target(link), flags, 0) : move.step(origin(link), flags, heading);
    }
}
