package dev.keymaze.lab.batch;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;

/**
 * What a {@link MapBatch} does to each map. Several threads call it at once, except where a method says otherwise.
 * A map is named as its file is, with its number if the file lists several.
 *
 * @param <R> what comes of one map
 */
public interface MapTask<R> {
    /** Works on a maze, within what is left of its time and its share of the heap. */
    R run(String map, Maze maze, Limits limits);

    /** Returns the result for a map that could not be read, or on which {@link #run} threw or overran. */
    R failed(String map, Throwable cause);

    /** Returns whether more memory might have given a better result. */
    boolean ranOutOfMemory(R result);

    /** Takes each result in order, on the thread that runs the batch. */
    void report(String map, R result);

    /** Hears, on that thread and ten times a second, which map is next to be reported. */
    default void waitingFor(String map) {}
}
