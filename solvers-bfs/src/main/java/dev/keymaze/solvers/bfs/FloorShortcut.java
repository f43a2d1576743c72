package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import dev.keymaze.core.tree.Links;

/**
 * Does what the inner loop of {@link BfsSolver} does, for the commonest state: one on plain floor, whose only moves are
 * steps to neighbours on its own page. The search finds the same without it, and takes over twice as long.
 *
 * <p>The processor cannot predict which neighbours are new, and a wrong guess costs more than the whole expansion. So
 * all four are handled alike, with arithmetic in place of branches.
 */
final class FloorShortcut {
    private final Search search;
    private final VisitedSet visited;
    private final LayeredQueue queue;
    private final int stride;
    private final boolean isFourWay;

    /** For each cell that the shortcut has applied to, a bit for each of its open neighbours. Others have 0. */
    private final byte[] knownSteps;

    FloorShortcut(Search search, VisitedSet visited, LayeredQueue queue) {
        this.search = search;
        this.visited = visited;
        this.queue = queue;
        this.stride = search.space().grid().stride();
        this.isFourWay = search.maze().moves() == Neighbourhood.FOUR;
        this.knownSteps = search.bytes(search.space().grid().size());
    }

    /** Expands a state and returns true, or returns false if the shortcut does not apply to it. */
    boolean tryToExpand(long state, int cell, long flags) {
        byte[] page = visited.page(state);
        int at = visited.index(state);
        int steps = knownSteps[cell];
        if (steps != 0) {
            search.countSteps(cell, flags, steps);
        } else {
            boolean staysOnThePage = isFourWay && at >= stride && at < page.length - stride;
            steps = staysOnThePage ? search.expandIfPlain(cell, flags) : Moves.NOT_PLAIN;
            if (steps == Moves.NOT_PLAIN) {
                return false;
            }
            knownSteps[cell] = (byte) steps;
        }
        queue.addNeighbours(
                state,
                stride,
                visit(page, at - stride, steps, 0),
                visit(page, at + stride, steps, 1),
                visit(page, at - 1, steps, 2),
                visit(page, at + 1, steps, 3));
        return true;
    }

    /** If the step on this heading is open and leads to an unseen state, marks that as seen and returns 1; else 0. */
    private static int visit(byte[] page, int at, int steps, int heading) {
        int link = page[at];
        int isUnseen = (link - 1) >>> 31;
        int isAdded = isUnseen & (steps >> heading);
        page[at] = (byte) (link + isAdded * (Links.STEP + heading));
        return isAdded;
    }
}
