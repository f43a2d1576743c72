package dev.keymaze.io.support;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapFileException;
import java.util.function.Supplier;

/** The part of a file that states something, for messages to point at. */
public interface Place {
    /** Returns an error here, for the caller to throw. */
    MapFileException error(String reason);

    /** Returns this place with some words that go before every reason. */
    default Place saying(String preamble) {
        return reason -> error(preamble + reason);
    }

    /** Runs a check that knows nothing of files, and puts its refusal here. */
    default <T> T checked(Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** Refuses a size that is stated here, before anything is allocated for it. */
    default void checkSize(long rows, long columns) {
        try {
            Maze.checkSize(rows, columns);
        } catch (InvalidMazeException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
