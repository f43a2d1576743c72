package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code --timeout} and {@code --max-states}, for the commands that search. */
final class LimitOptions extends Options {
    private final Supplier<Optional<Duration>> timeout = optional("--timeout TIME", Values::duration);
    private final Supplier<Optional<Long>> states = optional("--max-states N", Values.wholeNumber(0, Long.MAX_VALUE));

    /** Returns the limits given, with those of {@code defaults} for any left out. */
    Limits or(Limits defaults) {
        return defaults.withTimeout(timeout.get().orElse(defaults.timeout()))
                .withMaxStates(states.get().orElse(defaults.maxStates()));
    }
}
