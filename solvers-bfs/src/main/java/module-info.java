import org.jspecify.annotations.NullMarked;

/** Breadth-first solvers. */
@NullMarked
module dev.keymaze.solvers.bfs {
    requires transitive dev.keymaze.core;

    exports dev.keymaze.solvers.bfs;

    provides dev.keymaze.core.Solver with
            dev.keymaze.solvers.bfs.BfsSolver,
            dev.keymaze.solvers.bfs.ZeroOneBfsSolver;
}
