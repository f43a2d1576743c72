import org.jspecify.annotations.NullMarked;

/** A naive oracle, random maps and contract tests for solvers, heuristics and cell types. */
@NullMarked
module dev.keymaze.testkit {
    requires transitive dev.keymaze.core;
    requires transitive org.junit.jupiter.api;
    requires com.google.common;

    exports dev.keymaze.testkit;
    exports dev.keymaze.testkit.cells;

    opens dev.keymaze.testkit to
            org.junit.platform.commons;
}
