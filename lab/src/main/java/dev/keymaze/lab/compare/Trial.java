package dev.keymaze.lab.compare;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One contender's runs on one map: a warm-up, and then timed runs until there are enough or one gives no answer. */
final class Trial {
    private static final int USUAL_REPEATS = 5;
    private static final double ENOUGH_MILLIS = 1000;
    private static final Duration SHORTEST_TIMING = Duration.ofNanos(200_000);

    /** The compiler catches up early in a run this long, so it needs no warm-up before it. */
    private static final double SELF_WARMING_MILLIS = 500;

    final Contender contender;

    /** The warm-up. Its answer and its counters are the ones reported. */
    final Attempt first;

    /** What all its runs say together. */
    Claim claim = Claim.NOTHING;

    private final TestCase map;
    private final Setup setup;
    private final BooleanSupplier isCrowded;
    private final List<Double> millis = new ArrayList<>();
    private Attempt last;
    private double setUpMillis;
    private boolean disturbed;

    /**
     * Runs the warm-up.
     *
     * @param isCrowded whether some solver that has hung is using a processor
     */
    Trial(Contender contender, TestCase map, Setup setup, BooleanSupplier isCrowded)
            throws IOException, InterruptedException {
        this.contender = contender;
        this.map = map;
        this.setup = setup;
        this.isCrowded = isCrowded;
        first = run(setup.warmUp().dividedBy(contender.mapsSearched + 1L));
        last = first;
        contender.mapsSearched += first.millis().isPresent() ? 1 : 0;
        first.millis().stream().filter(time -> time >= SELF_WARMING_MILLIS).forEach(millis::add);
    }

    boolean wantsMore() {
        if (!last.status().isFinished()) {
            return false;
        } else if (setup.repeats().isPresent()) {
            return millis.size() < setup.repeats().getAsInt();
        }
        return millis.size() < USUAL_REPEATS && millis.stream().reduce(0.0, Double::sum) < ENOUGH_MILLIS;
    }

    void repeat() throws IOException, InterruptedException {
        last = run(SHORTEST_TIMING);
        last.millis().ifPresent(millis::add);
    }

    private Attempt run(Duration atLeast) throws IOException, InterruptedException {
        disturbed |= isCrowded.getAsBoolean();
        Attempt attempt = contender.run(map, setup.limits(), atLeast);
        claim = claim.and(attempt.claim());
        setUpMillis += attempt.setUpMillis();
        return attempt;
    }

    /** Returns the run that gives its status. An answer stands, even if a repeat of it just misses the time limit. */
    Attempt deciding() {
        return last.status().isFinished() || last.status() == Status.LIMIT ? first : last;
    }

    /** Returns its times, if it took the map and returned. */
    Optional<Timing> timing() {
        List<Double> times = millis.isEmpty() ? first.millis().stream().boxed().toList() : millis;
        return times.isEmpty() ? Optional.empty() : Optional.of(Timing.of(times, setUpMillis, disturbed));
    }
}
