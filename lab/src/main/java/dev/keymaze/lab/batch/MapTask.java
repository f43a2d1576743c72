package dev.keymaze.lab.batch;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;

/**
 * What a {@link MapBatch} does to each map. Several threads call it at once, except where a method says otherwise.
 *
 * @param <R> what comes of one map
 */
public interface MapTask<R> {
    /**
     * Which map is meant.
     *
     * @param name its file's name, with its number if the file lists several
     * @param listed whether its file is such a list
     */
    record Subject(String name, boolean listed) {}

    /** Works on a maze, within what is left of its time and its share of the heap. */
    R run(Subject subject, Maze maze, Limits limits);

    /** Returns the result for a map that could not be read, or on which {@link #run} threw or overran. */
    R failed(Subject subject, Throwable cause);

    /** Returns whether more memory might have given a better result. */
    boolean ranOutOfMemory(R result);

    /** Takes each result in order, on the thread that runs the batch. */
    void report(Subject subject, R result);

    /** Hears, on that thread and ten times a second, which map is next to be reported. */
    default void waitingFor(Subject subject) {}
}
