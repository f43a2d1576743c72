import org.jspecify.annotations.NullMarked;

/** The maze, its cell types, the state space and the solver interface. */
@NullMarked
@SuppressWarnings("module") // The modules that packages are exported to are compiled later.
module dev.keymaze.core {
    requires transitive org.jspecify;
    requires com.google.common;
    requires org.slf4j;

    exports dev.keymaze.core;
    exports dev.keymaze.core.cell;
    exports dev.keymaze.core.collect;
    exports dev.keymaze.core.plugin;
    exports dev.keymaze.core.search;
    exports dev.keymaze.core.tree;
    exports dev.keymaze.core.notation to
            dev.keymaze.io,
            dev.keymaze.testkit;
    exports dev.keymaze.core.run to
            dev.keymaze.lab,
            dev.keymaze.solvers.astar;
    exports dev.keymaze.core.state to
            dev.keymaze.graph,
            dev.keymaze.io,
            dev.keymaze.lab,
            dev.keymaze.solvers.astar;
    exports dev.keymaze.core.terrain to
            dev.keymaze.graph,
            dev.keymaze.io,
            dev.keymaze.lab,
            dev.keymaze.solvers.astar,
            dev.keymaze.testkit;
    exports dev.keymaze.core.shrink to
            dev.keymaze.lab,
            dev.keymaze.testkit;

    uses dev.keymaze.core.Solver;
    uses dev.keymaze.core.cell.CellType;
}
