package com.example.textbook;

import dev.keymaze.core.Move;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Expands the state whose cost so far, plus an estimate of the rest, is least. No move lowers the estimate by more than
 * it costs, so the first way by which a state leaves the frontier is its cheapest.
 */
public final class AStar implements Solver {
    @Override
    public String name() {
        return "textbook-astar";
    }

    @Override
    public Outcome search(Search search) {
        StateSpace space = search.space();
        Queue<Node> frontier =
                new PriorityQueue<>(Comparator.comparingLong(node -> node.cost() + estimate(space, node.state())));
        Set<State> expanded = new HashSet<>();
        frontier.add(new Node(space.start()));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (space.isGoal(node.state())) {
                return search.solved(node.path());
            }
            if (expanded.add(node.state())) {
                search.noteEstimate(estimate(space, node.state()));
                for (Move move : search.expand(node.state())) {
                    frontier.add(node.after(move));
                }
            }
        }
        return search.noRoute();
    }

    /** The Manhattan distance to the exit, or 0 where that might be too much. */
    private static long estimate(StateSpace space, State state) {
        if (!space.goal().needsExit() || space.facts().hasJumps() || space.exits().length != 1) {
            return 0;
        }
        Position here = space.grid().position(state.cell());
        Position exit = space.grid().position(space.exits()[0]);
        long steps = Math.abs(here.row() - exit.row()) + (long) Math.abs(here.column() - exit.column());
        return steps * space.facts().minStepCost();
    }
}
