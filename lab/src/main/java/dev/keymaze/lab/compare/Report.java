package dev.keymaze.lab.compare;

import java.io.IOException;

/** Takes a comparison's results as they arrive. It is never called while a run is being timed. */
@FunctionalInterface
public interface Report {
    /** The comparison is about to start. */
    default void begin(Setup setup) throws IOException {}

    /** Every solver is done with one map. */
    void add(MapResult map) throws IOException;

    /** The last map is done. */
    default void end(Summary summary) throws IOException {}
}
