package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.core.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * The side branches of a graph: the {@link PendantTrees} that hold a key, and their parts. Each hangs from one node, its
 * <em>junction</em>.
 *
 * <p>A junction counts only if leaving it costs something. Then a leg is always pruned in favour of one that turns off
 * strictly sooner, so legs cannot all prune each other.
 */
public final class SideBranches {
    /**
     * What lies past one corridor out of a junction.
     *
     * @param wayBack the most that it costs to come back from one of its keys that a route may end at
     */
    public record Branch(int junction, long junctionBit, long keys, long doors, long wayBack) {}

    /** The keys that a route may end at. */
    public final long mayBeLast;

    private final List<Branch> found = new ArrayList<>();
    private final long[] junctionAt;
    private long nextJunction = 1;

    SideBranches(KeyGraph map, PendantTrees trees, Budget budget) {
        RelevantKeys keys = map.keys;
        this.junctionAt = budget.longs(map.graph.nodes());
        // A choice may require an optional key, and then its plan may end there.
        this.mayBeLast = keys.endsAtExit ? 0 : keys.lastOf(keys.required) | (keys.all & ~keys.required);
        long[] keysPast = budget.longs(trees.size());
        long[] doorsPast = budget.longs(trees.size());
        long[] wayBack = budget.longs(trees.size());
        for (int rank = 0; rank < trees.size(); rank++) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            keysPast[rank] |= map.gives(node);
            doorsPast[rank] = map.needs(node) | (doorsPast[rank] & ~map.gives(node));
            wayBack[rank] += (keysPast[rank] & mayBeLast) == 0 ? 0 : map.graph.weight(trees.edgeUp(rank));
            int parentRank = trees.rankOf(parent);
            if (parentRank != PendantTrees.NONE) {
                keysPast[parentRank] |= keysPast[rank];
                doorsPast[parentRank] |= doorsPast[rank];
                wayBack[parentRank] = Math.max(wayBack[parentRank], wayBack[rank]);
            }
            boolean isMereDoor =
                    parentRank != PendantTrees.NONE && map.graph.degree(parent) == 2 && map.gives(parent) == 0;
            if (keysPast[rank] != 0 && !isMereDoor && map.costsToLeave(parent) && number(parent)) {
                found.add(new Branch(parent, junctionAt[parent], keysPast[rank], doorsPast[rank], wayBack[rank]));
            }
        }
    }

    /** Junctions past the last bit go without, which only prunes less. */
    private boolean number(int junction) {
        if (junctionAt[junction] == 0) {
            junctionAt[junction] = nextJunction;
            nextJunction <<= 1;
        }
        return junctionAt[junction] != 0;
    }

    /** Returns a node's bit if it is a junction, or else 0. */
    public long junctionAt(int node) {
        return junctionAt[node];
    }

    public Branch[] toArray() {
        return found.toArray(new Branch[0]);
    }
}
