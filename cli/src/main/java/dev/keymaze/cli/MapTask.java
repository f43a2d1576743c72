package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;

/** What a command does to each map of a {@link MapBatch}. Several threads call it at once. */
interface MapTask {
    /**
     * What a map is called in the output.
     *
     * @param lone whether it is the only map that the user asked about, so that results need not name it
     */
    record Subject(String name, boolean lone) {}

    /**
     * What came of one map.
     *
     * @param output whole lines for standard output
     * @param message for standard error, or empty
     * @param outOfMemory whether more memory might have given an answer
     */
    record Report(Status status, String output, String message, boolean outOfMemory) {}

    /** Works on a maze, within what is left of its time and its share of the heap. */
    Report run(Subject subject, Maze maze, Limits limits);

    /** Returns the lines of standard output for a map that could not be read, or on which {@link #run} threw. */
    String failed(Subject subject, Failure failure);
}
