package dev.keymaze.solvers.astar.jps;

import static java.util.Objects.requireNonNull;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.graph.Bits;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One query: A* from the start, by way of jump points, to an end that every exit leads to. */
final class JumpPointSearch implements BestFirst.MoveSource, Order {
    /** Legs are rarely longer than this, however few the jump points. It only tunes the open list for speed. */
    private static final int LONG_LEG = 64;

    private static final long STRAIGHT = Neighbourhood.OCTILE.distance(1, 0);
    private static final long DIAGONAL = Neighbourhood.OCTILE.distance(1, 1);

    private final Search search;
    private final Grid grid;
    private final JumpPointGraph graph;
    private final JumpPointTree tree;
    private final Heuristic.Estimator landmarks;
    private final JumpScan scan;
    private final ExitApproach[] exits;
    private final int start;

    JumpPointSearch(Search search, JumpPointGraph graph, JumpPointTree tree, Heuristic.Estimator landmarks) {
        this.search = search;
        this.grid = search.space().grid();
        this.graph = graph;
        this.tree = tree;
        this.landmarks = landmarks;
        this.scan = new JumpScan(search, graph);
        this.start = search.space().start().cell();
        int[] cells = search.space().exits();
        this.exits = new ExitApproach[cells.length];
        Arrays.setAll(exits, i -> new ExitApproach(search, cells[i]));
    }

    Outcome run() {
        tree.clear();
        int stepsInALeg = Math.min(LONG_LEG, 1 + grid.size() / (1 + 2 * graph.points));
        BestFirst loop = new BestFirst(search, tree, this, stepsInALeg);
        OptionalInt end = loop.run((place, headings) -> place == tree.end, this);
        return end.isPresent() ? search.solved(route()) : search.noRoute();
    }

    /** The end comes after all the states that tie with it, so that each that is on a cheapest route is expanded. */
    @Override
    public long priority(int place, long headings, long cost) {
        if (place == tree.end) {
            return cost + 1;
        }
        int row = row(place);
        int column = column(place);
        long octile = Long.MAX_VALUE;
        for (ExitApproach exit : exits) {
            octile = Math.min(octile, length(exit.row - row, exit.column - column));
        }
        return cost + Math.max(octile, landmarks.estimate(row * grid.stride() + column, 0));
    }

    @Override
    public long lowerBound(long priority) {
        return priority - 1;
    }

    @Override
    public void expand(int place, long headings, long cost, BestFirst loop) {
        int row = row(place);
        int column = column(place);
        search.countExpanded(row * grid.stride() + column, 0);
        if (place == tree.start) {
            follow(scan.fromStart(start), row, column, cost, loop);
        }
        for (long rest = headings; rest != 0; rest &= rest - 1) {
            follow(graph.onward(place, Bits.first(rest), scan), row, column, cost, loop);
        }
        ExitApproach exit = nearestClearExit(row, column);
        if (exit != null) {
            search.countGenerated(1);
            loop.reach(tree.end, 0, cost + length(exit.row - row, exit.column - column));
        }
    }

    private void follow(int[] arrivals, int row, int column, long cost, BestFirst loop) {
        search.countGenerated(arrivals.length);
        for (int arrival : arrivals) {
            int point = arrival >> 2;
            loop.reach(point, 1L << (arrival & 3), cost + length(graph.row(point) - row, graph.column(point) - column));
        }
    }

    private @Nullable ExitApproach nearestClearExit(int row, int column) {
        ExitApproach nearest = null;
        search.work(exits.length);
        for (ExitApproach exit : exits) {
            int down = exit.row - row;
            int right = exit.column - column;
            if (exit.isClearFrom(row * grid.stride() + column, down, right)
                    && (nearest == null || length(down, right) < length(nearest.row - row, nearest.column - column))) {
                nearest = exit;
            }
        }
        return nearest;
    }

    private static long length(int down, int right) {
        return STRAIGHT * Math.max(Math.abs(down), Math.abs(right))
                + (DIAGONAL - STRAIGHT) * Math.min(Math.abs(down), Math.abs(right));
    }

    private int row(int place) {
        return place == tree.start ? grid.row(start) : graph.row(place);
    }

    private int column(int place) {
        return place == tree.start ? grid.column(start) : graph.column(place);
    }

    /** Fills in each leg from its end: its straight steps, and then its diagonal ones. */
    private Route route() {
        int last = tree.parent(tree.end);
        ExitApproach exit = requireNonNull(nearestClearExit(row(last), column(last)));
        int[] offsets = grid.offsets();
        // No step costs less than the unit, so the route has no more steps than this.
        int[] cells = search.ints(1 + (int) (tree.cost(tree.end) / Neighbourhood.OCTILE.unit()));
        int first = cells.length;
        int row = exit.row;
        int column = exit.column;
        int cell = grid.cell(row, column);
        for (int place = tree.end; place != tree.start; row = row(place), column = column(place)) {
            place = tree.parent(place);
            int down = row - row(place);
            int right = column - column(place);
            int diagonal = Integer.signum(down) * grid.stride() + Integer.signum(right);
            int straight = offsets[Headings.last(down, right)];
            for (int left = Math.abs(Math.abs(down) - Math.abs(right)); left > 0; left--, cell -= straight) {
                cells[--first] = cell;
            }
            for (int left = Math.min(Math.abs(down), Math.abs(right)); left > 0; left--, cell -= diagonal) {
                cells[--first] = cell;
            }
        }
        cells[--first] = cell;
        return search.space().route(Arrays.copyOfRange(cells, first, cells.length));
    }
}
