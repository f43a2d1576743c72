package dev.keymaze.core;

import java.util.List;

/** What came of walking a route by the rules; see {@link Maze#replay}. */
public sealed interface Replay {
    /**
     * Returns this as the replay of a legal route to the goal.
     *
     * @throws IllegalRouteException if the route is illegal or misses the goal
     */
    default Legal asSolution() {
        if (this instanceof Illegal illegal) {
            throw new IllegalRouteException(
                    "move " + illegal.index() + " of its route is illegal: " + illegal.reason());
        }
        Legal legal = (Legal) this;
        if (!legal.meetsGoal()) {
            throw new IllegalRouteException("its route misses the goal");
        }
        return legal;
    }

    /**
     * Every move is legal.
     *
     * @param cost the total; where a step and a jump join the same two cells, the cheaper counts
     * @param keys the key names, in the order picked up
     * @param moves the number of moves, which on a timed map is the number of ticks
     * @param end the state that the route ends in, as the {@linkplain StateSpace#fork space of the search} numbers it
     * @param meetsGoal whether that state meets the goal
     */
    record Legal(long cost, List<String> keys, int moves, State end, boolean meetsGoal) implements Replay {
        /** Copies the keys. */
        public Legal {
            keys = List.copyOf(keys);
        }
    }

    /**
     * A move is illegal.
     *
     * @param index the index in the route of the first cell that is wrong, which is also the number of its move
     * @param reason why, as a phrase that names the cell
     */
    record Illegal(int index, String reason) implements Replay {}
}
