package dev.keymaze.core.search;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import java.util.OptionalInt;

/** Expands the open state that comes first in an {@link Order}, again and again, until one meets the goal. */
public final class BestFirst {
    /** Says whether a state is what the search is for. */
    @FunctionalInterface
    public interface GoalTest {
        /** Tests a state as it comes first in line. */
        boolean isGoal(int place, long flags);
    }

    /** Lists the moves out of states. */
    @FunctionalInterface
    public interface MoveSource {
        /** Calls {@link BestFirst#reach} for each move out of a state, or puts some off by {@link BestFirst#defer}. */
        void expand(int place, long flags, long cost, BestFirst loop);

        /** Lists moves out of a state that were put off, now that their turn has come. */
        default void resume(int place, long flags, long cost, int ticket, BestFirst loop) {}
    }

    /** What {@link #step} returns until a state meets the goal. */
    public static final int NOT_YET = -1;

    private final Search search;
    private final SearchTree tree;
    private final Order order;

    /** Holds states, and as negative numbers the places in {@link #deferred} of a state and a ticket. */
    private final BucketQueue open;

    private final IntList deferred;
    private long reportedPriority = -1;

    // The state whose moves are being listed.
    private int state;
    private int place;
    private long flags;

    /** Creates a search that grows a tree, which must hold only its start. */
    public BestFirst(Search search, SearchTree tree, Order order) {
        this(search, tree, order, 1);
    }

    /** The same, for moves that are about so many steps long. That bears only on its speed. */
    public BestFirst(Search search, SearchTree tree, Order order, int stepsInAMove) {
        this.search = search;
        this.tree = tree;
        this.order = order;
        this.open = new BucketQueue(search, stepsInAMove * search.maze().moves().unit());
        this.deferred = new IntList(search);
        select(tree.start());
        enqueue(order.priority(place, flags, 0), state);
    }

    /** Returns the id in the tree of the first state to meet the goal, or nothing once no state is left open. */
    public OptionalInt run(GoalTest goal, MoveSource moves) {
        int found = NOT_YET;
        while (found == NOT_YET && hasOpenStates()) {
            found = step(goal, moves);
        }
        return found == NOT_YET ? OptionalInt.empty() : OptionalInt.of(found);
    }

    /** Returns whether there is a {@link #step} to take. */
    public boolean hasOpenStates() {
        return !open.isEmpty();
    }

    /** Takes the first in line, for a search that is run a little at a time. Returns its id if it meets the goal, or else {@link #NOT_YET}. */
    public int step(GoalTest goal, MoveSource moves) {
        int item = open.pop();
        if (open.highestPopped() != reportedPriority) {
            reportedPriority = open.highestPopped();
            search.raiseLowerBound(order.lowerBound(reportedPriority));
        }
        if (item < 0) {
            select(deferred.get(~item));
            moves.resume(place, flags, tree.cost(state), deferred.get(~item + 1), this);
        } else if (tree.close(item)) {
            select(item);
            if (goal.isGoal(place, flags)) {
                return item;
            }
            moves.expand(place, flags, tree.cost(item), this);
        }
        return NOT_YET;
    }

    /** Returns the highest priority that has been first in line, or 0. */
    public long highestPriority() {
        return open.highestPopped();
    }

    /** Follows a move to a state, at a total cost. A cheaper way opens even a closed state again, so an estimate need not be consistent. */
    public void reach(int toPlace, long toFlags, long total) {
        long cost = counted(total);
        enqueueIfImproved(tree.improve(toPlace, toFlags, cost, place, flags), toPlace, toFlags, cost);
    }

    /** Returns a total as the tree is to keep it. */
    long counted(long total) {
        return order.countsCost() ? total : 0;
    }

    /** Takes what the tree made of a way to a state. */
    void enqueueIfImproved(int next, int toPlace, long toFlags, long cost) {
        if (next != SearchTree.NO_BETTER) {
            enqueue(order.priority(toPlace, toFlags, cost), next);
        }
    }

    /** Puts off some moves out of the state being expanded, at no later a priority than any that they lead to would get. */
    public void defer(long priority, int ticket) {
        enqueue(priority, ~deferred.size());
        deferred.add(state);
        deferred.add(ticket);
    }

    /** Returns the id in the tree of the state whose moves are being listed. */
    public int expanding() {
        return state;
    }

    /** Returns the search that pays for this loop. */
    public Search search() {
        return search;
    }

    Order order() {
        return order;
    }

    private void select(int id) {
        state = id;
        place = tree.place(id);
        flags = tree.flags(id);
    }

    private void enqueue(long priority, int item) {
        if (priority != Heuristic.DEAD_END) {
            open.push(priority, item);
        }
    }
}
