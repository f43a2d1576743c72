package dev.keymaze.io;

import dev.keymaze.core.Maze;

/** A format that can also be written. */
public interface WritableFormat extends MapFormat {
    /**
     * Returns a text that reads back as an equal maze.
     *
     * @throws UnwritableMazeException if there is none
     */
    String write(Maze maze);
}
