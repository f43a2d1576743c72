package dev.keymaze.solvers.astar.keygraph;

/** Scales the property tests by {@code -Dkeymaze.maps}, which is 2,000 at their full length. */
public final class Sweeps {
    private static final int FULL_LENGTH = 2000;

    private Sweeps() {}

    /** Returns what a number of maps at full length comes to in this run. */
    public static int scaled(int maps) {
        return (int) ((long) maps * Integer.getInteger("keymaze.maps", FULL_LENGTH) / FULL_LENGTH);
    }
}
