package dev.keymaze.lab.compare;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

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

    /** Returns what is wrong with a trial's claim, if anything is. */
    Optional<String> faultOf(Trial trial) {
        Claim claim = trial.claim;
        String betterRoute = ", but " + cheapest.contender.name() + " found one of ";
        double promised = trial.contender.promisedRatio();
        if (claim.lower() > bestCost) {
            return Optional.of("it says that " + asLower(claim.lower()) + betterRoute + cost(bestCost));
        } else if (claim.upper() < provenBound) {
            return Optional.of("it says that a route costs " + cost(claim.upper()) + ", but "
                    + prover.orElseThrow().contender.name() + " proved that " + asLower(provenBound));
        } else if ((double) claim.dearest() / bestCost > promised) {
            // A quotient is rounded as the promise was, where a product might fall just short.
            return Optional.of("it promises a route within " + promised + " times the cheapest, and gives one of "
                    + cost(claim.dearest()) + betterRoute + cost(bestCost));
        }
        return map.publishedCost().flatMap(published -> differenceFrom(published, claim));
    }

    private Optional<String> differenceFrom(BigDecimal published, Claim claim) {
        Claim allowed = Claim.around(published, published.ulp(), map.maze());
        String but = ", but the file gives " + published.toPlainString();
        if (claim.lower() > allowed.upper()) {
            return Optional.of("it says that " + asLower(claim.lower()) + but);
        }
        return claim.upper() < allowed.lower()
                ? Optional.of("it says that a route costs " + cost(claim.upper()) + but)
                : Optional.empty();
    }

    /** Returns a note for an answer that nothing could check, which only a program's can be. */
    String caveat() {
        return provenBound == bestCost || map.publishedCost().isPresent()
                ? ""
                : "unchecked, as no solver proved an answer";
    }

    /** Returns a cost over that of the best route that anyone found, if that is a number. */
    OptionalDouble overBest(long cost, Status status) {
        if (status != Status.FOUND || cost == bestCost) {
            return OptionalDouble.of(1);
        }
        return bestCost == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) cost / bestCost);
    }

    private String asLower(long bound) {
        return bound == Claim.NO_ROUTE ? "there is no route" : "no route costs under " + cost(bound);
    }

    private String cost(long units) {
        return map.maze().length(units).toPlainString();
    }
}
