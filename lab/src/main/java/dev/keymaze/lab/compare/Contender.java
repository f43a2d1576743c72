package dev.keymaze.lab.compare;

import dev.keymaze.core.Limits;
import java.io.IOException;
import java.time.Duration;

/** A solver or a program, as one comparison runs it. */
abstract class Contender implements AutoCloseable {
    final String name;

    /** What its counters count; empty if it has none. */
    final String stateUnit;

    /** How many times the cheapest cost an unproven route of its may cost. */
    final double promisedRatio;

    /** How many maps it has searched. One that refused the earlier maps is still cold. */
    int mapsSearched;

    Contender(String name, String stateUnit, double promisedRatio) {
        this.name = name;
        this.stateUnit = stateUnit;
        this.promisedRatio = promisedRatio;
    }

    /** Runs on a map once, or back to back for some time if that is how its times settle. */
    abstract Attempt run(TestCase map, Limits limits, Duration atLeast) throws IOException, InterruptedException;

    /** Returns whether a run that was given up on is still using a processor. */
    boolean isSpinning() {
        return false;
    }

    @Override
    public void close() {}
}
