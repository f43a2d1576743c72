import org.jspecify.annotations.NullMarked;

/** A naive oracle, random maps and contract tests for solvers and heuristics. */
@NullMarked
module dev.keymaze.testkit {
    requires dev.keymaze.core;
}
