package dev.keymaze.lab.compare;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One contender's runs on one map: a warm-up, and then timed runs until there are enough or one gives no answer. */
final class Trial {
    private static final int USUAL_REPEATS = 5;
    private static final double ENOUGH_MILLIS = 1000;
    private static final Duration SHORTEST_TIMING = Duration.ofNanos(200_000);

    /** The compiler catches up early in a run this long, so it needs no warm-up before it. */
    private static final double SELF_WARMING_MILLIS = 500;

    final Contender contender;
    private final TestCase map;
    private final Setup setup;
    private final List<Double> millis = new ArrayList<>();

    private final Attempt first;
    private Attempt last;

    /** What all its runs say together. */
    Claim claim;

    private double setUpMillis;
    private boolean disturbed;

    /** Makes the first run. */
    Trial(Contender contender, TestCase map, Setup setup, Duration warmUp, boolean crowded)
            throws IOException, InterruptedException {
        this.contender = contender;
        this.map = map;
        this.setup = setup;
        first = contender.run(map, setup.limits(), warmUp);
        last = first;
        claim = first.claim();
        setUpMillis = first.setUpMillis();
        disturbed = crowded;
        first.millis().stream().filter(time -> time >= SELF_WARMING_MILLIS).forEach(millis::add);
    }

    /** Returns whether the contender took the map and returned. */
    boolean searched() {
        return first.millis().isPresent();
    }

    boolean wantsMore() {
        if (!last.status().isFinished()) {
            return false;
        } else if (setup.repeats().isPresent()) {
            return millis.size() < setup.repeats().getAsInt();
        }
        return millis.size() < USUAL_REPEATS
                && millis.stream().mapToDouble(time -> time).sum() < ENOUGH_MILLIS;
    }

    void repeat(boolean crowded) throws IOException, InterruptedException {
        last = contender.run(map, setup.limits(), SHORTEST_TIMING);
        claim = claim.and(last.claim());
        setUpMillis += last.setUpMillis();
        disturbed |= crowded;
        last.millis().ifPresent(millis::add);
    }

    Result result(Referee referee) {
        // An answer stands, even if a repeat of it just misses the time limit.
        Attempt told = last.status().isFinished() || last.status() == Status.LIMIT ? first : last;
        Optional<String> fault = told.status() == Status.WRONG ? Optional.empty() : referee.faultOf(this);
        Status status = fault.isPresent() ? Status.WRONG : told.status();
        return new Result(
                contender.name(),
                first.outcome().map(outcome -> outcome.stats().stateUnit()).orElse(contender.stateUnit()),
                status,
                fault.orElse(status.isAnswer() ? referee.caveat() : told.reason()),
                first.cost(),
                status.isFinished() && first.cost().isPresent()
                        ? referee.overBest(first.cost().getAsLong(), status)
                        : OptionalDouble.empty(),
                first.outcome(),
                timing());
    }

    private Optional<Timing> timing() {
        if (!searched()) {
            return Optional.empty();
        }
        List<Double> times = millis.isEmpty() ? List.of(first.millis().getAsDouble()) : millis;
        return Optional.of(Timing.of(times, setUpMillis, disturbed));
    }
}
