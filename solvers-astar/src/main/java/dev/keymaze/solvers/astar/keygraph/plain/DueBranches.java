package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.graph.Bits;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import dev.keymaze.solvers.astar.keygraph.reduce.SideBranches;

/**
 * The pruning rule that a walker does not pass one of the {@link SideBranches} that it could clear now.
 *
 * <p>A branch is <em>due</em> if its doors are all open, and its missing keys lie nowhere else. Any route then walks
 * each corridor that leads to one of them, there and back, at some later time. Doing just that on passing the junction,
 * and leaving out the later visits, costs no more, and holding keys sooner never hurts. Of several due branches at one
 * junction the first is taken, since any order costs the same.
 *
 * <p>There is one exception. A route that ends in the branch saves the way back out of it, and pays instead for the way
 * there from its last key outside. Call a key a <em>rival</em> if that can be the cheaper of the two. A branch is not
 * due while one of its rivals could be the last key outside it.
 */
final class DueBranches {
    private final RelevantKeys keys;
    private final long mayBeLast;
    private final SideBranches.Branch[] branches;
    private final long[] rivals;

    /** For each junction, the missing keys of its first due branch. */
    private final long[] dueKeys = new long[Long.SIZE];

    private long dueJunctions;

    DueBranches(KeyGraph map, OpenDoorDistances distances) {
        this.keys = map.keys;
        this.mayBeLast = map.branches.mayBeLast;
        this.branches = map.branches.toArray();
        this.rivals = new long[branches.length];
        for (int i = 0; i < branches.length; i++) {
            for (long ends = branches[i].keys() & mayBeLast; ends != 0; ends &= ends - 1) {
                rivals[i] |= rivalsOf(branches[i], Bits.first(ends), distances);
            }
        }
    }

    private long rivalsOf(SideBranches.Branch branch, int end, OpenDoorDistances distances) {

        long farEnough = branch.wayBack() + distances.to(end)[branch.junction()];
        long near = 0;
        for (long rest = keys.all; rest != 0; rest &= rest - 1) {
            near |= distances.between(Bits.first(rest), end) < farEnough ? Long.lowestOneBit(rest) : 0;
        }
        return near;
    }

    /** Works out the due branches of a state, for {@link #isPassedBy}. The route must pick up all that is missing. */
    void prepare(long held, long missing) {
        dueJunctions = 0;
        for (int i = 0; i < branches.length; i++) {
            SideBranches.Branch branch = branches[i];
            long inside = branch.keys() & missing;
            long obstacles =
                    (branch.doors() & ~held) | (inside & keys.repeated) | (branch.junctionBit() & dueJunctions);
            if (inside != 0 && obstacles == 0 && !mayEndIn(i, inside, missing & ~inside)) {
                dueJunctions |= branch.junctionBit();
                dueKeys[Bits.first(branch.junctionBit())] = inside;
            }
        }
    }

    private boolean mayEndIn(int branch, long inside, long outside) {
        long near = (inside & mayBeLast) == 0 ? 0 : rivals[branch] & outside;
        return near != 0 && (near & keys.lastOf(outside)) != 0;
    }

    /** Returns whether a leg to a key, through these junctions, goes past a due branch without entering it. */
    boolean isPassedBy(int key, long junctions) {
        long passed = junctions & dueJunctions;
        return Bits.meeting(dueKeys, passed, 1L << key) != passed;
    }
}
