import org.jspecify.annotations.NullMarked;

/** Breadth-first solvers. */
@NullMarked
module dev.keymaze.solvers.bfs {
    requires dev.keymaze.core;
}
