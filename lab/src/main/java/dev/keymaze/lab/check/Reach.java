package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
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

    static Reach of(PlaceGraph graph, long helpful, long wanted) {
        return graph.space.isReversible() ? new Flood(graph).run(wanted) : walk(graph, helpful, wanted);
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

    /** Where every move can be undone, a key found anywhere can be carried everywhere, so each place is visited once. */
    private static final class Flood {
        private final PlaceGraph graph;
        private final BitSet met = new BitSet();
        private final BitSet entered = new BitSet();
        private final IntList pending;

        /** For each flag, places that were met but wait for it. */
        private final IntList[] waiting = new IntList[Long.SIZE];

        private long held;

        /** The flags held and those picked up at the goal, which come too late to open anything. */
        private long seen;

        private boolean metExit;

        Flood(PlaceGraph graph) {
            this.graph = graph;
            this.pending = new IntList(graph.search);
            for (int bit = 0; bit < waiting.length; bit++) {
                waiting[bit] = new IntList(graph.search);
            }
        }

        Reach run(long wanted) {
            hold(graph.space.start().flags());
            // Standing on the start is not entering it: its other effects wait for the walker to come back.
            visit(graph.start());
            while (!pending.isEmpty() && !(meetsGoal() && (wanted & ~seen) == 0)) {
                int place = pending.removeLast();
                long missing = graph.needs(place) & ~held;
                if (missing != 0) {
                    waiting[Long.numberOfTrailingZeros(missing)].add(place);
                } else {
                    seen |= graph.sets(place);
                    if (visit(place)) {
                        hold(graph.sets(place));
                    }
                }
            }
            return new Reach(meetsGoal(), seen, entered);
        }

        private boolean meetsGoal() {
            return metExit && (graph.space.goalFlags() & ~seen) == 0;
        }

        /** Returns false if play ends here. Under a goal with keys it ends only when none is left to find. */
        private boolean visit(int place) {
            entered.set(place);
            metExit |= graph.isGoal(place, -1L);
            if (graph.isGoal(place, 0)) {
                return false;
            }
            int count = graph.list(place, -1L);
            for (int move = 0; move < count; move++) {
                if (!met.get(graph.target(move))) {
                    met.set(graph.target(move));
                    pending.add(graph.target(move));
                }
            }
            return true;
        }

        private void hold(long flags) {
            for (long gained = flags & ~held; gained != 0; gained &= gained - 1) {
                IntList released = waiting[Long.numberOfTrailingZeros(gained)];
                while (!released.isEmpty()) {
                    pending.add(released.removeLast());
                }
            }
            held |= flags;
            seen |= flags;
        }
    }
}
