package dev.keymaze.cli;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.UnwritableMazeException;
import dev.keymaze.lab.compare.Program;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Why a command, or its work on one map, came to nothing: a status and a message for a person. */
final class Failure extends RuntimeException {
    /** Ends each message about running out of memory. */
    private static final String MORE_MEMORY = "; to allow more, set KEYMAZE_JAVA_OPTS to a heap size such as -Xmx8g";

    private final ExitStatus status;

    Failure(ExitStatus status, String message) {
        this(status, message, null);
    }

    Failure(ExitStatus status, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
    }

    /** Tells the user's mistakes from limits, and both from faults. */
    static Failure of(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof Failure failure) {
            return failure;
        } else if (thrown instanceof ExecutionException && thrown.getCause() != null) {
            return of(thrown.getCause());
        } else if (thrown instanceof MapFileException
                || thrown instanceof InvalidMazeException
                || thrown instanceof UnwritableMazeException
                || thrown instanceof InvalidPathException) {
            return new Failure(ExitStatus.INVALID, message, thrown);
        } else if (thrown instanceof IOException) {
            String what = thrown instanceof Program.NotStarted ? "" : "a file cannot be read or written: ";
            return new Failure(ExitStatus.INVALID, what + message, thrown);
        } else if (thrown instanceof OutOfMemoryError) {
            return new Failure(ExitStatus.LIMIT, "memory ran out" + MORE_MEMORY, thrown);
        } else if (thrown instanceof TimeoutException) {
            return new Failure(ExitStatus.LIMIT, message);
        } else if (thrown instanceof PluginException) {
            return new Failure(ExitStatus.FAULT, message, thrown);
        }
        return new Failure(ExitStatus.FAULT, "a fault in keymaze: " + thrown + "; --verbose shows where", thrown);
    }

    /** Words a limit that ended a search, with what is known by then. */
    static Failure of(Outcome.Limit limit, String known) {
        return new Failure(
                ExitStatus.LIMIT, limit.reason() + known + (limit == Outcome.Limit.MEMORY ? MORE_MEMORY : ""));
    }

    /** Refuses the arguments, with this message, if the condition holds. */
    static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new Failure(ExitStatus.INVALID, message);
        }
    }

    /** Returns what a call gives. If it refuses its arguments, that is the user's mistake: a misspelt name, say. */
    static <T> T blameUser(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw new Failure(ExitStatus.INVALID, String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns this failure with a message that names the map, unless it names a file already. */
    Failure on(String map) {
        return getCause() instanceof MapFileException
                ? this
                : new Failure(status, Context.describe(map) + ": " + reason(), getCause());
    }

    ExitStatus status() {
        return status;
    }

    /** Returns the status of a map that failed so, as scripts read it. */
    String word() {
        return status == ExitStatus.FAULT ? "error" : Ascii.toLowerCase(status.name());
    }

    String reason() {
        return String.valueOf(getMessage());
    }

    boolean isOutOfMemory() {
        return reason().endsWith(MORE_MEMORY);
    }

    /** Returns the message, and under {@code --verbose} the stack trace of its cause. */
    String describe(boolean verbose) {
        Throwable cause = getCause();
        return verbose && cause != null ? reason() + "\n" + Throwables.getStackTraceAsString(cause) : reason();
    }
}
