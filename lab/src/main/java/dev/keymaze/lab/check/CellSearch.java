package dev.keymaze.lab.check;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.tree.CheapestWays;

/** Finds the cheapest softlock by Dijkstra's algorithm over cells and flags. It takes every map. */
final class CellSearch {
    private final PlaceGraph graph;
    private final Search search;
    private final Prospects prospects;
    private final CheapestWays ways;

    /** States, and inverted indexes into {@link #waitingJumps}. */
    private final BucketQueue open;

    /** Pairs of a state and a jump out of it. Jumps wait their turn, so only the cheapest lists a channel in full. */
    private final IntList waitingJumps;

    CellSearch(PlaceGraph graph, Level level) {
        this.graph = graph;
        this.search = graph.search;
        this.prospects = new Prospects(graph, level);
        this.ways = new CheapestWays(search);
        this.open = new BucketQueue(search);
        this.waitingJumps = new IntList(search);
    }

    Softlock find() {
        open.push(0, ways.start());
        while (!open.isEmpty()) {
            int state = open.pop();
            if (state < 0) {
                takeJump(waitingJumps.get(~state), waitingJumps.get(~state + 1));
            } else if (ways.close(state) && !graph.space.isGoal(ways.cell(state), ways.flags(state))) {
                if (!prospects.canWin(graph.places.of(ways.cell(state)), ways.flags(state))) {
                    return new Softlock.Found(ways.cost(state), ways.routeTo(state));
                }
                expand(state);
            }
        }
        return new Softlock.None();
    }

    private void expand(int state) {
        int cell = ways.cell(state);
        relax(state, search.expandSteps(cell, ways.flags(state)));
        Jumps jumps = graph.space.terrain().jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            open.push(ways.cost(state) + jumps.cost(jump), ~waitingJumps.size());
            waitingJumps.add(state);
            waitingJumps.add(jump);
        }
    }

    private void takeJump(int state, int jump) {
        relax(state, search.jump(jump, ways.flags(state), ways.cost(state)));
    }

    private void relax(int state, Moves moves) {
        int cell = ways.cell(state);
        long flags = ways.flags(state);
        long cost = ways.cost(state);
        for (int move = 0; move < moves.count(); move++) {
            long total = cost + moves.cost(move);
            int next = ways.improve(moves.cell(move), moves.flags(move), total, cell, flags);
            if (next != CheapestWays.NO_BETTER) {
                open.push(total, next);
            }
        }
    }
}
