package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Folds dead ends into the nodes that they hang from. The node then gives their keys, the walk there and back is paid
 * for in advance, and keys that come to lie together are one key. That can open doors, so it goes round again.
 *
 * <p>A leaf of the {@link PendantTrees} is folded if it has no door, and its keys are required and lie nowhere else,
 * and the route need not end there. Every route then walks there and back at some time. Doing so on first coming to its
 * parent costs the same, and holding keys sooner never hurts.
 *
 * <p>A route need not end at a key if it must go on to an exit or to a later key. Nor need it end in an <em>idle</em>
 * subtree, one with no door whose keys open nothing, if its parent has another that is at least as deep: both can wait
 * until last, and ending in the deeper saves more of the way back. None of this holds for a team.
 */
final class TreeFolding {
    /** Every table of distances has an entry for each node up to the last that gives a key, so no key moves past this node. */
    private static final int MOST_STOPS = 256;

    private static final int NONE = PendantTrees.NONE;

    private final LegGraph legs;
    private final Digraph graph;
    private final PendantTrees trees;
    private final Memory memory;

    // For each node, the last child that was folded into it; and for each of those, the one before.
    private final int[] lastFolded;
    private final int[] foldedBefore;

    private RelevantKeys keys;
    private long prepaid;

    TreeFolding(LegGraph legs, RelevantKeys keys, PendantTrees trees, Memory memory) {
        this.legs = legs;
        this.graph = legs.digraph();
        this.trees = trees;
        this.memory = memory;
        this.keys = keys;
        this.lastFolded = memory.ints(graph.nodes());
        this.foldedBefore = memory.ints(trees.size());
        Arrays.fill(lastFolded, NONE);
        boolean goesOn = legs.space().terrain().walkers() == 1 && trees.size() > 0;
        while (goesOn) {
            goesOn = this.keys.required != 0 && foldLeaves();
        }
    }

    /** Returns the keys and doors that are left. */
    RelevantKeys keys() {
        return keys;
    }

    /** Returns what every route pays for the walks into folded nodes. */
    long prepaid() {
        return prepaid;
    }

    private boolean foldLeaves() {
        int labelled = Math.max(keys.gives.length, Math.min(graph.nodes(), MOST_STOPS));
        long[] gives = Arrays.copyOf(keys.gives, labelled);
        long[] doors = Arrays.copyOf(keys.doors, labelled);
        long certain = keys.required & ~keys.repeated;
        long foldable = certain & (keys.endsAtExit ? -1L : ~keys.lastOf(keys.required) | inShallowIdleTrees(certain));
        boolean[] hasKeysBelow = new boolean[trees.size()];
        boolean hasFolded = false;
        for (int rank = 0; rank < trees.size(); rank++) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            long own = node < labelled ? gives[node] : 0;
            boolean mayFold = own != 0 && !hasKeysBelow[rank] && doors[node] == 0 && Bits.within(own, foldable);
            // A jump must not come back to where it began, so nothing is folded into a channel.
            if (mayFold && parent < MOST_STOPS && legs.cell(parent) != LegGraph.NO_CELL) {
                gives[parent] |= own;
                gives[node] = 0;
                fold(rank);
                hasFolded = true;
            } else if ((own != 0 || hasKeysBelow[rank]) && trees.rankOf(parent) != NONE) {
                hasKeysBelow[trees.rankOf(parent)] = true;
            }
        }
        memory.work(labelled);
        if (hasFolded) {
            long asked = mergeKeys(gives, doors, certain);
            keys = new RelevantKeys(new Landmarks(legs, doors, gives, memory), labelled, asked, keys.endsAtExit);
        }
        return hasFolded;
    }

    private void fold(int rank) {
        int node = trees.node(rank);
        int parent = trees.parent(rank);
        prepaid += graph.weight(graph.cheapestEdge(parent, node)) + graph.weight(trees.edgeUp(rank));
        foldedBefore[rank] = lastFolded[parent];
        lastFolded[parent] = rank;
    }

    /** Returns the keys of the idle subtrees that have an idle sibling at least as deep, other than the one kept. */
    private long inShallowIdleTrees(long certain) {
        long idle = certain;
        for (long door : keys.doors) {
            idle &= ~door;
        }
        // For each node: the keys below it, whether anything there is not idle, and its deepest idle subtree.
        long[] keysBelow = new long[graph.nodes()];
        boolean[] isBusy = new boolean[graph.nodes()];
        long[] deepestKeys = new long[graph.nodes()];
        long[] depths = new long[graph.nodes()];
        long shallow = 0;
        for (int rank = 0; rank < trees.size(); rank++) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            boolean isLabelled = node < keys.gives.length;
            long inside = keysBelow[node] | (isLabelled ? keys.gives[node] : 0);
            if (inside == 0) {
                continue;
            }
            keysBelow[parent] |= inside;
            long depth = depths[node] + graph.weight(trees.edgeUp(rank));
            if (isBusy[node] || !Bits.within(inside, idle) || (isLabelled && keys.doors[node] != 0)) {
                isBusy[parent] = true;
            } else if (depth >= depths[parent]) {
                shallow |= deepestKeys[parent];
                deepestKeys[parent] = inside;
                depths[parent] = depth;
            } else {
                shallow |= inside;
            }
        }
        return shallow;
    }

    /** Lets one key stand for all that lie only at its node, and returns the required keys that remain. */
    private long mergeKeys(long[] gives, long[] doors, long certain) {
        long[] standIns = new long[Long.SIZE];
        long merged = 0;
        for (int node = 0; node < gives.length; node++) {
            long together = gives[node] & certain;
            for (long rest = together & (together - 1); rest != 0; rest &= rest - 1) {
                standIns[Bits.first(rest)] = Long.lowestOneBit(together);
                merged |= Long.lowestOneBit(rest);
            }
            gives[node] &= ~merged;
        }
        for (int node = 0; node < doors.length; node++) {
            doors[node] = (doors[node] & ~merged) | Bits.union(standIns, doors[node] & merged);
        }
        return keys.required & ~merged;
    }

    /** Adds the cells of the walks into all that was folded into a node, unless it was visited before. */
    void addWalks(int node, BitSet visited, IntList cells) {
        if (lastFolded[node] != NONE && !visited.get(node)) {
            visited.set(node);
            addWalksUpTo(lastFolded[node], visited, cells);
        }
    }

    /** They come in the order of their folding, since the key of one may open the next. */
    private void addWalksUpTo(int rank, BitSet visited, IntList cells) {
        if (foldedBefore[rank] != NONE) {
            addWalksUpTo(foldedBefore[rank], visited, cells);
        }
        int parent = trees.parent(rank);
        int child = trees.node(rank);
        legs.unpack(parent, graph.cheapestEdge(parent, child), cells);
        addWalks(child, visited, cells);
        legs.unpack(child, trees.edgeUp(rank), cells);
    }
}
