package dev.keymaze.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A maze breaks a rule, such as having two starts, or is past a limit. */
public final class InvalidMazeException extends IllegalArgumentException {
    private final transient @Nullable Position position;

    /** Creates one for a fault of no one cell. */
    public InvalidMazeException(String message) {
        this(message, null);
    }

    /** Creates one for a fault of the cell at a position, if that is given. */
    public InvalidMazeException(String message, @Nullable Position position) {
        super(message);
        this.position = position;
    }

    /** Returns the cell at fault, if it is one cell, so that a reader can point at its place in the file. */
    public Optional<Position> position() {
        return Optional.ofNullable(position);
    }
}
