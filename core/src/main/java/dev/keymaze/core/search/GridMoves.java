package dev.keymaze.core.search;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.MoveList;
import dev.keymaze.core.tree.CheapestWays;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The maze's own moves, from cell to cell, for a {@link BestFirst} search.
 *
 * <p>Jumps are deferred. Were they listed along with steps, each cell that offered a cheaper way into a channel would
 * list all of its landings again, and n such cells could cost n². Here a jump waits in the open list at the least
 * priority that any of its landings would get, so the cheapest way into a channel comes up first.
 */
public final class GridMoves implements BestFirst.MoveSource {
    private final Search search;
    private final CheapestWays tree;
    private final Neighbourhood neighbourhood;
    private final int[] offsets;
    private final Jumps jumps;

    // For each channel and flags, the least priority of a landing that is reached at no cost.
    private final StateTable channels;
    private final LongList leastPriorities;
    private @Nullable MoveList landings;

    /** Creates the moves for a search that grows this tree. */
    public GridMoves(Search search, CheapestWays tree) {
        this.search = search;
        this.tree = tree;
        this.neighbourhood = search.maze().moves();
        this.offsets = search.space().grid().offsets();
        this.jumps = search.space().terrain().jumps();
        this.channels = new StateTable(search);
        this.leastPriorities = new LongList(search);
    }

    /** Searches the grid in this order, and returns the route to the first state that passes the test, if any does. */
    public static Optional<Route> findRoute(Search search, Order order, BestFirst.GoalTest goal) {
        CheapestWays tree = new CheapestWays(search);
        OptionalInt end = new BestFirst(search, tree, order).run(goal, new GridMoves(search, tree));
        return end.isPresent() ? Optional.of(tree.routeTo(end.getAsInt())) : Optional.empty();
    }

    @Override
    public void expand(int cell, long flags, long cost, BestFirst loop) {
        int steps = search.expandIfPlain(cell, flags);
        if (steps == Moves.NOT_PLAIN) {
            expandByTheRules(cell, flags, cost, loop);
            return;
        }
        for (int rest = steps & tree.promisingSteps(cell, flags, cost); rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            int to = cell + offsets[heading];
            long total = loop.counted(cost + neighbourhood.stepCost(heading));
            loop.enqueueIfImproved(tree.improveByStep(to, flags, total, heading), to, flags, total);
        }
    }

    private void expandByTheRules(int cell, long flags, long cost, BestFirst loop) {
        follow(search.expandSteps(cell, flags), cost, loop);
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            long least =
                    jumps.isForced(jump) ? Heuristic.DEAD_END : leastPriority(jumps.channel(jump), flags, loop.order());
            if (least != Heuristic.DEAD_END) {
                loop.defer(least + loop.counted(cost + jumps.cost(jump)), jump);
            }
        }
    }

    @Override
    public void resume(int cell, long flags, long cost, int jump, BestFirst loop) {
        follow(search.jump(jump, flags, cost), cost, loop);
    }

    private static void follow(Moves moves, long cost, BestFirst loop) {
        for (int move = 0; move < moves.count(); move++) {
            loop.reach(moves.cell(move), moves.flags(move), cost + moves.cost(move));
        }
    }

    private long leastPriority(int channel, long flags, Order order) {
        int id = channels.intern(channel, flags);
        if (id == leastPriorities.size()) {
            if (landings == null) {
                landings = CompiledSpace.of(search.space()).newMoves(search);
            }
            landings.landingsOf(channel, flags);
            long least = Heuristic.DEAD_END;
            for (int i = 0; i < landings.count(); i++) {
                search.work(1);
                least = Math.min(least, order.priority(landings.cell(i), landings.flags(i), 0));
            }
            leastPriorities.add(least);
        }
        return leastPriorities.get(id);
    }
}
