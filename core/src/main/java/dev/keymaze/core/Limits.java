package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;

/**
 * When a search gives up. Interrupting its thread ends it too, and so does a heap that is nearly full.
 *
 * <pre>{@code Limits.NONE.withTimeout(Duration.ofSeconds(2))}</pre>
 *
 * @param timeout the most wall-clock time, set-up included
 * @param maxStates the most states expanded
 * @param maxBytes the most memory in the search's own tables
 */
public record Limits(Duration timeout, long maxStates, long maxBytes) {
    /** No limit but the heap. */
    public static final Limits NONE = new Limits(Duration.ofNanos(Long.MAX_VALUE), Long.MAX_VALUE, Long.MAX_VALUE);

    /** Checks that no limit is negative. */
    public Limits {
        checkArgument(!timeout.isNegative() && maxStates >= 0 && maxBytes >= 0, "a limit cannot be negative");
    }

    /** Returns these limits with another time limit. */
    public Limits withTimeout(Duration timeout) {
        return new Limits(timeout, maxStates, maxBytes);
    }

    /** Returns these limits with another limit on states expanded. */
    public Limits withMaxStates(long maxStates) {
        return new Limits(timeout, maxStates, maxBytes);
    }

    /** Returns these limits with another memory limit. */
    public Limits withMaxBytes(long maxBytes) {
        return new Limits(timeout, maxStates, maxBytes);
    }
}
