package dev.keymaze.solvers.astar.keygraph.anyrule;

import com.google.common.collect.Comparators;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Itinerary;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * An itinerary under any rules, priced by a table of distances with every door open. It keeps the doors, locks and
 * switches in their order. Between two of those it reorders the pickups, and it may swap an item for one like it that
 * the route left. The table is only a guide, so the result is then walked by the real rules.
 */
final class PickupItinerary implements Itinerary {
    /** Most variations join a stop to one of so many nearest. */
    private static final int NEIGHBOURS = 8;

    /** The work that walking an itinerary may take, beyond a share of all the work so far. */
    private static final long WALK_WORK = 1 << 17;

    // The kinds of stop. Items that may replace each other share a higher number.
    private static final int FIXED = 0;
    private static final int UNIQUE = 1;

    private final RuleGraph graph;
    private final StateSpace space;
    private final Incumbent incumbent;
    private final Search search;
    private final IntList nodes;
    private final LongList kinds;

    /** The stops on the route, in order, then one for its end, and then the spare items. */
    private int[] order = {};

    private int end;
    private long cost;
    private boolean hasFixedStops;

    /** The inverse of the order. */
    private int[] indexOf = {};

    // For each stop: the distance to it from each node, and the nearest other stops.
    private long[][] distances = {};
    private int[][] neighbours = {};

    PickupItinerary(RuleGraph graph, Incumbent incumbent, Search search) {
        this.graph = graph;
        this.space = graph.space();
        this.incumbent = incumbent;
        this.search = search;
        this.nodes = new IntList(search);
        this.kinds = new LongList(search);
    }

    @Override
    public boolean restart() {
        if (space.facts().hasModes()) {
            return false; // A stop would be a place, whose mode depends on all the stops before it.
        }
        nodes.clear();
        kinds.clear();
        listStops(incumbent.route().orElseThrow());
        if (end <= 2 || !graph.targets().hasRoomFor(nodes.size())) {
            return false;
        }
        order = IntStream.range(0, nodes.size()).toArray();
        indexOf = order.clone();
        distances = IntStream.range(0, order.length).mapToObj(this::distancesTo).toArray(long[][]::new);
        neighbours = IntStream.range(0, order.length).mapToObj(this::nearestTo).toArray(int[][]::new);
        hasFixedStops = IntStream.range(1, end).anyMatch(stop -> kinds.get(stop) == FIXED);
        cost = IntStream.range(0, end).mapToLong(i -> leg(i, i + 1)).sum();
        return true;
    }

    private void listStops(Route route) {
        long[] flags = space.flagsAlong(route);
        addStop(LegGraph.SOURCE, FIXED);
        for (int i = 1; i < route.size(); i++) {
            int cell = space.grid().cell(route.get(i));
            int node = space.terrain().trait(cell) == Terrain.SPECIAL
                    ? graph.legs().nodeAt(cell)
                    : LegGraph.END;
            if (kindOf(node) == FIXED ? node != LegGraph.END && isObstacle(node) : flags[i] != flags[i - 1]) {
                addStop(node, kindOf(node));
            }
        }
        end = nodes.size();
        addStop(LegGraph.END, FIXED);
        for (int node = LegGraph.END + 1; node < graph.legs().terminals(); node++) {
            if (kindOf(node) > UNIQUE
                    && graph.items().flood().reaches(node)
                    && !space.isMarked(
                            flags[flags.length - 1],
                            graph.items().tradesAt(node).get(0).mark())) {
                addStop(node, kindOf(node));
            }
        }
    }

    private void addStop(int node, long kind) {
        nodes.add(node);
        kinds.add(kind);
    }

    private boolean isObstacle(int node) {
        int cell = graph.legs().cell(node);
        return (space.terrain().tests(cell) | space.terrain().mayTurnOff(cell)) != 0
                || graph.items().tradesAt(node).stream().anyMatch(trade -> trade.action() != Trade.Action.GAIN);
    }

    private long kindOf(int node) {
        if (node == LegGraph.END || isObstacle(node)) {
            return FIXED;
        }
        List<Trade> trades = graph.items().tradesAt(node);
        boolean givesFlags = space.terrain().sets(graph.legs().cell(node)) != 0;
        if (givesFlags || trades.size() != 1) {
            return givesFlags || !trades.isEmpty() ? UNIQUE : FIXED;
        }
        return (long) trades.get(0).count() * Maze.MAX_ITEM_NAMES
                + trades.get(0).item();
    }

