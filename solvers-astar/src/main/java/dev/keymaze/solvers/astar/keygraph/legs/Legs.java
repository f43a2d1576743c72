package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest legs from each stop to each target, for any keys in hand. Which leg is cheapest depends on the keys, and
 * there can be exponentially many. So each is found when it is first wanted, and cached with the conditions under which
 * it stays cheapest.
 */
public final class Legs {
    /** Past this many answers for one leg, searching again is quicker than looking through them. */
    private static final int MOST_KEPT = 64;

    private static final int OBJECT_BYTES = 48;

    /**
     * The ways that are cheapest for a walker who holds all of {@code doors} and none of {@code shut}: they are open
     * to it, and every door that turned the search back is still shut.
     */
    public record Answer(
            long doors,
            long shut,
            @Nullable Leg legs,
            @Nullable Answer next,
            int count) {
        /** Returns the leg to one of the target's stops, if there is one. */
        public @Nullable Leg to(int stop) {
            Leg leg = legs;
            while (leg != null && leg.stop() != stop) {
                leg = leg.next();
            }
            return leg;
        }
    }

    /** The distances with no key banned. */
    public final OpenDoorDistances distances;

    private final Budget budget;
    private final KeyGraph map;
    private final LegFinder finder;
    private final @Nullable Answer[] @Nullable [] answers;

    public Legs(KeyGraph map, Budget budget) {
        this.budget = budget;
        this.map = map;
        this.distances = new OpenDoorDistances(map, budget);
        this.finder = new LegFinder(map, distances, budget);
        this.answers = new Answer[map.stops][];
    }

    /** Returns the answer for a leg if it takes no search. */
    @Nullable
    public Answer known(int from, int target, long held) {
        Answer answer = answersFrom(from)[target];
        while (answer != null && ((answer.doors & ~held) | (answer.shut & held)) != 0) {
            answer = answer.next;
        }
        return answer;
    }

    /** Returns the cheapest leg to each stop of a target, and searches only if the given distances do not settle it. */
    public @Nullable Leg cheapest(int from, int target, long held, OpenDoorDistances shortest) {
        Leg direct = shortest.directLeg(from, target, held);
        return direct != null || shortest.to(target)[from] == Digraph.FAR
                ? direct
                : find(from, target, held).legs();
    }

    /**
     * Finds a leg by which a search may have come to one of its states from that state's parent. The flags in its tree
     * must be the keys in hand.
     *
     * @param fits tests the stop that the leg leads to
     */
    public Optional<Leg> retrace(int from, SparseTree tree, int state, OpenDoorDistances shortest, IntPredicate fits) {
        long held = tree.flags(tree.parent(state));
        long gained = tree.flags(state) & ~held;
        for (int target : gained == 0 ? new int[] {KeyGraph.END} : Bits.indices(gained)) {
            for (Leg leg = cheapest(from, target, held, shortest); leg != null; leg = leg.next()) {
                if (tree.cost(tree.parent(state)) + leg.cost() <= tree.cost(state) && fits.test(leg.stop())) {
                    return Optional.of(leg);
                }
            }
        }
        return Optional.empty();
    }

    /** Adds the edges of a leg. */
    public void addEdges(Leg leg, IntList edges) {
        finder.addEdges(leg, edges);
    }

    /** Returns the answer for a leg, by searching if need be. */
    public Answer find(int from, int target, long held) {
        Answer answer = known(from, target, held);
        return answer != null ? answer : keep(from, target, finder.find(from, target, held));
    }

    private Answer keep(int from, int target, @Nullable Leg legs) {
        long doors = 0;
        for (Leg leg = legs; leg != null; leg = leg.next()) {
            doors |= leg.doors();
        }
        Answer kept = answersFrom(from)[target];
        int count = kept == null ? 0 : kept.count;
        // Later answers take the room of those that were dropped.
        budget.charge(count < MOST_KEPT ? OBJECT_BYTES * (1L + map.stopsOf(target).length) : 0);
        Answer answer = new Answer(doors, finder.shutDoors(), legs, count % MOST_KEPT == 0 ? null : kept, count + 1);
        answersFrom(from)[target] = answer;
        return answer;
    }

    private @Nullable Answer[] answersFrom(int stop) {
        @Nullable Answer[] row = answers[stop];
        if (row == null) {
            budget.charge(Long.BYTES * KeyGraph.TARGETS);
            row = new Answer[KeyGraph.TARGETS];
            answers[stop] = row;
        }
        return row;
    }
}
