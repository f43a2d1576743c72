package dev.keymaze.solvers.astar.keygraph;

import org.jspecify.annotations.Nullable;

/**
 * The ways from stop to target, for any keys in hand. Which way is cheapest depends on the keys, and there can be
 * exponentially many, so each is found when first wanted and kept with the conditions under which it stays cheapest.
 */
final class Legs {
    /** Past this many answers for one leg, searching again is quicker than looking through them. */
    private static final int MOST_KEPT = 64;

    private static final int OBJECT_BYTES = 48;

    /**
     * The ways that are cheapest for a walker who holds all of {@code doors} and none of {@code shut}: they are open
     * to it, and every door that turned the search back is still shut.
     */
    record Answer(
            long doors,
            long shut,
            @Nullable Way ways,
            @Nullable Answer next,
            int count) {}

    private final Effort effort;
    private final KeyGraph map;
    private final LegFinder finder;
    private final @Nullable Answer[] @Nullable [] answers;

    Legs(KeyGraph map, LegFinder finder, Effort effort) {
        this.effort = effort;
        this.map = map;
        this.finder = finder;
        this.answers = new Answer[map.stops][];
    }

    /** Returns the answer for a leg if it takes no search. */
    @Nullable
    Answer known(int from, int target, long held) {
        Answer answer = answersFrom(from)[target];
        while (answer != null && ((answer.doors & ~held) | (answer.shut & held)) != 0) {
            answer = answer.next;
        }
        return answer;
    }

    /** Returns the answer for a leg, by searching if need be. */
    Answer find(int from, int target, long held) {
        Answer answer = known(from, target, held);
        if (answer != null) {
            return answer;
        }
        Way ways = finder.find(from, target, held);
        long doors = 0;
        for (Way way = ways; way != null; way = way.next()) {
            doors |= way.doors();
        }
        long bytes = OBJECT_BYTES * (1L + map.stopsOf(target).length);
        Answer kept = answersFrom(from)[target];
        if (kept != null && kept.count == MOST_KEPT) {
            effort.charge(-bytes * MOST_KEPT);
            kept = null;
        }
        effort.charge(bytes);
        answer = new Answer(doors, finder.shutDoors(), ways, kept, kept == null ? 1 : kept.count + 1);
        answersFrom(from)[target] = answer;
        return answer;
    }

    private @Nullable Answer[] answersFrom(int stop) {
        @Nullable Answer[] row = answers[stop];
        if (row == null) {
            effort.charge(Long.BYTES * KeyGraph.TARGETS);
            row = new Answer[KeyGraph.TARGETS];
            answers[stop] = row;
        }
        return row;
    }
}
