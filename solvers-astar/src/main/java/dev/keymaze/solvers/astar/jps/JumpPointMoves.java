package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import java.util.Arrays;

/** The successors of a jump point: the jump points and the exits that are one leg away. */
final class JumpPointMoves implements BestFirst.MoveSource {
    private final Search search;
    private final SparseTree tree;
    private final Grid grid;
    private final SuccessorCache cache;
    private final JumpScan scan;
    private final ExitApproach[] exits;

    JumpPointMoves(Search search, SparseTree tree, SuccessorCache cache) {
        this.search = search;
        this.tree = tree;
        this.grid = search.space().grid();
        this.cache = cache;
        this.scan = new JumpScan(search, cache.index);
        this.exits = Arrays.stream(search.space().exits())
                .mapToObj(exit -> new ExitApproach(search, exit))
                .toArray(ExitApproach[]::new);
    }

    @Override
    public void expand(int cell, long flags, long cost, BestFirst loop) {
        search.countExpanded(cell, flags);
        int row = grid.row(cell);
        int column = grid.column(cell);
        int parent = tree.place(tree.parent(loop.expanding()));
        int[] legs = parent == cell
                ? scan.fromStart(cell)
                : cache.onward(cell, Headings.last(row - grid.row(parent), column - grid.column(parent)), scan);
        search.countGenerated(legs.length / 2);
        for (int i = 0; i < legs.length; i += 2) {
            follow(cell, legs[i], legs[i + 1], cost, loop);
        }
        search.work(exits.length);
        for (ExitApproach exit : exits) {
            if (exit.isClearFrom(cell, exit.row - row, exit.column - column)) {
                search.countGenerated(1);
                follow(cell, exit.row - row, exit.column - column, cost, loop);
            }
        }
    }

    private void follow(int cell, int down, int right, long cost, BestFirst loop) {
        long leg = Neighbourhood.OCTILE.distance(Math.abs(down), Math.abs(right));
        loop.reach(cell + down * grid.stride() + right, 0, cost + leg);
    }
}
