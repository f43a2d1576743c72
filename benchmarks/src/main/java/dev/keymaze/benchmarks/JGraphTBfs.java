package dev.keymaze.benchmarks;

import dev.keymaze.benchmarks.JGraphTGraph.Edge;
import dev.keymaze.benchmarks.JGraphTGraph.Vertex;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.State;
import dev.keymaze.core.Support;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jgrapht.traverse.BreadthFirstIterator;

/** JGraphT's {@link BreadthFirstIterator}, which can stop at the goal, as its {@code BFSShortestPath} cannot. */
final class JGraphTBfs implements Solver {
    @Override
    public String name() {
        return "jgrapht-bfs";
    }

    @Override
    public Support support(Maze maze) {
        return Solvers.named("bfs").support(maze);
    }

    @Override
    public Outcome search(Search search) {
        JGraphTGraph graph = new JGraphTGraph(search);
        BreadthFirstIterator<Vertex, Edge> tree = new BreadthFirstIterator<>(graph, graph.start());
        while (tree.hasNext()) {
            Vertex vertex = tree.next();
            if (search.space().isGoal(vertex.cell(), vertex.flags())) {
                List<State> states = new ArrayList<>();
                for (Vertex at = vertex; at != null; at = tree.getParent(at)) {
                    states.add(at.state());
                }
                Collections.reverse(states);
                return search.solved(states);
            }
        }
        return search.noRoute();
    }
}
