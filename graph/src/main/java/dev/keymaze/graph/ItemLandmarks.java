package dev.keymaze.graph;

import com.google.common.math.LongMath;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Items;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What counting items adds to the flood of {@link Landmarks}: the locks that can never be paid, those that every route
 * opens, and the items that it cannot then do without.
 */
public final class ItemLandmarks {
    /** Trying the map without one lock takes a flood. Past this many edges in all, the rest go untried, which only says less. */
    private static final long MOST_EDGES_FLOODED = 1 << 22;

    private final LegGraph sketch;
    private final StateSpace space;
    private final Items items;
    private final Budget budget;
    private final List<List<Trade>> tradesAt = new ArrayList<>();

    // For each item: the most that a play can have had, and the least that every route has had, counting what it spent.
    private final long[] supply;
    private final long[] demand;

    private final long[] plenty;

    private final BitSet obtainable = new BitSet();
    private final BitSet requiredLocks = new BitSet();
    private final List<Trade> locks = new ArrayList<>();
    private final int[] mostOfMark;
    private final int[] leastOfMark;
    private final Landmarks flood;

    /** Counts on a sketch that keeps every special cell. */
    public ItemLandmarks(LegGraph sketch, Budget budget) {
        this.sketch = sketch;
        this.space = sketch.space();
        this.items = space.terrain().items();
        this.budget = budget;
        this.supply = new long[items.names().size()];
        this.demand = new long[supply.length];
        this.plenty = new long[supply.length];
        this.mostOfMark = new int[items.markCount()];
        this.leastOfMark = new int[items.markCount()];
        Arrays.fill(leastOfMark, Integer.MAX_VALUE);
        for (int node = 0; node < sketch.terminals(); node++) {
            tradesAt.add(node <= LegGraph.END ? List.of() : tradesToCome(sketch.cell(node)));
        }
        this.flood = floodAsSupplyGrows();
        findPlenty();
        if (flood.required().isPresent() && supply.length > 0) {
            findRequiredLocks();
            findDemand();
        }
    }

    private List<Trade> tradesToCome(int cell) {
        List<Trade> trades = new ArrayList<>();
        for (Trade trade : space.terrain().trades(cell)) {
            if (trade.mark() == Trade.NO_MARK) {
                trades.add(trade);
            } else if (!space.isMarked(space.start().flags(), trade.mark())) {
                trades.add(trade);
                mostOfMark[trade.mark()] = Math.max(mostOfMark[trade.mark()], trade.count());
                leastOfMark[trade.mark()] = Math.min(leastOfMark[trade.mark()], trade.count());
            }
        }
        return trades;
    }

    /** A lock is first passed with no more than what lay in reach before it, so by induction no play gets beyond this flood. */
    private Landmarks floodAsSupplyGrows() {
        Arrays.setAll(supply, item -> space.held(space.start().flags(), item));
        while (true) {
            try (Budget scratch = budget.nest()) {
                Landmarks reach = new Landmarks(sketch, this::isUnaffordable, scratch);
                int[] shut = IntStream.range(0, sketch.terminals())
                        .filter(node -> reach.meets(node) && isUnaffordable(node))
                        .toArray();
                addSupply(reach);
                if (Arrays.stream(shut).allMatch(this::isUnaffordable)) {
                    return reach;
                }
            }
        }
    }

    private void addSupply(Landmarks reach) {
        for (int node = 0; node < sketch.terminals(); node++) {
            for (Trade trade : tradesAt.get(node)) {
                if (trade.action() == Trade.Action.GAIN && reach.reaches(node) && !obtainable.get(trade.mark())) {
                    obtainable.set(trade.mark());
                    supply[trade.item()] += mostOfMark[trade.mark()];
                }
            }
        }
    }

    /** Returns whether a terminal has a lock that asks for more than any play can have. */
    public boolean isUnaffordable(int node) {
        for (Trade trade : tradesAt.get(node)) {
            if (trade.action() != Trade.Action.GAIN && price(trade) > supply[trade.item()]) {
                return true;
            }
        }
        return false;
    }

    /** Returns the least that passing a lock can take: a group may be opened at its cheapest cell. */
    public int price(Trade lock) {
        return lock.mark() == Trade.NO_MARK ? lock.count() : leastOfMark[lock.mark()];
    }

    /** Returns the most that any cell of a mark gives or asks for. */
    public int most(int mark) {
        return mostOfMark[mark];
    }

    private long affordableFloods() {
        Digraph graph = sketch.digraph();
        return MOST_EDGES_FLOODED / (1 + graph.endEdge(graph.nodes() - 1));
    }

    private void findRequiredLocks() {
        long floodsLeft = affordableFloods();
        BitSet tried = new BitSet();
        for (int node = 0; node < sketch.terminals(); node++) {
            for (Trade lock : tradesAt.get(node)) {
                if (lock.action() == Trade.Action.GAIN
                        || !flood.reaches(node)
                        || (lock.mark() != Trade.NO_MARK && tried.get(lock.mark()))) {
                    continue;
                }
                int own = node;
                if (lock.mark() != Trade.NO_MARK) {
                    tried.set(lock.mark());
                    requiredLocks.set(
                            lock.mark(), floodsLeft-- > 0 && isOnEveryRoute(other -> hasMark(other, lock.mark())));
                } else if (lock.count() > Math.max(1, demand[lock.item()])
                        && floodsLeft-- > 0
                        && isOnEveryRoute(other -> other == own)) {
                    demand[lock.item()] = lock.count();
                }
            }
        }
    }

