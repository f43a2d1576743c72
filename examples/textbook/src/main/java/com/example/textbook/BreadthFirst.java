package com.example.textbook;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.Support;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Expands states in the order that they are found. A state is a cell and the keys in hand, so a new key makes every cell new. */
public final class BreadthFirst implements Solver {
    @Override
    public String name() {
        return "textbook-bfs";
    }

    @Override
    public Support support(Maze maze) {
        Facts facts = maze.space().facts();
        return facts.minMoveCost() == facts.maxMoveCost()
                ? Support.UNRANKED
                : new Support.Refuses("its moves differ in cost");
    }

    @Override
    public Outcome search(Search search) {
        State start = search.space().start();
        Queue<Node> frontier = new ArrayDeque<>(List.of(new Node(start)));
        Set<State> seen = new HashSet<>(List.of(start));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (search.space().isGoal(node.state())) {
                return search.solved(node.path());
            }
            for (Move move : search.expand(node.state())) {
                if (seen.add(move.to())) {
                    frontier.add(node.after(move));
                }
            }
        }
        return search.noRoute();
    }
}
