package dev.keymaze.lab.check;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Dominance;
import dev.keymaze.graph.ItemLandmarks;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Flags and items that can only help. One state dominates another in the same place if it has at least the other's
 * gains and is the same in all else. It can then copy every move that the other makes, and still dominate it.
 */
final class Gains implements Dominance.Relation {
    final long flags;
    final List<Trade> items;

    private final StateSpace space;
    private final BitSet marks = new BitSet();
    private final long[] markWords;

    private Gains(StateSpace space, long flags, List<Trade> items) {
        this.space = space;
        this.flags = flags;
        this.items = items;
        items.forEach(item -> marks.set(item.mark()));
        this.markWords = marks.toLongArray();
    }

    /** Returns all the gains that a level has, less what the walker starts with. */
    static Gains of(StateSpace space, ItemLandmarks landmarks) {
        // Where a lock that opens can take a move away, so can the item that opens it.
        List<Trade> items = space.facts().openingCanHurt() ? List.of() : landmarks.uniformItems();
        long flags = space.facts().helpfulFlags() & ~space.flagsOn(space.start().flags());
        return new Gains(space, flags, items);
    }

    /** Returns whether a trade leaves the walker no worse off: it changes no count, or it is one of these gains. */
    boolean isHarmless(Trade trade) {
        return trade.change() == 0 || (trade.change() > 0 && marks.get(trade.mark()));
    }

    Gains less(long lostFlags, Set<Trade> lostItems) {
        List<Trade> kept =
                items.stream().filter(item -> !lostItems.contains(item)).toList();
        return new Gains(space, flags & ~lostFlags, kept);
    }

    /** Returns these gains less each in turn of those that the goal asks for. */
    Stream<Gains> lessOneOfTheGoal() {
        return Stream.concat(
                Arrays.stream(Bits.indices(flags & space.goalFlags())).mapToObj(flag -> less(1L << flag, Set.of())),
                items.stream().filter(item -> space.goal().needsItems()).map(item -> less(0, Set.of(item))));
    }

    /** Returns an empty set of states, which compares them by these gains. */
    Dominance newDominance(Memory memory) {
        return new Dominance(this, Dominance.UNLIMITED, memory);
    }

    @Override
    public int words() {
        return 1 + markWords.length;
    }

    @Override
    public long split(long state, long[] advantages) {
        advantages[0] = space.flagsOn(state) & flags;
        for (int word = 0; word < markWords.length; word++) {
            advantages[1 + word] = space.marks(state, word) & markWords[word];
        }
        return CompiledSpace.of(space).forgoing(state, flags, items);
    }
}
