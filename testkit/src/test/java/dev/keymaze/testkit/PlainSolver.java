package dev.keymaze.testkit;

import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** A right solver, which the tests spoil in one way at a time. */
class PlainSolver implements Solver {
    record Node(State state, long cost, Node parent) {}

    @Override
    public String name() {
        return "plain";
    }

    long priority(Search search, Node node) {
        return node.cost();
    }

    List<Move> successors(Search search, Node node) {
        search.raiseLowerBound(node.cost());
        return search.expand(node.state());
    }

    @Override
    public Outcome search(Search search) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingLong(node -> priority(search, node)));
        Set<State> closed = new HashSet<>();
        open.add(new Node(search.space().start(), 0, null));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (search.space().isGoal(node.state())) {
                return search.solved(pathTo(node));
            }
            if (closed.add(node.state())) {
                for (Move move : successors(search, node)) {
                    open.add(new Node(move.to(), node.cost() + move.cost(), node));
                }
            }
        }
        return search.noRoute();
    }

    private static List<State> pathTo(Node last) {
        List<State> path = new ArrayList<>();
        for (Node node = last; node != null; node = node.parent()) {
            path.add(node.state());
        }
        Collections.reverse(path);
        return path;
    }
}
