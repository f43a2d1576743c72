package dev.keymaze.lab.check;

/**
 * Says whether the goal can still be met from a state. Each answer is remembered, with those found along the way, so
 * that most later questions end at once at a state known to win.
 */
final class Prospects {
    private final PlaceGraph graph;
    private final long helpful;
    private final long smallDoors;
    private final boolean canTurnBack;
    private final Dominance losers;

    /** Holds flags inverted, which turns "is covered by one of these" into "covers one of these". */
    private final Dominance winners;

    Prospects(PlaceGraph graph, Level level) {
        this.graph = graph;
        this.helpful = level.helpful;
        this.smallDoors = level.smallDoors;
        this.canTurnBack = level.canTurnBack();
        this.losers = new Dominance(helpful, graph.search, graph.search);
        this.winners = new Dominance(helpful, graph.search, graph.search);
    }

    /** Where the walker can turn back, only the {@linkplain DoorSets doors opened} matter, so many states share an answer. */
    boolean canWin(int place, long flags) {
        return canTurnBack
                ? canWinFrom(graph.start(), graph.space.start().flags() | (flags & smallDoors))
                : canWinFrom(place, flags);
    }

    private boolean canWinFrom(int place, long flags) {
        return isWinner(place, flags) || (!losers.covers(place, flags) && search(place, flags));
    }

    private boolean isWinner(int place, long flags) {
        return graph.isGoal(place, flags) || winners.covers(place, ~flags);
    }

    private boolean search(int place, long flags) {
        try (Walk walk = new Walk(graph, helpful, place, flags)) {
            for (int state = walk.next(); state >= 0; state = walk.next()) {
                if (isWinner(walk.place(state), walk.flags(state))) {
                    for (int won = state; won != Walk.NO_PARENT; won = walk.parent(won)) {
                        winners.add(walk.place(won), ~walk.flags(won));
                    }
                    return true;
                }
                if (!losers.covers(walk.place(state), walk.flags(state))) {
                    walk.expand(state);
                }
            }
            for (int state = walk.size() - 1; state >= 0; state--) {
                losers.add(walk.place(state), walk.flags(state));
            }
            return false;
        }
    }
}
