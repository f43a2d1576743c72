package dev.keymaze.lab.compare;

import dev.keymaze.core.Limits;
import java.io.IOException;
import java.time.Duration;

/** A solver or a program, as a comparison runs it. */
interface Contender extends AutoCloseable {
    String name();

    /** Says what its counters count; empty if it has none. */
    default String stateUnit() {
        return "";
    }

    /** Returns how many times the cheapest cost an unproven route of its may cost. */
    default double promisedRatio() {
        return 1;
    }

    /** Runs on a map once, or back to back for some time if that is how its times settle. */
    Attempt run(TestCase map, Limits limits, Duration atLeast) throws IOException, InterruptedException;

    /** Returns whether a run that was given up on is still using a processor. */
    default boolean isSpinning() {
        return false;
    }

    @Override
    default void close() {}
}
