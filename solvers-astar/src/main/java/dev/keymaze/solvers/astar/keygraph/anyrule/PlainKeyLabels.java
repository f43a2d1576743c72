package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The plain keys that each node of a graph needs and gives, such that every real route stays legal at no greater cost.
 *
 * <table>
 * <caption>What becomes of each rule</caption>
 * <tr><td>a switch, or a function that may turn a flag on</td><td>a key, which its gates need if they open while it is on</td></tr>
 * <tr><td>an item that every route takes</td><td>a key that the goal asks for</td></tr>
 * <tr><td>a lock</td><td>a door that needs some item of its name, and each item that its count cannot do without</td></tr>
 * <tr><td>a slide or a teleport that a door may stop</td><td>a move that the walker may end there or not</td></tr>
 * <tr><td>any other rule</td><td>nothing. An edge already costs the least that it can in any state.</td></tr>
 * </table>
 */
final class PlainKeyLabels {
    private final LegGraph legs;
    private final StateSpace space;
    private final ItemLandmarks items;
    private final long[] needs;
    private final long[] gives;
    private final long flags;

    /** A flag keeps its own bit. The keys that stand for items take the bits that are left. */
    private long used;

    /** The keys that the goal asks for. */
    private long asked;

    /** By mark, the key of each item that every route takes. */
    private final Map<Integer, Long> keyOfItem = new HashMap<>();

    /** By name of item, the key that stands for having taken any, or 0 if no bit was left for it. */
    private final long[] keyOfName;

    PlainKeyLabels(LegGraph legs, ItemLandmarks items, Memory memory) {
        this.legs = legs;
        this.space = legs.space();
        this.items = items;
        this.needs = memory.longs(legs.terminals());
        this.gives = memory.longs(legs.terminals());
        this.flags = items.testedFlags() & ~space.flagsOn(space.start().flags());
        used = flags;
        asked = flags & space.goalFlags();
        for (int mark : items.requiredItems(Long.SIZE - Long.bitCount(flags))) {
            keyOfItem.put(mark, newKey());
            asked |= keyOfItem.get(mark);
        }
        this.keyOfName = new long[space.terrain().items().names().size()];
        Arrays.setAll(keyOfName, name -> newKey());
        for (int node = LegGraph.END + 1; node < legs.terminals(); node++) {
            int cell = legs.cell(node);
            needs[node] = space.terrain().needs(cell) & flags;
            gives[node] = space.terrain().mayTurnOn(cell) & flags;
            for (Trade trade : items.tradesAt(node)) {
                label(node, trade);
            }
        }
    }

    /** Returns the lowest bit that is not in use, or 0 if there is none. */
    private long newKey() {
        long key = Long.lowestOneBit(~used);
        used |= key;
        return key;
    }

    private void label(int node, Trade trade) {
        if (trade.action() == Trade.Action.GAIN) {
            gives[node] |= keyOfName[trade.item()] | keyOfItem.getOrDefault(trade.mark(), 0L);
            return;
        }
        int price = items.price(trade);
        needs[node] |= space.held(space.start().flags(), trade.item()) < price ? keyOfName[trade.item()] : 0;
        keyOfItem.forEach((mark, key) -> {
            boolean isOfItsName = space.terrain().items().firstOf(mark).item() == trade.item();
            needs[node] |= isOfItsName && items.isNeededToHave(mark, price) ? key : 0;
        });
    }

    /** Returns whether there are keys to put in order, and none lies where a team starts, which its model cannot take. */
    boolean areOfUse() {
        boolean isAnyInTheWay = space.terrain().walkers() > 1
                && Arrays.stream(space.starts()).anyMatch(start -> gives[legs.nodeAt(start)] != 0);
        return (asked != 0 || (flags != 0 && space.goal().needsExit())) && !isAnyInTheWay;
    }

    /** Returns the graph under these labels, reduced, or nothing if a flood of it shows that there is no route. */
    Optional<KeyGraph> reduce(Budget budget) {
        // Entering a cell twice in a row gives no more keys.
        LegGraph plain = legs.keeping((node, edge) -> legs.digraph().to(edge) != node, budget);
        Landmarks flood = new Landmarks(plain, needs, gives, budget);
        return Bits.within(asked, flood.obtainable()) && (!space.goal().needsExit() || flood.reaches(LegGraph.END))
                ? Optional.of(KeyGraph.relabelled(plain, flood, asked, budget))
                : Optional.empty();
    }
}
