package dev.keymaze.core;

/**
 * What entering a cell does with one item. All of a cell's trades are judged by what the walker held before the move.
 *
 * @param action what it does
 * @param item the item, as {@link Items#names()} numbers it
 * @param count how many
 * @param mark the number under which a state remembers that it has happened, or {@link #NO_MARK} if it happens each time
 */
public record Trade(Action action, int item, int count, int mark) {
    /** The mark of a trade that no state has to remember. */
    public static final int NO_MARK = -1;

    /** The kinds of trade. */
    public enum Action {
        /** Gives the count, once. */
        GAIN,
        /** Needs the count, and leaves it. */
        NEED,
        /** Needs the count and takes it, once. */
        SPEND,
        /** Needs the count and takes it, on every entry. */
        SPEND_EACH_TIME;

        /** Returns whether a trade of this kind has a mark. */
        public boolean happensOnce() {
            return this == GAIN || this == SPEND;
        }
    }

    /** Returns what it adds to the number held. */
    public int change() {
        return action == Action.GAIN ? count : action == Action.NEED ? 0 : -count;
    }
}
