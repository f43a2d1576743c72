package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.GridMoves;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Dominance;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds a cheapest route into a dead end, by Dijkstra's algorithm with a {@link WinTest} for its goal test. */
final class CheapestSoftlock {
    /** With no heuristic, the search comes to nearly every node with each set of flags. */
    private static final int PAGE_BITS = 4;

    private final LevelModel level;
    private final Search search;
    private final StateSpace space;
    private final WinTest wins;
    private final Survival survival;

    /** The cells where an irreversible move may end. The first dead end of any play follows such a move. */
    private final BitSet risky = new BitSet();

    /** The cells whose trades may leave the walker worse off. A move onto one is irreversible only if it trades. */
    private final BitSet costly = new BitSet();

    CheapestSoftlock(LevelModel level, Budget budget) {
        this.level = level;
        this.search = Search.of(level.maze, budget);
        this.space = search.space();
        this.wins = new WinTest(level, space, budget);
        this.survival = new Survival(level.graph, space, budget);
        BitSet followed = new BitSet();
        for (int node = LegGraph.END + 1; node < level.graph.sketch.terminals(); node++) {
            int cell = level.graph.terminalCell(node);
            if (level.graph.irreversible.get(cell)) {
                risky.set(cell);
                level.graph.forEachSuccessor(node, followed, risky::set);
            } else if (space.facts().has(RuleKind.TIME)) {
                risky.set(cell);
            }
            costly.set(cell, !space.terrain().trades(cell).stream().allMatch(wins.flood.gains::isHarmless));
        }
    }

    /** Returns nothing if there is no softlock. */
    Optional<Route> find(Solver solver) {
        Optional<Route> nearest = space.facts().monotone() ? nearestSuspect(solver) : Optional.empty();
        if (nearest.isPresent()) {
            return nearest;
        }
        boolean hasLegs = space.terrain().walkers() == 1 && !space.facts().hasModes();
        return hasLegs ? onLegs() : onCells();
    }

    Optional<Route> onCells() {
        Order untilGoal = (cell, flags, cost) -> space.isGoal(cell, flags) ? Heuristic.DEAD_END : cost;
        return GridMoves.findRoute(search, untilGoal, (cell, flags) -> isStuck(cell, flags, true));
    }

    private Optional<Route> onLegs() {
        LegGraph legs = level.graph.sketch.measured(level.items.flood()::reaches, search);
        LegMoves legMoves = new LegMoves(legs, level.items, space);
        SparseTree tree = new SparseTree(LegGraph.SOURCE, space.start().flags(), PAGE_BITS, search);
        BestFirst loop = new BestFirst(search, tree, Order.BY_COST);
        OptionalInt end = loop.run(
                (node, flags) -> isStuck(
                        level.graph.terminalCell(node), flags, flags != tree.flags(tree.parent(loop.expanding()))),
                unlessDominated(legMoves));
        return end.isEmpty() ? Optional.empty() : Optional.of(legMoves.routeTo(tree, end.getAsInt()));
    }

    /**
     * Where the walker can turn back, only the locks that it opens get it stuck, and a cheaper state that dominates this
     * one can open the same. What the goal asks for does not count as a gain, since with more of it play may end sooner.
     */
    private BestFirst.MoveSource unlessDominated(LegMoves legMoves) {
        Gains gains = wins.flood.gains;
        Set<Trade> goalItems = space.goal().needsItems() ? Set.copyOf(gains.items) : Set.of();
        Dominance cheaper = gains.less(space.goalFlags(), goalItems).newDominance(search);
        return (node, flags, cost, loop) -> {
            if (!legMoves.isGoal(node, flags) && (!level.graph.canTurnBack() || cheaper.admits(node, flags, 0))) {
                legMoves.expand(node, flags, cost, loop);
            }
        };
    }

    private boolean isStuck(int cell, long flags, boolean mayHaveTraded) {
        return (risky.get(cell) || (mayHaveTraded && costly.get(cell)))
                && !wins.canWin(cell, flags)
                && survival.canLast(cell, flags);
    }

    /**
     * Where flags only help, a play first gets stuck by a move onto or off an irreversible cell, and would be stuck with
     * only the landmarks there. No softlock costs less than the cheapest route to the end of such a move, so if that route is
     * one, it is the answer. With many keys, the solver finds it far sooner than a search of every set of them.
     */
    private Optional<Route> nearestSuspect(Solver solver) {
        IntList suspects = new IntList(search);
        Moves moves = space.newMoves(search);
        for (int cell : level.graph.irreversible.stream().toArray()) {
            long sure = space.start().flags() | level.landmarksAt(cell);
            if (level.mayReach(cell)) {
                moves.from(cell, -1L);
                for (int move = -1; move < moves.count(); move++) {
                    int end = move < 0 ? cell : moves.cell(move);
                    if (!wins.canWin(end, sure | level.landmarksAt(end))) {
                        suspects.add(end);
                    }
                }
            }
        }
        if (suspects.isEmpty()
                || !(solver.solve(level.maze.withExits(space.route(suspects.toArray()), Goal.EXIT), search.budget())
                        instanceof Outcome.Solved nearest)) {
            return Optional.empty();
        }
        Route route = nearest.route();
        long[] flags = space.flagsAlong(route);
        boolean hasWon = IntStream.range(0, flags.length)
                .anyMatch(step -> space.isGoal(space.grid().cell(route.get(step)), flags[step]));
        return hasWon || wins.canWin(space.grid().cell(route.get(flags.length - 1)), flags[flags.length - 1])
                ? Optional.empty()
                : Optional.of(route);
    }
}
