package dev.keymaze.cli;

import dev.keymaze.io.MapEntry;
import java.util.List;
import java.util.function.Supplier;

/**
 * A map file named on the command line or found in a directory, not yet read.
 *
 * @param name the path as given
 * @param lone whether the user named this file and nothing else
 * @param reader reads the one or more mazes that it stands for, or throws why not; it may be called again
 */
record MapInput(String name, boolean lone, Supplier<List<MapEntry>> reader) {
    /** Returns an input that has failed already, and says so in its turn. */
    static MapInput failed(String name, boolean lone, Throwable cause) {
        return new MapInput(name, lone, () -> {
            throw Failure.of(cause);
        });
    }
}
