package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import java.util.ArrayList;
import java.util.List;

/** Turns a play, which is a chain of {@linkplain Area areas}, into a route from cell to cell. It need not be cheap. */
final class PlayRoute {
    private final Search search;
    private final StateSpace space;
    private final AreaFlood flood;
    private final List<State> states = new ArrayList<>();

    /** @param flood the one that found the areas */
    PlayRoute(Search search, AreaFlood flood) {
        this.search = search;
        this.space = search.space();
        this.flood = flood;
        states.add(space.start());
    }

    /** Returns some route that wins a solvable level, up to its last irreversible move or gain. */
    static Route toGoal(Maze maze, Budget budget) {
        Search search = Search.of(maze, budget);
        WinTest wins = new WinTest(new LevelModel(maze, budget), search.space(), budget);
        Area last = new AreaSearch(wins.flood, wins, budget)
                .run(wins.flood.fromStart())
                .orElseThrow();
        return new PlayRoute(search, wins.flood).to(last);
    }

    /** Goes to each area in turn, and gathers its gains in the order that the flood did, except in a dead end. */
    Route to(Area last) {
        List<Area> play = last.play();
        for (int i = 0; i < play.size(); i++) {
            State arrival = play.get(i).arrival();
            if (i > 0) {
                extend(arrival);
            }
            if (i < play.size() - 1 || last.meetsGoal()) {
                flood.from(null, LevelGraph.NOWHERE, arrival.cell(), arrival.flags());
                flood.changes.forEach(this::extend);
            }
        }
        return space.route(states);
    }

    /** Adds a way to a state, found by A*, on which only the last move changes more than the mode. Of a team, one walker goes. */
    private void extend(State goal) {
        State first = states.get(states.size() - 1);
        long firstFlags = flood.flagsOf(first.cell(), first.flags());
        BestFirst.GoalTest isEnd = (cell, flags) -> cell == goal.cell() && flood.flagsOf(cell, flags) == goal.flags();
        Grid grid = space.grid();
        int row = grid.row(goal.cell());
        int column = grid.column(goal.cell());
        Neighbourhood ways = space.terrain().neighbourhood();
        Order towardsGoal = (cell, flags, cost) ->
                cost + ways.distance(Math.abs(grid.row(cell) - row), Math.abs(grid.column(cell) - column));
        try (Budget own = search.budget().nest()) {
            Search leg = search.within(own);
            SparseTree tree = new SparseTree(first.cell(), first.flags(), own);
            BestFirst.MoveSource steps = (cell, flags, cost, loop) -> {
                // A route into a dead end must not win on the way.
                if (flood.modes.withModeOf(firstFlags, flood.flagsOf(cell, flags)) == firstFlags
                        && (flood.aim == AreaFlood.Aim.WIN || !space.isGoal(cell, flags))) {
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