    private int[] nearestTo(int stop) {
        search.work(order.length / 4);
        return IntStream.range(0, order.length)
                .filter(other -> other != stop && other != end)
                .boxed()
                .collect(Comparators.least(
                        NEIGHBOURS, Comparator.comparingLong(other -> distances[stop][nodes.get(other)])))
                .stream()
                .mapToInt(other -> other)
                .toArray();
    }

    @Override
    public int indexNear(int index, SplittableRandom random) {
        int[] near = neighbours[order[index]];
        return indexOf[near[random.nextInt(near.length)]];
    }

    private long[] distancesTo(int stop) {
        return (stop == end ? graph.targets().end : graph.targets().node(nodes.get(stop))).distances();
    }

    private long leg(int from, int to) {
        return distances[order[to]][nodes.get(order[from])];
    }

    @Override
    public int movable() {
        return end - 1;
    }

    @Override
    public long cost() {
        return cost;
    }

    @Override
    public int[] stops() {
        return Arrays.copyOf(order, end + 1);
    }

    /** Prices only the three legs that change, as if a run cost the same in both directions. */
    @Override
    public void reorder(Swap swap, long allowed) {
        int low = swap.low();
        int split = swap.split();
        int high = swap.high();
        long added = leg(low - 1, swap.reversesSecond() ? high - 1 : split)
                + leg(swap.reversesSecond() ? split : high - 1, swap.reversesFirst() ? split - 1 : low)
                + leg(swap.reversesFirst() ? low : split - 1, high);
        long change = added - leg(low - 1, low) - leg(split - 1, split) - leg(high - 1, high);
        if (change <= allowed && added < Digraph.FAR && areFree(low, high - 1)) {
            swap.applyTo(order);
            for (int index = low; index < high; index++) {
                indexOf[order[index]] = index;
            }
            search.work((high - low) / 16);
            cost += change;
        }
    }

    @Override
    public boolean canExchange() {
        return end + 1 < order.length;
    }

    @Override
    public void exchange(SplittableRandom random, long allowed) {
        int one = random.nextInt(1, end);
        int spare = random.nextInt(end + 1, order.length);
        long added = leg(one - 1, spare) + leg(spare, one + 1);
        long change = added - leg(one - 1, one) - leg(one, one + 1);
        if (change <= allowed && added < Digraph.FAR && kinds.get(order[one]) == kinds.get(order[spare])) {
            int dropped = order[one];
            order[one] = order[spare];
            order[spare] = dropped;
            indexOf[order[one]] = one;
            indexOf[dropped] = spare;
            cost += change;
        }
    }

    private boolean areFree(int low, int high) {
        int stop = hasFixedStops ? low : high + 1;
        while (stop <= high && kinds.get(order[stop]) != FIXED) {
            stop++;
        }
        return stop > high;
    }

    @Override
    public void offer(int[] stops) {
        try (Budget own =
                Portfolio.spareBudget(search, WALK_WORK + search.budget().workDone() / 8)) {
            own.attempt(() -> walk(stops, own)).flatMap(route -> route).ifPresent(incumbent::offerIfLegal);
        }
    }

    /** Walks from stop to stop by the real rules, with no going back. */
    private Optional<Route> walk(int[] stops, Budget budget) {
        LegMoves moves = graph.moves();
        IntList cells = new IntList(budget);
        cells.add(space.start().cell());
        int at = LegGraph.SOURCE;
        long held = space.start().flags();
        for (int i = 1; i <= end; i++) {
            int stop = stops[i];
            int cell = graph.legs().cell(nodes.get(stop));
            if (kinds.get(stop) != FIXED && space.flagsAfter(cell, held) == held) {
                continue;
            }
            long[] toGo = distancesTo(stop);
            Order nearest = Order.aStar((node, flags) -> toGo[node] == Digraph.FAR ? Heuristic.DEAD_END : toGo[node]);
            try (Budget leg = budget.nest()) {
                SparseTree tree = new SparseTree(at, held, leg);
                BestFirst.GoalTest isThere = stop == end
                        ? moves::isGoal
                        : (node, flags) -> graph.legs().cell(node) == cell;
                OptionalInt last =
                        new BestFirst(search.within(leg), tree, Order.provingNothing(nearest)).run(isThere, moves);
                budget.checkTime();
                if (last.isEmpty()) {
                    return Optional.empty();
                }
                moves.addCells(tree, last.getAsInt(), cells);
                at = tree.place(last.getAsInt());
                held = tree.flags(last.getAsInt());
            }
        }
        return Optional.of(space.route(cells.toArray()));
    }
}
