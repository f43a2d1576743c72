package dev.keymaze.lab.check;

import dev.keymaze.core.Route;
import java.util.Optional;

/** Whether legal play can make a solvable level unwinnable. */
public sealed interface Softlock {
    /** Proven: no play gets stuck, or the level is unsolvable from the start. */
    record None() implements Softlock {}

    /**
     * A legal route after which the goal is out of reach.
     *
     * @param cost its total cost
     * @param route every cell entered, the start included
     * @param isCheapest whether it is proven that none costs less, as it always is with no limits
     * @param story what the route spends, and the lock that it leaves too little for, if a refund would let the walker win
     */
    record Found(long cost, Route route, boolean isCheapest, Optional<Finding> story) implements Softlock {}

    /** A limit ended the check first. The level may or may not be safe. */
    record Unknown() implements Softlock {}
}
