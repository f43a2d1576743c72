package dev.keymaze.lab.compare;

import dev.keymaze.core.IllegalRouteException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.lab.batch.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One solver's runs on one map: a warm-up, and then timed runs until there are enough or one gives no answer. */
final class Trial {
    private static final int USUAL_REPEATS = 5;
    private static final double ENOUGH_MILLIS = 1000;
    private static final Duration SHORTEST_TIMING = Duration.ofNanos(200_000);

    /** The compiler catches up early in a run this long, so it needs no warm-up before it. */
    private static final double SELF_WARMING_MILLIS = 500;

    /** Garbage on this scale is collected at once, or else the next solver would pay for it. */
    private static final long MUCH_GARBAGE = 64 << 20;

    private final Solver solver;
    private final Maze maze;
    private final Setup setup;
    private final Watchdog watchdog;
    private final List<Double> millis = new ArrayList<>();

    private @Nullable Batch shown;
    private Claim claim = Claim.NOTHING;
    private Status status = Status.SKIPPED;
    private String reason = "it is still running on an earlier map";
    private boolean going;
    private boolean disturbed;

    Trial(Solver solver, Maze maze, Setup setup, Watchdog watchdog) {
        this.solver = solver;
        this.maze = maze;
        this.setup = setup;
        this.watchdog = watchdog;
    }

    void warmUp(Duration time, boolean crowded) throws InterruptedException {
        if (!watchdog.isBusy()) {
            going = true;
            run(time, crowded)
                    .filter(batch -> batch.millis() >= SELF_WARMING_MILLIS)
                    .ifPresent(batch -> millis.add(batch.millis()));
        }
    }

    /** Returns whether the solver took the map and returned. */
    boolean searched() {
        return shown != null && !(shown.outcome() instanceof Outcome.Unsupported);
    }

    boolean wantsMore() {
        if (!going || setup.repeats().isPresent()) {
            return going && millis.size() < setup.repeats().getAsInt();
        }
        return millis.size() < USUAL_REPEATS
                && millis.stream().mapToDouble(time -> time).sum() < ENOUGH_MILLIS;
    }

    void repeat(boolean crowded) throws InterruptedException {
        run(SHORTEST_TIMING, crowded).ifPresent(batch -> millis.add(batch.millis()));
    }

    /** Returns the batch, unless it did not return. */
    private Optional<Batch> run(Duration atLeast, boolean crowded) throws InterruptedException {
        disturbed |= crowded;
        try {
            Batch batch = watchdog.run(
                    setup.limits().timeout().plus(atLeast), () -> Batch.run(solver, maze, setup.limits(), atLeast));
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            accept(batch);
            return Optional.of(batch);
        } catch (TimeoutException | OutOfMemoryError e) {
            // The solver may leave no room even for the exception that says it is late.
            watchdog.awaitIdle();
            hung();
            return Optional.empty();
        } catch (ExecutionException e) {
            threw(Objects.requireNonNull(e.getCause()));
            return Optional.empty();
        }
    }

    private void accept(Batch batch) {
        Outcome outcome = batch.outcome();
        claim = claim.and(batch.claim());
        going = Batch.isAnswer(outcome);
        if (outcome.stats().peakBytes() >= MUCH_GARBAGE) {
            System.gc();
        }
        if (shown != null) {
            // An answer stands, even if a repeat of it just misses the time limit.
            return;
        }
        shown = batch;
        if (outcome instanceof Outcome.LimitReached limit) {
            end(Status.LIMIT, limit.limit().reason());
        } else if (outcome instanceof Outcome.Unsupported refusal) {
            end(Status.UNSUPPORTED, refusal.reason());
        } else {
            status = outcome instanceof Outcome.Solved ? Status.SOLVED : Status.NO_ROUTE;
            reason = "";
        }
    }

    private void hung() {
        end(Status.HUNG, "it ignored the time limit, and " + (watchdog.isBusy() ? "an interrupt" : "was interrupted"));
    }

    private void threw(Throwable fault) {
        Throwable cause = Objects.requireNonNullElse(fault.getCause(), fault);
        if (cause instanceof Claim.Refuted || cause instanceof IllegalRouteException) {
            end(Status.WRONG, String.valueOf(cause.getMessage()));
        } else if (cause instanceof OutOfMemoryError) {
            end(Status.LIMIT, Outcome.Limit.MEMORY.reason());
        } else {
            end(
                    Status.FAILED,
                    String.valueOf(PluginException.blame(solver, fault).getMessage()));
        }
    }

    private void end(Status how, String why) {
        going = false;
        status = how;
        reason = why;
    }

    /** Returns the cost of the cheapest legal route that the solver gave, or {@link Claim#NO_ROUTE}. */
    long provenCost() {
        return claim.upper();
    }

    /** Returns the row, judged against the trial that found the cheapest route. */
    Result result(Trial best) {
        if (claim.lower() > best.provenCost() && status != Status.WRONG) {
            String said =
                    claim.lower() == Claim.NO_ROUTE ? "there is no route" : "no route costs under " + claim.lower();
            end(
                    Status.WRONG,
                    "it says that " + said + ", but " + best.solver.name() + " found one of " + best.provenCost());
        }
        Optional<Batch> batch = Optional.ofNullable(shown);
        Optional<Timing> timing = batch.filter(first -> searched())
                .map(first -> Timing.of(millis.isEmpty() ? List.of(first.millis()) : millis, disturbed));
        return new Result(solver.name(), solver.stateUnit(), status, reason, batch.map(Batch::outcome), timing);
    }
}
