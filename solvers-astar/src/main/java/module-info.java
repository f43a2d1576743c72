import org.jspecify.annotations.NullMarked;

/** Dijkstra, A* and the key-graph solver. */
@NullMarked
module dev.keymaze.solvers.astar {
    requires dev.keymaze.core;
}
