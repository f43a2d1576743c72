package dev.keymaze.solvers.astar.keygraph;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Works out the distances and the bound for a {@link Choice}, and keeps those of the choices tried lately. */
final class Relaxations {
    private static final int MOST_KEPT = 256;

    record Relaxation(Choice choice, Distances distances, TourBound bound) {}

    private final Keys keys;
    private final Distances unbanned;
    private final Effort effort;
    private final Loan loan;
    private final Map<Long, Distances> distancesByBan = new HashMap<>();
    private final Optional<Relaxation> ofAllRoutes;
    private int made;

    Relaxations(Keys keys, Distances unbanned, Effort effort) {
        this.keys = keys;
        this.unbanned = unbanned;
        this.effort = effort;
        this.loan = new Loan(effort);
        this.ofAllRoutes = relax(new Choice(keys.required, 0), unbanned, new Loan(effort));
    }

    /** Returns the relaxation with no optional key decided; empty if it shows that there is no route. */
    Optional<Relaxation> ofAllRoutes() {
        return ofAllRoutes;
    }

    /** Returns the relaxation of a choice; empty if it shows that no route fits the choice. */
    Optional<Relaxation> of(Choice choice) {
        if (choice.required() == keys.required && choice.banned() == 0) {
            return ofAllRoutes;
        }
        if (++made % MOST_KEPT == 0) {
            distancesByBan.clear();
            loan.repay();
        }
        return relax(
                choice,
                distancesByBan.computeIfAbsent(choice.banned(), banned -> unbanned.banning(banned, loan)),
                loan);
    }

    private Optional<Relaxation> relax(Choice choice, Distances distances, Loan memory) {
        Tour tour = new Tour(choice.required(), keys, distances);
        return tour.isImpossible()
                ? Optional.empty()
                : Optional.of(new Relaxation(choice, distances, new TourBound(tour, effort, memory)));
    }
}
