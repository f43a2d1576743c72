package dev.keymaze.io.editor;

import dev.keymaze.io.MapFileException;

/** The part of a file that states something, for messages to point at. */
public interface Place {
    /** Returns an error here, for the caller to throw. */
    MapFileException error(String reason);
}
