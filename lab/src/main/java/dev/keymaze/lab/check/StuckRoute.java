package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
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

/** Finds a route, cell by cell, along a play that the {@link SoftlockSearch} found. It need not be cheap. */
final class StuckRoute {
    private final Search search;
    private final StateSpace space;
    private final AreaFlood flood;
    private final List<State> states = new ArrayList<>();

    private StuckRoute(Search search, AreaFlood flood) {
        this.search = search;
        this.space = search.space();
        this.flood = flood;
    }

    /** Returns some route into a softlock, or nothing if there is no softlock. */
    static Optional<Route> find(LevelModel level, Budget budget) {
        Search search = Search.of(level.maze, budget);
        SoftlockSearch softlocks = new SoftlockSearch(level, search.space(), budget);
        return softlocks.find().map(play -> new StuckRoute(search, softlocks.flood()).walk(play));
    }

    /** Goes to each area in turn, and gathers its gains in the order that the flood did. */
    private Route walk(List<Area> play) {
        states.add(space.start());
        for (int i = 1; i < play.size(); i++) {
            State last = play.get(i - 1).arrival();
            flood.from(last.cell(), last.flags());
            flood.changes.forEach(this::extend);
            extend(play.get(i).arrival());
        }
        return space.route(states);
    }

    /** Adds a short way to a state, on which only the last move changes anything. Of a team, one walker goes. */
    private void extend(State goal) {
        State first = states.get(states.size() - 1);
        long firstFlags = flood.flagsOf(first.flags());
        BestFirst.GoalTest isEnd = (cell, flags) -> cell == goal.cell() && flood.flagsOf(flags) == goal.flags();
        Grid grid = space.grid();
        Order towardsGoal = (cell, flags, cost) -> cost
                + space.terrain()
                        .neighbourhood()
                        .distance(
                                Math.abs(grid.row(cell) - grid.row(goal.cell())),
                                Math.abs(grid.column(cell) - grid.column(goal.cell())));
        try (Budget own = search.budget().nest()) {
            Search leg = search.within(own);
            SparseTree tree = new SparseTree(first.cell(), first.flags(), own);
            BestFirst.MoveSource steps = (cell, flags, cost, loop) -> {
                if (flood.flagsOf(flags) == firstFlags && !space.isGoal(cell, flags)) {
                    Moves moves = leg.expand(cell, flags, cost);
                    for (int move = 0; move < moves.count(); move++) {
                        if (cost == 0 || !space.isOccupied(moves.cell(move), flags)) {
                            loop.reach(moves.cell(move), moves.flags(move), cost + moves.cost(move));
                        }
                    }
                }
            };
            int[] path = tree.pathTo(
                    new BestFirst(leg, tree, towardsGoal).run(isEnd, steps).orElseThrow());
            for (int i = 1; i < path.length; i++) {
                states.add(new State(tree.place(path[i]), tree.flags(path[i])));
            }
        }
    }
}
