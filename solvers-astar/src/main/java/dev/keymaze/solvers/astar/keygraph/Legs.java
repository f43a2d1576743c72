package dev.keymaze.solvers.astar.keygraph;

import org.jspecify.annotations.Nullable;

/**
 * The ways from stop to target, for any keys in hand. Which way is cheapest depends on the keys, and there can be
 * exponentially many, so each is found when first wanted and kept with the conditions under which it stays cheapest.
 */
final class Legs {
    /** Past this many answers for one leg, searching again is quicker than looking through them. */
    private static final int MOST_KEPT = 64;

    private static final int ANSWER_BYTES = 96;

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

    private static final Answer NO_WAY = new Answer(0, 0, null, null, 1);

    private final Effort effort;
    private final KeyGraph map;
    private final Distances distances;
    private final LegFinder finder;
    private final @Nullable Answer[] @Nullable [] answers;

    Legs(KeyGraph map, Distances distances, LegFinder finder, Effort effort) {
        this.effort = effort;
        this.map = map;
        this.distances = distances;
        this.finder = finder;
        this.answers = new Answer[map.stops][];
    }

    /** Returns the answer for a leg if it takes no search. */
    @Nullable
    Answer known(int from, int target, long held) {
        Answer answer = answersFrom(from)[target];
        if (answer == null) {
            answer = withDoorsOpen(from, target);
            answersFrom(from)[target] = answer;
        }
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
        Answer kept = answersFrom(from)[target];
        if (kept != null && kept.count == MOST_KEPT) {
            effort.charge(-bytesOf(target) * MOST_KEPT);
            kept = withDoorsOpen(from, target);
        }
        effort.charge(bytesOf(target));
        answer = new Answer(doors, finder.shutDoors(), ways, kept, kept == null ? 1 : kept.count + 1);
        answersFrom(from)[target] = answer;
        return answer;
    }

    private @Nullable Answer withDoorsOpen(int from, int target) {
        if (distances.to(target)[from] == Graph.FAR) {
            return NO_WAY;
        }
        if (map.stopsOf(target).length > 1) {
            return null;
        }
        effort.charge(ANSWER_BYTES);
        Way way = distances.openWay(from, target);
        return new Answer(way.doors(), 0, way, null, 1);
    }

    private long bytesOf(int target) {
        return ANSWER_BYTES / 2 * (1L + map.stopsOf(target).length);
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
