package dev.keymaze.lab.check;

import java.util.BitSet;

/**
 * What play can attain, if the search is left to finish. It stops early once it has met the goal and seen all the
 * wanted flags.
 *
 * @param meetsGoal whether some play meets the goal
 * @param flags the flags that some play turns on
 * @param places the places where some move ends
 */
record Reach(boolean meetsGoal, long flags, BitSet places) {

    static Reach of(PlaceGraph graph, Level level, long wanted) {
        return level.canTurnBack() ? new DoorSets(graph, level).reach(wanted) : walk(graph, level.helpful, wanted);
    }

    private static Reach walk(PlaceGraph graph, long helpful, long wanted) {
        BitSet places = new BitSet();
        boolean meetsGoal = false;
        long flags = 0;
        try (Walk walk =
                new Walk(graph, helpful, graph.start(), graph.space.start().flags())) {
            for (int state = walk.next(); state >= 0 && !(meetsGoal && (wanted & ~flags) == 0); state = walk.next()) {
                places.set(walk.place(state));
                flags |= walk.flags(state);
                if (graph.isGoal(walk.place(state), walk.flags(state))) {
                    meetsGoal = true;
                } else {
                    walk.expand(state);
                }
            }
        }
        return new Reach(meetsGoal, flags, places);
    }
}
