package dev.keymaze.benchmarks;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import dev.keymaze.benchmarks.GdxGraph.Node;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.solvers.astar.ManhattanHeuristic;
import java.util.ArrayList;
import java.util.List;

/** gdx-ai's {@link IndexedAStarPathFinder}, with the heuristic of {@code astar}. Its totals are floats, exact to 2^24. */
final class GdxAStar implements Solver {
    /** The path finder must be told the number of nodes in advance. In its favour, it keeps what earlier runs learnt. */
    private volatile int capacity = 1024;

    @Override
    public String name() {
        return "gdx-astar";
    }

    @Override
    public Outcome search(Search search) {
        Heuristic.Estimator estimator = new ManhattanHeuristic().prepare(search);
        State start = search.space().start();
        if (estimator.estimate(start.cell(), start.flags()) == Heuristic.DEAD_END) {
            return search.noRoute();
        }
        while (true) {
            try {
                return search(search, new GdxGraph(search, capacity), estimator);
            } catch (GdxGraph.TooManyNodes e) {
                capacity *= 2;
            }
        }
    }

    private static Outcome search(Search search, GdxGraph graph, Heuristic.Estimator estimator) {
        GraphPath<Connection<Node>> path = new DefaultGraphPath<>();
        boolean found = new IndexedAStarPathFinder<>(graph)
                .searchConnectionPath(
                        graph.start(),
                        GdxGraph.END,
                        (node, end) -> node.index() == end.index() ? 0 : estimator.estimate(node.cell(), node.flags()),
                        path);
        if (!found) {
            return search.noRoute();
        }
        List<State> states = new ArrayList<>(path.getCount());
        for (Connection<Node> move : path) {
            states.add(new State(move.getFromNode().cell(), move.getFromNode().flags()));
        }
        return search.solved(states);
    }
}
