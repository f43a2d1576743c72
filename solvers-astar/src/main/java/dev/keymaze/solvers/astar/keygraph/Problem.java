package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import java.util.Optional;

/** What all the strategies of one search share: the reduced map, what is known of it, and the best route so far. */
final class Problem {
    final KeyGraph map;
    final Keys keys;
    final Effort effort;
    final Distances distances;
    final Legs legs;
    final Relaxations relaxations;
    final Incumbent incumbent;

    private Problem(KeyGraph map, Search search) {
        this.map = map;
        this.keys = map.keys;
        this.effort = new Effort(search);
        this.distances = new Distances(map, effort);
        LegFinder finder = new LegFinder(map, distances, effort);
        this.legs = new Legs(map, finder, effort);
        this.relaxations = new Relaxations(keys, distances, effort);
        this.incumbent = new Incumbent(map, finder, search);
    }

    /** Reduces a maze whose start does not meet the goal. Returns empty if that shows it to have no route. */
    static Optional<Problem> of(Places places, Search search) {
        StateSpace space = search.space();
        Skeleton skeleton = Skeleton.sketch(places, search);
        Landmarks landmarks = new Landmarks(skeleton, search);
        long goalKeys = space.goalFlags() & ~space.start().flags();
        boolean endsAtExit = space.goal().needsExit();
        if (!Bits.within(goalKeys, landmarks.obtainable()) || (endsAtExit && !landmarks.reaches(Graph.END))) {
            return Optional.empty();
        }
        Keys keys = new Keys(landmarks, goalKeys, endsAtExit);
        Problem problem =
                new Problem(new KeyGraph(skeleton.finished(landmarks::reaches, search), keys, search), search);
        return problem.relaxations.ofAllRoutes().isPresent() ? Optional.of(problem) : Optional.empty();
    }
}
