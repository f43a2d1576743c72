package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.SearchTree;

/**
 * The search tree of {@code jps}, in arrays. A state's place and id are the number of a jump point, and its flags are a bit for
 * each heading on which a cheapest way arrives there.
 *
 * <p>Of equally cheap ways it keeps the one whose last jump point has the least number, and it follows the headings of all. If the
 * search expands every state that is on a cheapest route, the route then does not depend on their order, nor so on the heuristic.
 */
final class JumpPointTree implements SearchTree {
    // A state takes two longs. The first is its cost plus one, or 0 until it is reached. The second has these fields.
    private static final long HEADINGS = 0b1111;
    private static final long OPEN = HEADINGS + 1;
    private static final int PARENT_SHIFT = 5;

    /** The two places after the jump points. */
    final int start;

    final int end;

    private final long[] states;
    private final IntList reached = new IntList(Memory.UNMETERED);

    JumpPointTree(int points) {
        this.start = points;
        this.end = points + 1;
        this.states = new long[2 * (end + 1)];
    }

    /** Leaves only the start. */
    void clear() {
        while (!reached.isEmpty()) {
            states[2 * reached.removeLast()] = 0;
        }
        improve(start, 0, 0, start, 0);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int improve(int place, long heading, long cost, int fromPlace, long fromFlags) {
        long known = states[2 * place] - 1;
        if (known >= 0 && cost > known) {
            return NO_BETTER;
        }
        if (cost == known) {
            long before = states[2 * place + 1];
            boolean isNew = (heading & ~before) != 0;
            states[2 * place + 1] = (long) Math.min(parent(place), fromPlace) << PARENT_SHIFT
                    | (before & (OPEN | HEADINGS))
                    | (isNew ? OPEN | heading : 0);
            return isNew && (before & OPEN) == 0 ? place : NO_BETTER;
        }
        if (known < 0) {
            reached.add(place);
        }
        states[2 * place] = cost + 1;
        states[2 * place + 1] = (long) fromPlace << PARENT_SHIFT | OPEN | heading;
        return place;
    }

    @Override
    public boolean close(int id) {
        long before = states[2 * id + 1];
        states[2 * id + 1] = before & ~OPEN;
        return (before & OPEN) != 0;
    }

    @Override
    public int place(int id) {
        return id;
    }

    @Override
    public long flags(int id) {
        return states[2 * id + 1] & HEADINGS;
    }

    @Override
    public long cost(int id) {
        return states[2 * id] - 1;
    }

    int parent(int id) {
        return (int) (states[2 * id + 1] >> PARENT_SHIFT);
    }
}
