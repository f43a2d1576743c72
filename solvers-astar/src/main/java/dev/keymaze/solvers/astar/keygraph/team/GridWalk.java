package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Looks for a first route under any rules: each time, whichever walker is nearest to a new key, an item or the goal
 * goes there while the others wait. That takes about one sweep of the grid for each, and fails if it wastes what it
 * needs later.
 */
final class GridWalk implements BestFirst.GoalTest, BestFirst.MoveSource {
    private static final Order NEAREST = new Order() {
        @Override
        public long priority(int cell, long flags, long cost) {
            return cost;
        }

        @Override
        public long lowerBound(long priority) {
            return 0;
        }
    };

    private final StateSpace space;
    private final Budget budget;
    private final Moves moves;
    private final List<State> states = new ArrayList<>();
    private State from;

    private GridWalk(Search search) {
        this.space = search.space();
        this.budget = search.budget();
        this.moves = space.newMoves(budget);
        this.from = space.start();
        states.add(from);
    }

    /** Returns the route, if it finds one. */
    static Optional<Route> run(Search search) {
        GridWalk walk = new GridWalk(search);
        while (!walk.space.isGoal(walk.from)) {
            try (Budget leg = search.budget().nest()) {
                if (!walk.goOn(search.within(leg))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(walk.space.route(walk.states));
    }

    private boolean goOn(Search search) {
        SparseTree tree = new SparseTree(from.cell(), from.flags(), search);
        OptionalInt end = new BestFirst(search, tree, NEAREST).run(this, this);
        int[] path = end.isPresent() ? tree.pathTo(end.getAsInt()) : new int[0];
        for (int i = 1; i < path.length; i++) {
            from = new State(tree.place(path[i]), tree.flags(path[i]));
            states.add(from);
        }
        return end.isPresent();
    }

    @Override
    public boolean isGoal(int cell, long flags) {
        boolean hasGained = (space.flagsOn(flags)
                        & ~space.flagsOn(from.flags())
                        & space.terrain().keyFlags())
                != 0;
        for (int item = 0; item < space.terrain().items().names().size(); item++) {
            hasGained |= space.held(flags, item) > space.held(from.flags(), item);
        }
        return hasGained || space.isGoal(cell, flags);
    }

    @Override
    public void expand(int cell, long flags, long cost, BestFirst loop) {
        boolean mayHandOver = cell == from.cell() && flags == from.flags();
        moves.from(cell, flags);
        budget.work(1 + moves.count());
        for (int move = 0; move < moves.count(); move++) {
            if (mayHandOver || !space.isOccupied(moves.cell(move), flags)) {
                loop.reach(moves.cell(move), moves.flags(move), cost + moves.cost(move));
            }
        }
    }
}
