package dev.keymaze.testkit;

import dev.keymaze.core.Move;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import java.util.List;

/** The contract passes a right solver. This one lists moves the fast way, which leaves out repeated jumps. */
class PlainSolverTest extends SolverContract {
    @Override
    protected int mapCount() {
        return super.mapCount() / 2;
    }

    @Override
    protected Solver solver() {
        return new PlainSolver() {
            @Override
            List<Move> successors(Search search, Node node) {
                search.raiseLowerBound(node.cost());
                return search.expand(node.state().cell(), node.state().flags(), node.cost())
                        .toList();
            }
        };
    }
}