    /** Returns whether a terminal is a cell of the item or the lock with this mark. */
    public boolean hasMark(int node, int mark) {
        for (Trade trade : tradesAt.get(node)) {
            if (trade.mark() == mark) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnEveryRoute(IntPredicate nodes) {
        try (Budget scratch = budget.nest()) {
            return new Landmarks(sketch, node -> nodes.test(node) || isUnaffordable(node), scratch)
                    .required()
                    .isEmpty();
        }
    }

    private void findDemand() {
        long[] spent = new long[demand.length];
        requiredLocks.stream().forEach(mark -> spent[items.firstOf(mark).item()] += leastOfMark[mark]);
        for (int item = 0; item < demand.length; item++) {
            demand[item] = Math.max(
                    demand[item], space.goal().needsItems() ? Math.max(supply[item], spent[item]) : spent[item]);
            if (space.goal().needsExit()) {
                try (Budget scratch = budget.nest()) {
                    long[] toTheExit = new ExitFares(sketch, this, scratch)
                            .of(item, space.start().flags(), scratch);
                    long least = IntStream.range(0, space.terrain().walkers())
                            .mapToLong(walker -> toTheExit[sketch.source(walker)])
                            .min()
                            .orElseThrow();
                    demand[item] = Math.max(demand[item], least);
                }
            }
        }
    }

    /** Returns the flood, which the locks that can never be paid hold up. */
    public Landmarks flood() {
        return flood;
    }

    /** Returns whether the flood or the count shows that there is no route. */
    public boolean refutes() {
        Predicate<Trade> isLost = trade -> trade.change() > 0
                && !obtainable.get(trade.mark())
                && space.isDue(trade, space.start().flags());
        return flood.required().isEmpty()
                || (space.goal().needsItems() && items.firstTrades().stream().anyMatch(isLost))
                || IntStream.range(0, demand.length).anyMatch(item -> demand[item] > supply[item]);
    }

    /** Returns the trades at a terminal, less those that were made before the start. */
    public List<Trade> tradesAt(int node) {
        return tradesAt.get(node);
    }

    /** Returns the most of an item that a play can have had, counting what it began with and what it spent. */
    public long supply(int item) {
        return supply[item];
    }

    /** Returns the least of an item that every route has had, counted in the same way. */
    public long demand(int item) {
        return demand[item];
    }

    /**
     * Returns a number of an item that opens every lock in reach, in any order, so that a walker who holds it gains
     * nothing by more. That is 0 if no lock asks for it, and {@code Long.MAX_VALUE} if a toll or the goal does.
     */
    public long plenty(int item) {
        return plenty[item];
    }

    private void findPlenty() {
        long[] kept = new long[plenty.length];
        BitSet counted = new BitSet();
        for (int node = 0; node < sketch.terminals(); node++) {
            for (Trade lock : flood.reaches(node) ? tradesAt.get(node) : List.<Trade>of()) {
                if (lock.action() == Trade.Action.NEED) {
                    kept[lock.item()] = Math.max(kept[lock.item()], lock.count());
                } else if (lock.action() == Trade.Action.SPEND_EACH_TIME) {
                    kept[lock.item()] = Long.MAX_VALUE;
                } else if (lock.action() == Trade.Action.SPEND && !counted.get(lock.mark())) {
                    counted.set(lock.mark());
                    locks.add(lock);
                    plenty[lock.item()] += mostOfMark[lock.mark()];
                }
            }
        }
        Arrays.setAll(
                plenty,
                item -> space.goal().needsItems() ? Long.MAX_VALUE : LongMath.saturatedAdd(plenty[item], kept[item]));
    }

    /** Returns a trade for each lock in reach that spends once and is shut at the start. Do not change the list. */
    public List<Trade> locks() {
        return locks;
    }

    /** Returns a trade for each item that some play may take, and that gives the same count in each cell of its group. */
    public List<Trade> uniformItems() {
        return obtainable.stream()
                .mapToObj(items::firstOf)
                .filter(item -> leastOfMark[item.mark()] == item.count() && mostOfMark[item.mark()] == item.count())
                .toList();
    }

    /** Returns the marks of the items that some play may take. */
    public int[] obtainableItems() {
        return obtainable.stream().toArray();
    }

    /** Returns the marks of the items that every route takes, since all the others of their name would be too few. */
    public int[] requiredItems() {
        return obtainable.stream()
                .filter(mark -> isNeededToHave(mark, demand[items.firstOf(mark).item()]))
                .toArray();
    }

    /**
     * Returns the same, for a caller with room for only so many. If there
     * is no room for them all, it leaves out those that lie on the only way; and if there is still none, all.
     */
    public int[] requiredItems(int room) {
        int[] required = requiredItems();
        if (required.length > room && required.length <= affordableFloods()) {
            required = Arrays.stream(required)
                    .filter(mark -> !isOnEveryRoute(node -> hasMark(node, mark)))
                    .toArray();
        }
        return required.length <= room ? required : new int[0];
    }

    /** Returns whether no play has so many of an item without taking this one. */
    public boolean isNeededToHave(int mark, long count) {
        return supply[items.firstOf(mark).item()] - mostOfMark[mark] < count;
    }

    /** Returns the marks of the locks that every route opens. */
    public int[] requiredLocks() {
        return requiredLocks.stream().toArray();
    }

    /** Returns the flags that the goal or some cell in reach asks about, less timers. No other bears on any route. */
    public long testedFlags() {
        long tested = space.goalFlags();
        for (int start : space.starts()) {
            tested |= space.terrain().tests(start);
        }
        for (int node = LegGraph.END + 1; node < sketch.terminals(); node++) {
            if (flood.meets(node)) {
                tested |= space.terrain().tests(sketch.cell(node));
            }
        }
        return tested & ~CompiledTerrain.of(space).flagTable().timed();
    }
}
