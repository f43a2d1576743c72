package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Facts;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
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
import java.util.Optional;
import java.util.OptionalInt;

/** Jump point search: A* from corner to corner, for one walker with octile moves among plain floor and walls. */
public final class JumpPointSolver implements Solver {
    /** Legs are rarely longer, however few the jump points. */
    private static final int LONG_LEG = 32;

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
        if (maze.walkers() > 1) {
            return new Support.Refuses("the map has several walkers, who can be in each other's way");
        }
        StateSpace space = maze.space();
        if (space.terrain().specialCells().length > 0) {
            return new Support.Refuses("some cells are neither floor nor wall, and a jump would pass over their rules");
        }
        Facts facts = space.facts();
        if (facts.minCellCost() != 1 || facts.maxMoveCost() != maze.moves().distance(1, 1)) {
            return new Support.Refuses("some floor does not cost 1, so the order of a route's steps matters");
        }
        return new Support.Takes(JumpPayoff.isLikely(space) ? 90 : 10);
    }

    @Override
    public Outcome search(Search search) {
        Budget half = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2));
        Optional<JumpTable> table = half.attempt(() -> search.within(half).precomputed(JumpTable.OF_TERRAIN));
        if (table.isPresent()) {
            return search(search, table.get());
        }
        // A search of the cells takes room only for those that it reaches.
        half.close();
        search.countIn(CELL_AND_FLAGS);
        return new AStarSolver().search(search);
    }

    private static Outcome search(Search search, JumpTable table) {
        StateSpace space = search.space();
        SparseTree tree = new SparseTree(space.start().cell(), 0, search);
        Order order = Order.aStar(new ManhattanHeuristic().prepare(search));
        OptionalInt end = new BestFirst(search, tree, order, Math.min(LONG_LEG, table.signposts.cellsForAJumpPoint()))
                .run((cell, flags) -> space.isExit(cell), new JumpPointMoves(search, tree, table));
        if (end.isEmpty()) {
            return search.noRoute();
        }
        int[] path = tree.pathTo(end.getAsInt());
        int[] points = new int[path.length];
        Arrays.setAll(points, i -> tree.place(path[i]));
        return search.solved(LegRoute.through(points, search));
    }
}
