package dev.keymaze.solvers.astar.keygraph.anyrule;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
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
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Improves a route by simulated annealing, and proves nothing. It keeps the doors, locks and switches in their order.
 * Between two of those it reorders the pickups, and swaps an item for one like it that the route left. It judges by
 * distances with all doors open, so the result is then walked by the real rules.
 */
final class PickupAnnealing {
    /** Each stop takes a sweep of the graph, and the variations grow with their square. */
    private static final int MOST_STOPS = 400;

    private static final int VARIATIONS_OF_A_PAIR = 200;
    private static final int VARIATIONS_OF_A_UNIT = 4;

    // Temperatures, as shares of an average leg.
    private static final double HOT = 0.5;
    private static final double COLD = 0.02;

    /** The kind of a stop that stays where it is. A key has the next, and an item those after. */
    private static final int FIXED = 0;

    private final RuleGraph graph;
    private final StateSpace space;
    private final Search search;
    private final SplittableRandom random;
    private final IntList nodes;
    private final LongList kinds;

    /** The stops on the route, in order, then one for its end, and then the spare items. */
    private int[] order = {};

    private int end;
    private long[][] distances = {};

    private PickupAnnealing(RuleGraph graph, long seed, Search search) {
        this.graph = graph;
        this.space = graph.space();
        this.search = search;
        this.random = new SplittableRandom(seed);
        this.nodes = new IntList(search);
        this.kinds = new LongList(search);
    }

    /** Returns a variation on a route, found with about so much work, if it is legal. */
    static Optional<Route> vary(Route route, RuleGraph graph, long work, Search search) {
        PickupAnnealing annealing = new PickupAnnealing(graph, work, search);
        annealing.listStops(route);
        if (annealing.end <= 2 || annealing.nodes.size() > MOST_STOPS) {
            return Optional.empty();
        }
        annealing.anneal(work);
        return annealing.walk();
    }

    private void listStops(Route route) {
        State state = space.start();
        addStop(LegGraph.SOURCE, FIXED);
        for (int i = 1; i < route.size(); i++) {
            int cell = space.grid().cell(route.get(i));
            State next = space.next(state, cell);
            int node = space.terrain().trait(cell) == Terrain.SPECIAL
                    ? graph.legs().landingNodeAt(cell)
                    : LegGraph.END;
            if (kindOf(node) == FIXED ? node != LegGraph.END && isObstacle(node) : next.flags() != state.flags()) {
                addStop(node, kindOf(node));
            }
            state = next;
        }
        end = nodes.size();
        addStop(LegGraph.END, FIXED);
        for (int node = LegGraph.END + 1; node < graph.legs().marked(); node++) {
            if (kindOf(node) > FIXED + 1
                    && graph.items().flood().reaches(node)
                    && !space.isMarked(
                            state.flags(), graph.items().tradesAt(node).get(0).mark())) {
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
        return (space.terrain().tests(cell) | space.terrain().flips(cell)) != 0
                || graph.items().tradesAt(node).stream().anyMatch(trade -> trade.action() != Trade.Action.GAIN);
    }

    private long kindOf(int node) {
        if (node == LegGraph.END || isObstacle(node)) {
            return FIXED;
        }
        List<Trade> trades = graph.items().tradesAt(node);
        boolean givesFlags = space.terrain().sets(graph.legs().cell(node)) != 0;
        if (givesFlags || trades.size() != 1) {
            return givesFlags || !trades.isEmpty() ? FIXED + 1 : FIXED;
        }
        return (long) trades.get(0).count() * Maze.MAX_ITEM_NAMES
                + trades.get(0).item();
    }

    private long[] distancesTo(int stop) {
        return (stop == end ? graph.targets().end : graph.targets().node(nodes.get(stop))).distances();
    }

    private void anneal(long work) {
        order = IntStream.range(0, nodes.size()).toArray();
        distances = new long[order.length][];
        for (int to = 0; to < order.length; to++) {
            long[] fromNode = distancesTo(to);
            distances[to] = search.longs(order.length);
            Arrays.setAll(distances[to], from -> fromNode[nodes.get(from)]);
        }
        double temperature = HOT
                * IntStream.range(0, end)
                        .mapToDouble(i -> leg(i, i + 1))
                        .average()
                        .orElseThrow();
        long variations = Math.min(VARIATIONS_OF_A_UNIT * work, (long) VARIATIONS_OF_A_PAIR * end * order.length);
        double cooling = StrictMath.pow(COLD / HOT, 1.0 / variations);
        for (long i = 0; i < variations; i++, temperature *= cooling) {
            vary(1 + random.nextInt(end - 1), 1 + random.nextInt(order.length - 1), (long)
                    (temperature * random.nextExponential()));
            search.work(i % VARIATIONS_OF_A_UNIT == 0 ? 1 : 0);
        }
    }

    private long leg(int from, int to) {
        return distances[order[to]][order[from]];
    }

    /** Swaps in a spare, reverses a run or moves a stop, if that adds less than is allowed. */
    private void vary(int one, int other, long allowed) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        if (other > end) {
            long change = leg(one - 1, other) + leg(other, one + 1) - leg(one - 1, one) - leg(one, one + 1);
            if (change < allowed && kinds.get(order[one]) == kinds.get(order[other])) {
                int spare = order[other];
                order[other] = order[one];
                order[one] = spare;
            }
        } else if (low < high && high < end) {
            reorder(one, other, low, high, allowed);
        }
    }

    private void reorder(int one, int other, int low, int high, long allowed) {
        if (random.nextBoolean()) {
            if (leg(low - 1, high) + leg(low, high + 1) - leg(low - 1, low) - leg(high, high + 1) < allowed
                    && areFree(low, high)) {
                Ints.reverse(order, low, high + 1);
            }
        } else {
            int gap = one < other ? other : other - 1;
            long change = leg(one - 1, one + 1)
                    - leg(one - 1, one)
                    - leg(one, one + 1)
                    + leg(gap, one)
                    + leg(one, gap + 1)
                    - leg(gap, gap + 1);
            if (change < allowed && areFree(low, high)) {
                Ints.rotate(order, one < other ? -1 : 1, low, high + 1);
            }
        }
    }

    private boolean areFree(int low, int high) {
        int stop = low;
        while (stop <= high && kinds.get(order[stop]) != FIXED) {
            stop++;
        }
        return stop > high;
    }

    /** Walks from stop to stop by the real rules, with no going back. */
    private Optional<Route> walk() {
        LegMoves moves = graph.moves();
        IntList cells = new IntList(search);
        cells.add(space.start().cell());
        int at = LegGraph.SOURCE;
        long held = space.start().flags();
        for (int i = 1; i <= end; i++) {
            int stop = order[i];
            int cell = graph.legs().cell(nodes.get(stop));
            if (kinds.get(stop) != FIXED && space.flagsAfter(cell, held) == held) {
                continue;
            }
            long[] toGo = distancesTo(stop);
            Order nearest = Order.aStar((node, flags) -> toGo[node] == Digraph.FAR ? Heuristic.DEAD_END : toGo[node]);
            try (Budget leg = search.budget().nest()) {
                SparseTree tree = new SparseTree(at, held, leg);
                OptionalInt last = new BestFirst(search.within(leg), tree, Order.provingNothing(nearest))
                        .run(
                                stop == end
                                        ? moves::isGoal
                                        : (node, flags) -> graph.legs().cell(node) == cell,
                                moves);
                search.budget().checkTime();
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
