import org.jspecify.annotations.NullMarked;

/** Dijkstra, A*, jump point search and the key-graph solver. */
@NullMarked
module dev.keymaze.solvers.astar {
    requires transitive dev.keymaze.core;
    requires dev.keymaze.graph;
    requires com.google.common;

    exports dev.keymaze.solvers.astar;
    exports dev.keymaze.solvers.astar.jps;
    exports dev.keymaze.solvers.astar.keygraph;

    provides dev.keymaze.core.Solver with
            dev.keymaze.solvers.astar.AStarSolver,
            dev.keymaze.solvers.astar.DijkstraSolver,
            dev.keymaze.solvers.astar.GreedySolver,
            dev.keymaze.solvers.astar.jps.JumpPointSolver,
            dev.keymaze.solvers.astar.keygraph.KeyGraphSolver;
}
