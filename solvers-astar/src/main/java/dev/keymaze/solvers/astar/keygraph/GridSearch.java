package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.paging.BreadthFirst;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.GridMoves;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.tree.CheapestWays;
import dev.keymaze.solvers.astar.ManhattanHeuristic;
import java.util.Optional;

/** An exact search of the grid that can be run a little at a time. */
interface GridSearch {
    /** Searches for about so much work, and returns the answer if it then has one. */
    Optional<Outcome> run(long work);

    /** Returns the lower bound that it has proven. */
    long bound();

    /** Returns A*, unless jumps blunt its estimate and the map is nearly all floor, where layers are far quicker. */
    static GridSearch of(Search search) {
        Facts facts = search.space().facts();
        boolean isMostlyFloor = search.space().terrain().specialCells().length
                < search.space().grid().size() / 100;
        return isMostlyFloor && facts.hasJumps() && facts.minMoveCost() == 1 && facts.maxMoveCost() == 1
                ? new ByLayers(new BreadthFirst(search))
                : new ByEstimate(search);
    }

    /** A state takes this about as long as a unit of work takes other searches. */
    record ByLayers(BreadthFirst layers) implements GridSearch {
        @Override
        public Optional<Outcome> run(long work) {
            return layers.run(work);
        }

        @Override
        public long bound() {
            return layers.distance();
        }
    }

    final class ByEstimate implements GridSearch {
        private final Search search;
        private final CheapestWays tree;
        private final GridMoves moves;
        private final BestFirst loop;

        private ByEstimate(Search search) {
            this.search = search;
            this.tree = new CheapestWays(search);
            this.moves = new GridMoves(search, tree);
            this.loop = new BestFirst(search, tree, Order.aStar(new ManhattanHeuristic().prepare(search)));
        }

        @Override
        public Optional<Outcome> run(long work) {
            BestFirst.GoalTest goal = search.space()::isGoal;
            for (long mark = search.budget().workDone() + work; loop.hasOpenStates(); ) {
                int last = loop.step(goal, moves);
                if (last != BestFirst.NOT_YET) {
                    return Optional.of(search.solved(tree.routeTo(last)));
                } else if (search.budget().workDone() > mark) {
                    return Optional.empty();
                }
            }
            return Optional.of(search.noRoute());
        }

        @Override
        public long bound() {
            return loop.highestPriority();
        }
    }
}
