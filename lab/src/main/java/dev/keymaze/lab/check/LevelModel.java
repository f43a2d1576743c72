package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.ShortestPaths;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** What the steps of a check share: the level's graph, and bounds that hold for every play. */
final class LevelModel {
    final Maze maze;
    final LevelGraph graph;
    final ItemLandmarks items;

    /** For each place, the fewest locks on a way to an exit, or {@link Digraph#FAR} if there is no way. */
    final long[] locksToExit;

    private final StateSpace space;
    private final LegGraph sketch;

    /** A relaxed flood that stops at the exits, if play does. */
    private final Landmarks untilExit;

    private final BitSet starts = new BitSet();

    LevelModel(Maze maze, Budget budget) {
        this.maze = maze;
        this.space = maze.space();
        this.graph = new LevelGraph(space, budget);
        this.sketch = graph.sketch;
        this.items = new ItemLandmarks(sketch, budget);
        // Play ends on an exit, unless a move can carry on past it.
        boolean exitsEndPlay = space.goal() == Goal.EXIT && !space.facts().hasLongMoves();
        IntPredicate endsPlay = node -> exitsEndPlay && space.isExit(graph.terminalCell(node));
        this.untilExit = new Landmarks(sketch, endsPlay.or(items::isUnaffordable), budget);

        Arrays.stream(space.starts()).forEach(starts::set);
        // In a team that cannot turn back, it may be a walker in another place who leaves, so the counts stay 0.
        boolean mustLeave = space.goal().needsExit() && (space.terrain().walkers() == 1 || graph.canTurnBack());
        this.locksToExit = mustLeave ? measureLocksToExit(budget) : budget.longs(graph.links.nodes());
    }

    private long[] measureLocksToExit(Budget budget) {
        try (Budget scratch = budget.nest()) {
            return new ShortestPaths(graph.links.reversed(scratch), scratch)
                    .costsFrom(new int[] {LegGraph.END}, budget);
        }
    }

    /** Returns whether the level can be won when picking up some keys has no effect. A relaxed flood often refutes it. */
    boolean canBeWonWithout(long keys, Budget budget) {
        long lacking = keys & ~space.flagsOn(space.start().flags());
        IntPredicate needsThem = node -> (space.terrain().needs(graph.terminalCell(node)) & lacking) != 0;
        try (Budget trial = budget.nest()) {
            if (items.refutes()
                    || (lacking != 0
                            && new Landmarks(sketch, needsThem, trial)
                                    .required()
                                    .isEmpty())) {
                return false;
            }
            StateSpace fork = (keys == 0 ? space : CompiledSpace.of(space).without(keys)).fork(trial);
            return new WinTest(this, fork, trial)
                    .canWin(fork.start().cell(), fork.start().flags());
        }
    }

    /** Returns a superset of the flags that play can turn on. */
    long possibleFlags() {
        return items.flood().obtainable() | ~sketch.usefulFlags();
    }

    /** Returns false only if no play gets onto a terminal. */
    boolean mayReach(int cell) {
        IntPredicate isMet = space.isExit(cell) ? untilExit::meets : untilExit::reaches;
        return starts.get(cell) || sketch.nodesAt(cell).anyMatch(isMet);
    }

    /**
     * Returns flags that every play holds as it stands on a terminal. The landmarks of one node say nothing of a cell
     * that has another, as a start does.
     */
    long landmarksAt(int cell) {
        if (cell == LevelGraph.NOWHERE
                || starts.get(cell)
                || (space.facts().hasLongMoves() && CompiledTerrain.of(space).onwardArcs(cell) != 0)) {
            return 0;
        }
        return items.flood().onEntry(sketch.nodeAt(cell)) | items.flood().gives(sketch.nodeAt(cell));
    }
}
