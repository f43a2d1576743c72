package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code --timeout} and {@code --max-states}, for the commands that search. */
final class LimitOptions {
    private final Supplier<Optional<Duration>> timeout;
    private final Supplier<Optional<Long>> maxStates;

    LimitOptions(Options options) {
        this(options, "");
    }

    /** Declares the options, with more to say of the timeout. */
    LimitOptions(Options options, String more) {
        timeout = options.optional(
                "--timeout TIME",
                Values::duration,
                "Give up on a map after this long, such as 500ms, 2s or 1m." + more);
        maxStates = options.optional(
                "--max-states N",
                text -> Values.wholeNumber(text, 0, Long.MAX_VALUE),
                "Give up on a map after expanding this many states.");
    }

    Limits limits() {
        return limitsOr(Limits.NONE);
    }

    /** Returns the limits given, with those of {@code defaults} for any left out. */
    Limits limitsOr(Limits defaults) {
        return defaults.withTimeout(timeout.get().orElse(defaults.timeout()))
                .withMaxStates(maxStates.get().orElse(defaults.maxStates()));
    }
}
