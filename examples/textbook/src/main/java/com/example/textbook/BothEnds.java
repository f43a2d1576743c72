package com.example.textbook;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Searches breadth first from the start and, backwards, from the goal. The side with the smaller frontier goes one whole
 * level deeper each time, so the first state that both have seen lies on a shortest route.
 */
public final class BothEnds implements Solver {
    /** The walker may arrive with any set of keys and switches, and the backward search starts from each. */
    private static final int MOST_FLAGS = 10;

    private record Side(Queue<Node> frontier, Map<State, Node> seen) {
        Side() {
            this(new ArrayDeque<>(), new HashMap<>());
        }

        void add(Node node) {
            if (seen.putIfAbsent(node.state(), node) == null) {
                frontier.add(node);
            }
        }
    }

    @Override
    public String name() {
        return "textbook-both-ends";
    }

    @Override
    public Support support(Maze maze) {
        StateSpace space = maze.space();
        return space.canListMovesInto()
                        && space.goal().needsExit()
                        && space.terrain().flags().size() <= MOST_FLAGS
                ? new BreadthFirst().support(maze)
                : new Support.Refuses("it needs an exit, moves that can be listed backwards, and few keys");
    }

    @Override
    public Outcome search(Search search) {
        StateSpace space = search.space();
        Side forward = new Side();
        Side backward = new Side();
        forward.add(new Node(space.start()));
        for (int exit : space.exits()) {
            for (long flags = 0; flags < 1L << space.terrain().flags().size(); flags++) {
                search.work(1);
                if (space.isGoal(exit, flags)) {
                    backward.add(new Node(new State(exit, flags)));
                }
            }
        }
        while (!forward.frontier.isEmpty() && !backward.frontier.isEmpty()) {
            boolean goesForward = forward.frontier.size() <= backward.frontier.size();
            Side side = goesForward ? forward : backward;
            for (Node node : side.frontier) {
                if (forward.seen.containsKey(node.state()) && backward.seen.containsKey(node.state())) {
                    return search.solved(join(forward.seen.get(node.state()), backward.seen.get(node.state())));
                }
            }
            for (int left = side.frontier.size(); left > 0; left--) {
                Node node = side.frontier.remove();
                for (Move move : goesForward ? search.expand(node.state()) : movesInto(search, node.state())) {
                    side.add(node.after(move));
                }
            }
        }
        return search.noRoute();
    }

    private static List<Move> movesInto(Search search, State state) {
        search.countExpanded(state.cell(), state.flags());
        List<Move> moves = search.space().movesInto(state);
        search.countGenerated(moves.size());
        return moves;
    }

    private static List<State> join(Node fromStart, Node fromGoal) {
        List<State> path = new ArrayList<>(fromGoal.path());
        Collections.reverse(path);
        path.remove(0);
        path.addAll(0, fromStart.path());
        return path;
    }
}
