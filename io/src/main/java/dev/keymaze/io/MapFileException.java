package dev.keymaze.io;

import dev.keymaze.io.terminal.TerminalText;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A file cannot be read or written, or says something wrong. The message is {@code file: line 2, column 5: cause}; a
 * fault of the whole file, such as having no start, has no line. Control characters in it are written as escapes.
 */
public final class MapFileException extends RuntimeException {
    private final String file;
    private final int line;
    private final int column;
    private final String reason;

    MapFileException(String file, String reason) {
        this(file, 0, 0, reason, null);
    }

    MapFileException(String file, int line, int column, String reason, @Nullable Throwable cause) {
        super(
                TerminalText.safe(
                        file + ": " + (line > 0 ? "line " + line + ", column " + column + ": " : "") + reason),
                cause);
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = TerminalText.safe(reason);
    }

    static MapFileException of(String file, String failure, IOException cause) {
        return new MapFileException(file, 0, 0, failure + ": " + explain(cause), cause);
    }

    private static String explain(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }

    /** Returns the name of the file at fault, which may be one that a map refers to. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1, if the fault has a place. */
    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }

    /** Returns the column in characters, counted from 1, if the fault has a place. */
    public OptionalInt column() {
        return line > 0 ? OptionalInt.of(column) : OptionalInt.empty();
    }

    /** Returns what is wrong, without the file and the place. */
    public String reason() {
        return reason;
    }
}
