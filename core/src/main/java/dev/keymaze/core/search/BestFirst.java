package dev.keymaze.core.search;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import java.util.OptionalInt;

/**
 * The loop of A*, Dijkstra's algorithm and greedy search. It takes the first state from the open list, tests it for
 * the goal and expands it ({@link #step}). Each successor to which that gives a cheaper way joins the open list
 * ({@link #reach}). This is A* on a graph of your own:
 *
 * <pre>{@code
 * SparseTree tree = new SparseTree(startNode, 0, search);
 * OptionalInt end = new BestFirst(search, tree, Order.aStar(estimator)).run(
 *         (node, flags) -> node == goalNode,
 *         (node, flags, cost, loop) -> edgesFrom(node).forEach(edge -> loop.reach(edge.to(), flags, cost + edge.cost())));
 * }</pre>
 *
 * <p>A state is a <em>place</em>, which may be a cell or a node of a graph, and flags. An expansion may be partial:
 * moves that are costly to list can wait in the open list until their turn comes ({@link #defer}).
 */
public final class BestFirst {
    /** Says whether a state is what the search is for. */
    @FunctionalInterface
    public interface GoalTest {
        /** Tests a state as it leaves the open list. */
        boolean isGoal(int place, long flags);
    }

    /** Lists the moves out of states. */
    @FunctionalInterface
    public interface MoveSource {
        /** Calls {@link BestFirst#reach} for each move out of a state, or puts some off by {@link BestFirst#defer}. */
        void expand(int place, long flags, long cost, BestFirst loop);

        /** Lists the moves out of a state that were deferred with this ticket, now that their turn has come. */
        default void resume(int place, long flags, long cost, int ticket, BestFirst loop) {}
    }

    /** What {@link #step} returns until a state meets the goal. */
    public static final int NOT_YET = -1;

    private final Search search;
    private final SearchTree tree;
    private final Order order;

    /** The open list. An item is a state's id or, if it is negative, the complement of an index in {@link #deferred}. */
    private final BucketQueue open;

    /** Pairs of a state's id and a ticket. */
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

    /** Creates a search whose moves are about so many steps long. The number only tunes its queue for speed. */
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

    /**
     * Makes one pass of the loop, so that a caller can run a search a little at a time. Returns the id of the state
     * that left the open list if it meets the goal, and otherwise {@link #NOT_YET}.
     */
    public int step(GoalTest goal, MoveSource moves) {
        int item = open.pop();
        if (open.highestPopped() != reportedPriority) {
            reportedPriority = open.highestPopped();
            search.raiseLowerBound(order.lowerBound(reportedPriority));
        }
        if (item < 0) {
            select(deferred.get(~item));
            moves.resume(place, flags, tree.cost(state), deferred.get(~item + 1), this);
        } else if (tree.close(item)) { // If it was closed already, this entry was for a dearer way to it.
            select(item);
            if (goal.isGoal(place, flags)) {
                return item;
            }
            long cost = tree.cost(item);
            search.noteEstimate(open.lastPopped() - cost);
            moves.expand(place, flags, cost, this);
        }
        return NOT_YET;
    }

    /** Returns the highest priority that has left the open list, or 0. */
    public long highestPriority() {
        return open.highestPopped();
    }

    /**
     * Relaxes a move from the state being expanded, which reaches another at a total cost. A cheaper way reopens even
     * a closed state, so a heuristic need not be consistent.
     */
    public void reach(int toPlace, long toFlags, long total) {
        long cost = counted(total);
        enqueueIfImproved(tree.improve(toPlace, toFlags, cost, place, flags), toPlace, toFlags, cost);
    }

    /** Returns a total as the tree is to keep it. If all are kept as 0, no way is cheaper, and no state is reopened. */
    long counted(long total) {
        return order.countsCost() ? total : 0;
    }

    /** Puts a state in the open list, unless the tree found the way to it no cheaper. */
    void enqueueIfImproved(int next, int toPlace, long toFlags, long cost) {
        if (next != SearchTree.NO_BETTER) {
            enqueue(order.priority(toPlace, toFlags, cost), next);
        }
    }

    /**
     * Puts off some moves out of the state being expanded.
     *
     * @param priority at most that of any state that they lead to, so that none is expanded late
     * @param ticket any number by which {@link MoveSource#resume} can tell which moves they are
     */
    public void defer(long priority, int ticket) {
        enqueue(priority, ~deferred.size());
        deferred.add(state);
        deferred.add(ticket);
    }

    /** Returns the id in the tree of the state whose moves are being listed. */
    public int expanding() {
        return state;
    }

    /** Returns the search whose limits this loop keeps to. */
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
