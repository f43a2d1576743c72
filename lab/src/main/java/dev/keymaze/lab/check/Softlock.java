package dev.keymaze.lab.check;

import dev.keymaze.core.Route;

/** Whether legal play can make a solvable level unwinnable. */
public sealed interface Softlock {
    /** Proven: no play gets stuck, or the level is unsolvable from the start. */
    record None() implements Softlock {}

    /**
     * A cheapest legal route after which the goal is out of reach.
     *
     * @param cost its total cost
     * @param route every cell entered, the start included
     */
    record Found(long cost, Route route) implements Softlock {}

    /** Some play gets stuck, but a limit ended the search for the cheapest. */
    record Exists() implements Softlock {}

    /** A limit ended the check first. The level may or may not be safe. */
    record Unknown() implements Softlock {}
}
