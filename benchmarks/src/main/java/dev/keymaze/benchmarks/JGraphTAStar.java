package dev.keymaze.benchmarks;

import dev.keymaze.benchmarks.JGraphTGraph.Edge;
import dev.keymaze.benchmarks.JGraphTGraph.Vertex;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.solvers.astar.ManhattanHeuristic;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.AStarShortestPath;

/** JGraphT's {@link AStarShortestPath}, with the heuristic of {@code astar}. */
final class JGraphTAStar implements Solver {
    @Override
    public String name() {
        return "jgrapht-astar";
    }

    @Override
    public Outcome search(Search search) {
        Heuristic.Estimator estimator = new ManhattanHeuristic().prepare(search);
        JGraphTGraph graph = new JGraphTGraph(search);
        Vertex start = graph.start();
        if (estimator.estimate(start.cell(), start.flags()) == Heuristic.DEAD_END) {
            return search.noRoute();
        }
        GraphPath<Vertex, Edge> path = new AStarShortestPath<>(
                        graph, (at, end) -> at.equals(end) ? 0 : (double) estimator.estimate(at.cell(), at.flags()))
                .getPath(start, JGraphTGraph.END);
        return path == null
                ? search.noRoute()
                : search.solved(path.getEdgeList().stream()
                        .map(edge -> edge.from().state())
                        .toList());
    }
}
