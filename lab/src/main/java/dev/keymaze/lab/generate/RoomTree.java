package dev.keymaze.lab.generate;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A random spanning tree over a square of rooms. The first room is its root, and the last is always a leaf. */
final class RoomTree {
    private static final int UNJOINED = -1;

    private final int width;
    private final Dice dice;
    private final int[] parents;
    private final IntList joined = new IntList(Memory.UNMETERED);
    private final BitSet hasChild = new BitSet();

    /** Grows the tree from its newest room or, {@code branchPercent} times in a hundred, from any. */
    RoomTree(int width, int branchPercent, Dice dice) {
        this.width = width;
        this.dice = dice;
        this.parents = new int[width * width];
        Arrays.fill(parents, UNJOINED);
        IntList growing = new IntList(Memory.UNMETERED);
        growing.add(0);
        join(0, 0);
        while (!growing.isEmpty()) {
            int index = dice.chance(branchPercent) ? dice.below(growing.size()) : growing.size() - 1;
            int next = unjoinedNeighbour(growing.get(index));
            if (next == DraftMap.OUTSIDE) {
                growing.set(index, growing.get(growing.size() - 1));
                growing.removeLast();
            } else {
                join(next, growing.get(index));
                growing.add(next);
            }
        }
        join(last(), last() - (dice.chance(50) ? 1 : width));
    }

    int last() {
        return parents.length - 1;
    }

    int parent(int room) {
        return parents[room];
    }

    /** Returns the rooms one by one, each after its parent. */
    int inOrder(int index) {
        return joined.get(index);
    }

    /** Picks rooms other than the first and last, dead ends if there are enough, and lists none before its ancestors. */
    int[] pickRooms(int count) {
        IntList deadEnds = new IntList(Memory.UNMETERED);
        IntList others = new IntList(Memory.UNMETERED);
        for (int index = 1; index < last(); index++) {
            (hasChild.get(inOrder(index)) ? others : deadEnds).add(inOrder(index));
        }
        int[] passedThrough = dice.distinct(Math.max(0, count - deadEnds.size()), others.size());
        IntStream ends = Arrays.stream(dice.distinct(count - passedThrough.length, deadEnds.size()));
        return IntStream.concat(Arrays.stream(passedThrough).sorted().map(others::get), ends.map(deadEnds::get))
                .toArray();
    }

    private void join(int room, int parent) {
        parents[room] = parent;
        hasChild.set(parent);
        joined.add(room);
    }

    private int unjoinedNeighbour(int room) {
        int chosen = DraftMap.OUTSIDE;
        int candidates = 0;
        for (int side = 0; side < DraftMap.SIDES; side++) {
            int next = DraftMap.neighbour(room, side, width);
            boolean isFree = next != DraftMap.OUTSIDE && next != last() && parents[next] == UNJOINED;
            // Each candidate so far is as likely as another to be the one that is kept.
            if (isFree && dice.below(++candidates) == 0) {
                chosen = next;
            }
        }
        return chosen;
    }
}
