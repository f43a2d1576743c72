package com.example.textbook;

import dev.keymaze.core.Move;
import dev.keymaze.core.State;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A state, what it cost to get there, and the node that it was reached from. The first node has no parent. */
record Node(State state, long cost, Node parent) {
    Node(State first) {
        this(first, 0, null);
    }

    Node after(Move move) {
        return new Node(move.to(), cost + move.cost(), this);
    }

    /** Returns the states from the first node to this one. */
    List<State> path() {
        Deque<State> path = new ArrayDeque<>();
        for (Node node = this; node != null; node = node.parent) {
            path.push(node.state);
        }
        return List.copyOf(path);
    }
}
