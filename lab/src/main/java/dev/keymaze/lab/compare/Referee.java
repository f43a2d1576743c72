package dev.keymaze.lab.compare;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Stats;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * Judges the trials of one map against each other. A replayed route is proof, so whoever claims a lower bound above its
 * cost is wrong: a disagreement needs no vote. A lower bound that survives, from a solver, is taken as proven.
 */
final class Referee {
    private final TestCase map;
    private final Trial cheapest;
    private final long bestCost;
    private final Optional<Trial> prover;
    private final long provenBound;

    Referee(TestCase map, List<Trial> trials) {
        this.map = map;
        cheapest = Collections.min(trials, Comparator.comparingLong(trial -> trial.claim.replayed()));
        bestCost = cheapest.claim.replayed();
        prover = trials.stream()
                .filter(trial -> trial.contender instanceof SolverContender && trial.claim.lower() <= bestCost)
                .max(Comparator.comparingLong(trial -> trial.claim.lower()));
        provenBound = prover.map(trial -> trial.claim.lower()).orElse(0L);
    }

    Result resultOf(Trial trial) {
        Attempt run = trial.deciding();
        Optional<String> fault = run.status() == Status.WRONG ? Optional.empty() : faultOf(trial);
        Status status = fault.isPresent() ? Status.WRONG : run.status();
        // Only a program can give an answer that nothing checks.
        boolean canCheck = provenBound == bestCost || map.publishedCost().isPresent();
        String caveat = canCheck ? "" : "unchecked, as no solver proved an answer";
        String reason = fault.orElse(status.isAnswer() ? caveat : run.reason());
        Optional<Outcome> outcome = trial.first.outcome();
        String unit = outcome.map(Outcome::stats).map(Stats::stateUnit).orElse(trial.contender.stateUnit);
        OptionalLong cost = trial.first.cost();
        OptionalDouble ratio = overBest(cost, status);
        return new Result(trial.contender.name, unit, status, reason, cost, ratio, outcome, trial.timing())
                .withHint(map.hint());
    }

    /** Returns what is wrong with a trial's claim, if anything is. */
    private Optional<String> faultOf(Trial trial) {
        Claim claim = trial.claim;
        String saysLower = "it says that " + asLower(claim.lower());
        String saysUpper = "it says that a route costs " + cost(claim.upper());
        String butFound = ", but " + cheapest.contender.name + " found a route that costs " + cost(bestCost);
        double promised = trial.contender.promisedRatio;
        if (claim.lower() > bestCost) {
            return Optional.of(saysLower + butFound);
        } else if (claim.upper() < provenBound) {
            return prover.map(
                    other -> saysUpper + ", but " + other.contender.name + " proved that " + asLower(provenBound));
        } else if ((double) claim.dearest() / bestCost > promised) {
            // A quotient is rounded as the promise was, where a product might fall just short.
            return Optional.of("it promises a route within " + promised
                    + " times the cheapest, and gives one that costs " + cost(claim.dearest()) + butFound);
        }
        return map.publishedCost().flatMap(published -> {
            Claim allowed = Claim.around(published, published.ulp(), map.maze());
            boolean isTooHigh = claim.lower() > allowed.upper();
            String fault = (isTooHigh ? saysLower : saysUpper) + ", but the file gives " + published.toPlainString();
            return isTooHigh || claim.upper() < allowed.lower() ? Optional.of(fault) : Optional.empty();
        });
    }

    /** Returns the cost of an answer over that of the best route that anyone found, if that is a number. */
    private OptionalDouble overBest(OptionalLong cost, Status status) {
        if (cost.isEmpty() || !status.isFinished()) {
            return OptionalDouble.empty();
        } else if (status != Status.FOUND || cost.getAsLong() == bestCost) {
            return OptionalDouble.of(1);
        }
        return bestCost == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) cost.getAsLong() / bestCost);
    }

    private String asLower(long bound) {
        return bound == Claim.NO_ROUTE ? "there is no route" : "no route costs under " + cost(bound);
    }

    private String cost(long units) {
        return map.maze().length(units).toPlainString();
    }
}
