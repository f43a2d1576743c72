package dev.keymaze.core;

import dev.keymaze.core.collect.Memory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The time, states and memory that some work may take, and the count of what it took. For one thread.
 *
 * <p>Budgets nest. What a nested budget takes, those round it take too, and closing it gives back its memory. The
 * method that notices a limit throws, and {@link #attempt} catches that, so the work itself needs no code for limits.
 * A call on one budget never throws for a budget within it, so a table that outlives an attempt is safe if it is
 * charged to a budget that does.
 *
 * <pre>{@code
 * try (Budget trial = budget.nest(Limits.NONE.withMaxStates(1000))) {
 *     Optional<Outcome> quick = trial.attempt(() -> solver.search(search.within(trial)));
 * }
 * }</pre>
 */
public final class Budget implements Memory, AutoCloseable {
    /** Reading the clock costs as much as several states, so it is read once in this many units of work. */
    private static final int WORK_BETWEEN_CHECKS = 4096;

    private static final int LARGE_ALLOCATION = 1 << 16;

    /** Past this, the collector would thrash for a long while before it gave up. */
    private static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 4 * 3;

    private static final long UNLIMITED = Long.MAX_VALUE;

    /** The counters that a budget shares with all that nest in it, so that counting costs the same at any depth. */
    private static final class Meter {
        long states;
        long work;
    }

    /** Unwinds the work as far as the budget that ran out. */
    private static final class RanOut extends RuntimeException {
        final transient Budget budget;
        final Outcome.Limit limit;

        RanOut(Budget budget, Outcome.Limit limit) {
            super(limit.reason(), null, false, false);
            this.budget = budget;
            this.limit = limit;
        }
    }

    private final @Nullable Budget parent;
    private final Meter meter;
    private final long began = System.nanoTime();
    private final long maxNanos;
    private final long maxBytes;
    private final long maxWork;
    private final long firstWork;
    private final long firstState;

    /** Whichever of this budget and those round it runs out of states first, and the count at which it does. */
    private final Budget shortOfStates;

    private final long lastState;
    private @Nullable Runnable meanwhile;
    private long nextCheck;
    private long bytes;
    private long peakBytes;
    private boolean closed;
    private Outcome.@Nullable Limit limitReached;

    private Budget(@Nullable Budget parent, Limits limits, long maxWork) {
        this.parent = parent;
        this.meter = parent == null ? new Meter() : parent.meter;
        this.maxNanos = TimeUnit.NANOSECONDS.convert(limits.timeout());
        this.maxBytes = parent == null ? Math.min(limits.maxBytes(), HEAP_SHARE) : limits.maxBytes();
        this.maxWork = maxWork;
        this.firstWork = meter.work;
        this.firstState = meter.states;
        this.nextCheck = meter.work + WORK_BETWEEN_CHECKS;
        long ownLast = firstState + Math.min(limits.maxStates(), UNLIMITED - firstState);
        this.shortOfStates = parent != null && parent.lastState <= ownLast ? parent.shortOfStates : this;
        this.lastState = parent == null ? ownLast : Math.min(ownLast, parent.lastState);
    }

    /** Returns a budget with these limits, whose clock starts now. */
    public static Budget of(Limits limits) {
        return new Budget(null, limits, UNLIMITED);
    }

    /** Returns a budget within this one that has no limit of its own: memory to be given back all at once. */
    public Budget nest() {
        return nest(Limits.NONE);
    }

    /** Returns a budget within this one. Its limits on time and states count all that either takes from now on. */
    public Budget nest(Limits limits) {
        return nest(limits, UNLIMITED);
    }

    /** The same, with a limit on {@link #work}, which unlike the clock ends the work at the same point on every run. */
    public Budget nest(Limits limits, long maxWork) {
        return new Budget(this, limits, maxWork);
    }

    /** Returns a budget within this one that lets another task take a turn, out of another budget, whenever it looks at the clock. */
    Budget alongside(Runnable task) {
        Budget nested = nest();
        nested.meanwhile = task;
        return nested;
    }

    /**
     * Returns the result of a task, or nothing if this budget or the heap ran out first. If a budget round this one
     * runs out, that goes on to its own attempt.
     */
    public <T> Optional<T> attempt(Supplier<T> task) {
        return attempt(task, false);
    }

    /** @param underEveryLimit whether a budget round this one that runs out ends only this attempt */
    <T> Optional<T> attempt(Supplier<T> task, boolean underEveryLimit) {
        try {
            return Optional.of(task.get());
        } catch (RanOut ranOut) {
            if (!underEveryLimit && !ranOut.budget.isWithin(this)) {
                throw ranOut;
            }
            limitReached = ranOut.limit;
        } catch (OutOfMemoryError e) {
            limitReached = Outcome.Limit.MEMORY;
        }
        return Optional.empty();
    }

    /** Returns the limit that ended the latest attempt to be cut short, if any was. */
    public Optional<Outcome.Limit> limitReached() {
        return Optional.ofNullable(limitReached);
    }

    /** Counts one state as expanded. */
    public void countState() {
        if (meter.states >= lastState) {
            throw new RanOut(shortOfStates, Outcome.Limit.STATES);
        }
        meter.states++;
    }

    @Override
    public void work(long units) {
        meter.work += units;
        if (meter.work > nextCheck) {
            checkTime();
        }
    }

    /** Ends the work if its time is up or its thread is interrupted. */
    public void checkTime() {
        nextCheck = meter.work + WORK_BETWEEN_CHECKS;
        long now = System.nanoTime();
        for (Budget budget = this; budget != null; budget = budget.parent) {
            if (budget.parent == null && Thread.currentThread().isInterrupted()) {
                throw new RanOut(budget, Outcome.Limit.INTERRUPTED);
            }
            if (now - budget.began >= budget.maxNanos || budget.workDone() > budget.maxWork) {
                throw new RanOut(budget, Outcome.Limit.TIME);
            }
            if (budget.meanwhile != null) {
                budget.meanwhile.run();
            }
        }
    }

    @Override
    public void charge(long amount) {
        for (Budget budget = this; budget != null && amount > 0; budget = budget.parent) {
            if (amount > budget.maxBytes - budget.bytes) {
                throw new RanOut(budget, Outcome.Limit.MEMORY);
            }
        }
        if (amount >= LARGE_ALLOCATION) {
            checkTime();
        }
        // A closed budget has given back all that nests in it, so those round it are not told twice.
        for (Budget budget = this; budget != null && !budget.closed; budget = budget.parent) {
            budget.bytes += amount;
            budget.peakBytes = Math.max(budget.peakBytes, budget.bytes);
        }
    }

    /** Gives back all the memory charged to this budget and those within it. It keeps no account after that. */
    @Override
    public void close() {
        charge(-bytes);
        closed = true;
    }

    /** Returns the memory that is charged to this budget and those within it. */
    public long bytes() {
        return bytes;
    }

    /** Returns the most that {@link #bytes()} has been. */
    public long peakBytes() {
        return peakBytes;
    }

    /** Returns how much more memory may be charged. */
    public long bytesLeft() {
        return Math.min(maxBytes - bytes, parent == null ? UNLIMITED : parent.bytesLeft());
    }

    /** Returns the states counted since this budget was made. */
    public long states() {
        return meter.states - firstState;
    }

    /** Returns how many more states may be counted. */
    public long statesLeft() {
        return lastState - meter.states;
    }

    /** Returns the units of work done since this budget was made. */
    public long workDone() {
        return meter.work - firstWork;
    }

    /** Returns the time since this budget was made. */
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    /** Returns the time until this budget or one round it runs out, which may be negative. */
    public long nanosLeft() {
        return Math.min(maxNanos - (System.nanoTime() - began), parent == null ? UNLIMITED : parent.nanosLeft());
    }

    /** Returns whether an exception is a budget running out, which no solver is to blame for. */
    static boolean isRunningOut(Throwable thrown) {
        return thrown instanceof RanOut || thrown instanceof OutOfMemoryError;
    }

    private boolean isWithin(Budget other) {
        return this == other || (parent != null && parent.isWithin(other));
    }
}
