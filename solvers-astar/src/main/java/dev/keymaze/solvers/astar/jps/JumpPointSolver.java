package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.solvers.astar.AStarSolver;
import dev.keymaze.solvers.astar.ManhattanHeuristic;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;

/** Jump point search: A* from corner to corner, for one walker with octile moves among plain floor and walls. */
public final class JumpPointSolver implements Solver {
    /** Legs are rarely longer than this, however few the jump points. It only tunes the open list for speed. */
    private static final int LONG_LEG = 32;

    /** Each jump point is tried against each exit, so with more exits than this {@code astar} suits a map better. */
    private static final int FEW_EXITS = 64;

    /** Creates the solver. */
    public JumpPointSolver() {}

    @Override
    public String name() {
        return "jps";
    }

    @Override
    public String description() {
        return "Jump point search: A* from corner to corner; for plain floor and walls with octile moves";
    }

    @Override
    public String stateUnit() {
        return "jump points";
    }

    @Override
    public Support support(Maze maze) {
        if (maze.moves() != Neighbourhood.OCTILE) {
            return new Support.Refuses("its jumps are for octile moves, and this map's are " + maze.moves());
        }
        if (maze.space().terrain().specialCells().length > 0) {
            return new Support.Refuses("some cells are neither floor nor wall, and a jump would pass over their rules");
        }
        return Support.onlyFor(
                EnumSet.of(RuleKind.DIAGONALS), maze, maze.exits().size() <= FEW_EXITS ? 90 : 10);
    }

    @Override
    public Outcome search(Search search) {
        Budget half = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2));
        Optional<SuccessorCache> cache = half.attempt(() -> search.within(half).precomputed(SuccessorCache.OF_TERRAIN));
        if (cache.isPresent()) {
            return search(search, cache.get());
        }
        // The index would not fit. Plain A* takes room only for the cells that it reaches.
        half.close();
        search.countIn(CELL_AND_FLAGS);
        return new AStarSolver().search(search);
    }

    private static Outcome search(Search search, SuccessorCache cache) {
        StateSpace space = search.space();
        SparseTree tree = new SparseTree(space.start().cell(), 0, search);
        Order order = Order.aStar(new ManhattanHeuristic().prepare(search));
        OptionalInt end = new BestFirst(search, tree, order, Math.min(LONG_LEG, cache.index.cellsForAJumpPoint()))
                .run((cell, flags) -> space.isExit(cell), new JumpPointMoves(search, tree, cache));
        return end.isPresent() ? search.solved(routeTo(end.getAsInt(), tree, search)) : search.noRoute();
    }

    /** Fills in each leg between two jump points: its diagonal steps, and then its straight ones. */
    private static Route routeTo(int last, SparseTree tree, Search search) {
        Grid grid = search.space().grid();
        int[] offsets = grid.offsets();
        // No step costs less than the unit, so the route has no more steps than this.
        int[] cells = search.ints(1 + (int) (tree.cost(last) / Neighbourhood.OCTILE.unit()));
        int cell = tree.place(tree.start());
        int filled = 0;
        for (int state : tree.pathTo(last)) {
            int point = tree.place(state);
            int down = grid.row(point) - grid.row(cell);
            int right = grid.column(point) - grid.column(cell);
            int diagonal = Integer.signum(down) * grid.stride() + Integer.signum(right);
            for (int left = Math.min(Math.abs(down), Math.abs(right)); left > 0; left--, cell += diagonal) {
                cells[filled++] = cell;
            }
            for (int straight = offsets[Headings.last(down, right)]; cell != point; cell += straight) {
                cells[filled++] = cell;
            }
        }
        cells[filled++] = cell;
        return search.space().route(Arrays.copyOf(cells, filled));
    }
}
