package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rule that a walker does not pass a side branch that it could clear now.
 *
 * <p>A side branch is one of the {@link PendantTrees}, or a part of one. It hangs from one node, its junction. It is <em>due</em> if its
 * doors are all open, and its missing keys are all required, lie nowhere else, and cannot be where the route ends. Any
 * route then walks each corridor that leads to one of them, there and back, at some later time. Doing just that on
 * passing the junction, and leaving out the later visits, costs no more, and holding keys sooner never hurts. Of
 * several due branches at one junction the first is taken, since any order costs the same.
 *
 * <p>A junction counts only if leaving it costs something. Then a leg is always dropped for one that turns off
 * strictly sooner, so legs cannot all drop each other.
 */
public final class SideBranches {
    /** What lies past one corridor out of a junction; {@code junction} is a single bit. */
    private record Branch(long junction, long keys, long doors) {}

    private final List<Branch> found = new ArrayList<>();
    private final long[] junctionAt;
    private final Branch[] branches;

    /** The keys that a route may pick up somewhere else, or as its end. */
    private final long mayWait;

    /** For each key, the junctions whose first due branch holds it. */
    private final long[] dueFor = new long[Long.SIZE];

    private long nextJunction = 1;
    private long dueJunctions;

    SideBranches(KeyGraph map, PendantTrees trees, Budget budget) {
        RelevantKeys keys = map.keys;
        this.junctionAt = budget.longs(map.graph.nodes());
        // A choice may require an optional key, and then its plan may end there.
        long mayBeLast = keys.lastOf(keys.required) | (keys.all & ~keys.required);
        this.mayWait = keys.repeated | (keys.endsAtExit ? 0 : mayBeLast);
        long[] keysPast = budget.longs(trees.size());
        long[] doorsPast = budget.longs(trees.size());
        for (int rank = 0; rank < trees.size(); rank++) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            keysPast[rank] |= map.gives(node);
            doorsPast[rank] = map.takes(node) | (doorsPast[rank] & ~map.gives(node));
            int parentRank = trees.rankOf(parent);
            if (parentRank != PendantTrees.NONE) {
                keysPast[parentRank] |= keysPast[rank];
                doorsPast[parentRank] |= doorsPast[rank];
            }
            boolean isMereDoor =
                    parentRank != PendantTrees.NONE && map.graph.degree(parent) == 2 && map.gives(parent) == 0;
            if (keysPast[rank] != 0 && !isMereDoor && map.chargesToLeave(parent)) {
                add(parent, keysPast[rank], doorsPast[rank]);
            }
        }
        this.branches = found.toArray(new Branch[0]);
    }

    private void add(int junction, long keys, long doors) {
        if (junctionAt[junction] == 0) {
            // Junctions past the last bit go without, which only prunes less.
            junctionAt[junction] = nextJunction;
            nextJunction <<= 1;
        }
        if (junctionAt[junction] != 0) {
            found.add(new Branch(junctionAt[junction], keys, doors));
        }
    }

    /** Returns a node's bit if it is a junction, or else 0. */
    public long junctionAt(int node) {
        return junctionAt[node];
    }

    /** Works out the due branches of a state, for {@link #passesDueBranch}. The route must pick up all that is missing. */
    public void prepare(long held, long missing) {
        Arrays.fill(dueFor, 0);
        dueJunctions = 0;
        for (Branch branch : branches) {
            long inside = branch.keys & missing;
            long obstacles = (branch.doors & ~held) | (inside & mayWait) | (branch.junction & dueJunctions);
            if (inside != 0 && obstacles == 0) {
                dueJunctions |= branch.junction;
                for (long rest = inside; rest != 0; rest &= rest - 1) {
                    dueFor[Bits.first(rest)] |= branch.junction;
                }
            }
        }
    }

    /** Returns whether a leg to a key, through these junctions, goes past a due branch without entering it. */
    public boolean passesDueBranch(int key, long junctions) {
        return !Bits.within(junctions & dueJunctions, dueFor[key]);
    }
}
