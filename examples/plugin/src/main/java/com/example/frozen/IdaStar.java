package com.example.frozen;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Searches depth first, again and again, each time with the least bound that lets it go further. */
public final class IdaStar implements Solver {
    private static final int BYTES_PER_STATE = 120;

    private record Node(State state, long cost, Node parent, long bound) {}

    @Override
    public String name() {
        return "idastar";
    }

    @Override
    public String description() {
        return "Iterative-deepening A*";
    }

    @Override
    public Outcome search(Search search) {
        Heuristic.Estimator rest = new ExitDistance().prepare(search);
        Map<State, Node> cheapest = new HashMap<>();
        for (long bound = 0, next; bound != Long.MAX_VALUE; bound = next) {
            search.raiseLowerBound(bound);
            next = Long.MAX_VALUE;
            Deque<Node> stack = new ArrayDeque<>(List.of(new Node(search.space().start(), 0, null, bound)));
            while (!stack.isEmpty()) {
                Node node = stack.pop();
                if (!isWorthVisiting(node, cheapest, search)) {
                    continue;
                }
                long total = node.cost + rest.estimate(node.state.cell(), node.state.flags());
                if (total > bound) {
                    next = Math.min(next, total);
                } else if (search.space().isGoal(node.state)) {
                    return search.solved(pathTo(node));
                } else {
                    for (Move move : search.expand(node.state)) {
                        stack.push(new Node(move.to(), node.cost + move.cost(), node, bound));
                    }
                }
            }
        }
        return search.noRoute();
    }

    /** Textbook IDA* remembers nothing, and so would circle for ever on free cells or a map with no route. */
    private static boolean isWorthVisiting(Node node, Map<State, Node> cheapest, Search search) {
        Node known = cheapest.get(node.state);
        if (known == null) {
            search.charge(BYTES_PER_STATE);
        } else if (node.cost > known.cost || (node.cost == known.cost && node.bound == known.bound)) {
            return false;
        }
        cheapest.put(node.state, node);
        return true;
    }

    private static List<State> pathTo(Node last) {
        Deque<State> path = new ArrayDeque<>();
        for (Node node = last; node != null; node = node.parent) {
            path.push(node.state);
        }
        return List.copyOf(path);
    }
}
