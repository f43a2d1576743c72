package dev.keymaze.graph;

import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A maze as a graph of its special cells and the legs between them. Every rule acts at a special cell, and a leg
 * crosses only floor, so it costs the same in any state. A search over (node, state) by {@link LegMoves} is thus exact.
 *
 * <p>Nodes come in this order: {@link #SOURCE}, {@link #END}, the cells that give a useful flag, the other
 * <em>terminals</em> (the cells with a rule, the starts and the exits), the {@linkplain #source sources} of other
 * walkers, a node for each channel of jumps, and then the floor. An edge's cost includes entering the cell that it
 * leads to. Whether that is allowed is for the caller to ask.
 *
 * <p>A {@linkplain #sketch sketch} keeps only what can be reached: each region of floor is one node. In a
 * {@linkplain #measured measured} graph a corridor is one edge, an open room has an edge between each two cells on its
 * rim, and any other floor has a node at each fork.
 *
 * <p>A cell on which a move is forced on, as on ice or a teleport, has a node for standing there, and one more for each
 * arc by which a move can be forced on. Such a node has a {@link #FORCED} edge, and its other edges only if some state
 * may be unable to follow that one. An edge costs the least that it can in any state. So every play is a path in the
 * graph at no greater cost, whatever the rules, and what is out of reach in the graph is out of reach in the maze.
 */
public final class LegGraph {
    /** Where every route begins: standing on the start, which is not entering it. No edge leads here. */
    public static final int SOURCE = 0;

    /** Every exit has a free edge to this node, if the goal asks for an exit. No edge leaves it. */
    public static final int END = 1;

    /** What {@link #cell} returns for the end, a channel or a region. */
    public static final int NO_CELL = -1;

    /** As a {@link #heading}: the edge does nothing but enter the cell that it leads to, at its fixed cost. */
    public static final int ENTERS = -1;

    /** As a {@link #heading}: the edge is a later part of a move, and never a move of its own. */
    public static final int FORCED = -2;

    /** Which special cells a graph must have. */
    public enum Keep {
        /** All, which suits any rules. Each has an edge to itself, for the cheapest step off it and straight back. */
        EVERY_SPECIAL_CELL,

        /** Those on the way to a useful key or an exit. This is sound only where more keys can only help. */
        USEFUL_KEYS;

        private static final Set<RuleKind> KEYS_ALONE = EnumSet.of(
                RuleKind.COSTS,
                RuleKind.KEYS,
                RuleKind.ONE_WAYS,
                RuleKind.JUMPS,
                RuleKind.TELEPORTS,
                RuleKind.SLIDES,
                RuleKind.TIME,
                RuleKind.TURNS,
                RuleKind.DIAGONALS);

        /** Returns the one that keeps least and is sound for a maze. */
        public static Keep leastFor(StateSpace space) {
            boolean isKeysAlone =
                    space.facts().hasOnly(KEYS_ALONE) && !space.facts().openingCanHurt() && !mayEndOnIce(space);
            return isKeysAlone ? USEFUL_KEYS : EVERY_SPECIAL_CELL;
        }

        /** A path of the graph may end at its last key, but a slide over that key goes on, at a cost. */
        private static boolean mayEndOnIce(StateSpace space) {
            CompiledTerrain terrain = CompiledTerrain.of(space);
            return !space.goal().needsExit()
                    && space.facts().has(RuleKind.SLIDES)
                    && Arrays.stream(terrain.specialCells())
                            .anyMatch(cell -> terrain.sets(cell) != 0 && terrain.onwardArcs(cell) != 0);
        }
    }

    final NodeLayout layout;
    private final Tracing legs;
    private final Tracing.Traced traced;
    private final Digraph digraph;

    /** Maps each edge to its number among those that were traced. */
    private final IntUnaryOperator tracedEdge;

    private LegGraph(NodeLayout layout, Tracing legs) {
        this.layout = layout;
        this.legs = legs;
        this.traced = legs.traced();
        this.digraph = traced.digraph();
        this.tracedEdge = edge -> edge;
    }

    private LegGraph(NodeLayout layout, IntPredicate kept, Memory memory) {
        this(layout, new LegTracer(layout, kept, memory));
    }

    private LegGraph(LegGraph whole, Digraph part, IntList edges) {
        this.layout = whole.layout;
        this.legs = whole.legs;
        this.traced = whole.traced;
        this.digraph = part;
        this.tracedEdge = edge -> whole.tracedEdge.applyAsInt(edges.get(edge));
    }

    /** Returns a graph whose costs mean nothing, in time linear in the cells. It is enough for {@link Landmarks}. */
    public static LegGraph sketch(StateSpace space, Keep keep, Memory memory) {
        return sketch(space, keep, new int[0], memory);
    }

    /** The same, with some more terminals, so that each has a node. */
    public static LegGraph sketch(StateSpace space, Keep keep, int[] moreTerminals, Memory memory) {
        Passages passages = new Passages(space, keep, moreTerminals, memory);
        return new LegGraph(new NodeLayout(passages, memory), node -> true, memory);
    }

    /**
     * Returns the graph of the same map whose nodes are {@linkplain PlaceTracer places} if the map has modes, and otherwise
     * this one. It serves as its own sketch. On such a map any other graph is only a relaxation, in which no cell is ever unsafe
     * and turns are free.
     */
    public LegGraph withModes(Memory memory) {
        return space().facts().hasModes()
                ? new LegGraph(layout, new PlaceTracer(space(), usefulFlags(), memory))
                : this;
    }

    /**
     * Returns this sketch with true costs, which takes a sweep of each room for each cell on its rim. The nodes before
     * the floor keep their numbers.
     *
     * @param reachable the nodes of the sketch that a play may enter; the others get no edges
     */
    public LegGraph measured(IntPredicate reachable, Memory memory) {
        if (legs instanceof PlaceTracer) {
            return IntStream.range(END + 1, terminals()).allMatch(reachable)
                    ? this
                    : keeping((node, edge) -> reachable.test(node) && reachable.test(digraph.to(edge)), memory);
        } else if (layout.hasRegionNodes()) {
            NodeLayout detailed = new NodeLayout(layout, reachable, memory);
            return new LegGraph(detailed, node -> node >= detailed.firstFloor || reachable.test(node), memory);
        }
        for (int node = END + 1; node < layout.firstFloor; node++) {
            if (!reachable.test(node)) {
                return new LegGraph(layout, reachable, memory);
            }
        }
        return this;
    }

    /** Returns this graph with only those edges that pass a test, given the node and the edge. */
    public LegGraph keeping(BiPredicate<Integer, Integer> isKept, Memory memory) {
        Digraph.Builder part = new Digraph.Builder(digraph.nodes(), memory);
        IntList edges = new IntList(memory);
        for (int node = 0; node < digraph.nodes(); node++) {
            for (int edge = digraph.firstEdge(node); edge < digraph.endEdge(node); edge++) {
                if (isKept.test(node, edge)) {
                    part.addEdge(digraph.to(edge), digraph.weight(edge));
                    edges.add(edge);
                }
            }
            part.endNode();
        }
        memory.work(digraph.nodes());
        return new LegGraph(this, part.build(digraph.unit()), edges);
    }

    /** Returns the space that this is a graph of. */
    public StateSpace space() {
        return layout.passages.space;
    }

    /** Returns the nodes and edges. */
    public Digraph digraph() {
        return digraph;
    }

    /** Returns the number of nodes up to the last that gives a useful flag. */
    public int stops() {
        return traced.stops();
    }

    /** Returns the number of nodes up to the last terminal. No rule acts at any later node. */
    public int terminals() {
        return traced.terminals();
    }

    /** Returns a node's cell, or {@link #NO_CELL}. */
    public int cell(int node) {
        return traced.cells().get(node);
    }

    /** Returns the node where a walker begins, by its index in {@link StateSpace#starts}. No edge leads there. */
    public int source(int walker) {
        return walker == 0 ? SOURCE : terminals() + walker - 1;
    }

    /**
     * Returns the heading of an edge that is a single step whose outcome only a {@link Transition} can tell, because it
     * is forced on or its cost depends on the state. For any other edge it returns {@link #ENTERS} or {@link #FORCED}.
     */
    public int heading(int edge) {
        return traced.headings().get(tracedEdge.applyAsInt(edge));
    }

    /** Returns the node that a move ends on, which must be at a terminal. */
    public int nodeAfter(Transition move) {
        return legs.nodeAfter(move);
    }

    /** Returns the flags of a state as they are at a node, which may have a mode of its own. */
    public long withModeOf(int node, long flags) {
        return legs.withModeOf(node, flags);
    }

    /** Returns all the nodes of a terminal. */
    public IntStream nodesAt(int cell) {
        return IntStream.iterate(nodeAt(cell), node -> node < terminals() && cell(node) == cell, node -> node + 1);
    }

    /** Returns the node for standing on a terminal, which is where a jump onto it leads. Not for a graph with modes. */
    public int nodeAt(int cell) {
        return layout.nodeAt(cell);
    }

    /** Returns the flags that never go off, that the walker does not start with, and that may be of use. */
    public long usefulFlags() {
        return layout.passages.usefulFlags;
    }

    long flagsToGain() {
        return layout.passages.flagsToGain;
    }

    /** Adds the cells that a walker enters along an edge out of a node. For one thread, and not for a sketch. */
    public void unpack(int node, int edge, IntList entered) {
        legs.unpack(node, tracedEdge.applyAsInt(edge), entered);
    }
}
