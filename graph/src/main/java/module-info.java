import org.jspecify.annotations.NullMarked;

/** A maze as a graph of legs, with its landmarks and shortest paths. It is for keymaze's own solvers and checks. */
@NullMarked
@SuppressWarnings("module") // The modules that it is exported to are compiled later.
module dev.keymaze.graph {
    requires transitive dev.keymaze.core;
    requires com.google.common;

    exports dev.keymaze.graph to
            dev.keymaze.lab,
            dev.keymaze.solvers.astar;
}
