package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.Memory;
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

    private final StateSpace space;
    private final LegGraph sketch;

    /** A flood that goes no further than play does. */
    private final Landmarks untilExit;

    /** For each place, the fewest locks on a way from it to an exit. */
    private final long[] locksToExit;

    private final BitSet starts = new BitSet();

    LevelModel(Maze maze, Budget budget) {
        this.maze = maze;
        this.space = maze.space();
        this.graph = new LevelGraph(space, budget);
        this.sketch = graph.sketch;
        this.items = new ItemLandmarks(sketch, budget);
        // Play ends on an exit, unless a slide or a teleport carries it on.
        boolean exitsEndPlay = space.goal() == Goal.EXIT && !space.hasLongMoves();
        this.untilExit = new Landmarks(
                sketch,
                node -> items.isUnaffordable(node) || (exitsEndPlay && space.isExit(graph.markedCell(node))),
                budget);
        this.locksToExit = budget.longs(graph.links.nodes());
        Arrays.stream(space.starts()).forEach(starts::set);
        if (space.goal().needsExit() && (space.terrain().walkers() == 1 || graph.canTurnBack())) {
            try (Budget scratch = budget.nest()) {
                measureLocksToExit(scratch);
            }
        }
    }

    private void measureLocksToExit(Memory memory) {
        Arrays.fill(locksToExit, Digraph.FAR);
        ShortestPaths paths = new ShortestPaths(graph.links.reversed(memory), memory);
        paths.begin(LegGraph.END);
        for (int place = paths.next(); place != ShortestPaths.DONE; place = paths.next()) {
            locksToExit[place] = paths.cost(place);
            paths.expand(place);
        }
    }

    AreaFlood flood(StateSpace fork, AreaFlood.Aim aim, Memory memory) {
        return new AreaFlood(graph, fork, HelpfulGains.of(fork, graph.roles), aim, memory);
    }

    /** Returns whether the level can be won when picking up some keys has no effect. */
    boolean canBeWonWithout(long keys, Budget budget) {
        long lacking = keys & ~space.flagsOn(space.start().flags());
        IntPredicate needsThem = node -> (space.terrain().needs(graph.markedCell(node)) & lacking) != 0;
        try (Budget trial = budget.nest()) {
            if (items.refutes()
                    || (lacking != 0
                            && new Landmarks(sketch, needsThem, trial)
                                    .required()
                                    .isEmpty())) {
                return false;
            }
            StateSpace fork = (keys == 0 ? space : space.without(keys)).fork(trial);
            return new WinTest(this, fork, trial).canWin(fork.start());
        }
    }

    /** Returns flags that include all that play can turn on. */
    long possibleFlags() {
        return items.flood().obtainable() | ~sketch.usefulFlags();
    }

    /** Returns false only if no play gets onto a marked cell. */
    boolean mayReach(int cell) {
        IntPredicate isMet = space.isExit(cell) ? untilExit::meets : untilExit::reaches;
        return starts.get(cell) || isMet.test(sketch.nodeAt(cell)) || isMet.test(sketch.landingNodeAt(cell));
    }

    /** Returns flags that every play holds as it stands on a marked cell. A start and a teleport each have another node. */
    long sureFlags(int cell) {
        if (cell == LevelGraph.NOWHERE || starts.get(cell) || sketch.nodeAt(cell) != sketch.landingNodeAt(cell)) {
            return 0;
        }
        return items.flood().onEntry(sketch.nodeAt(cell)) | items.flood().gives(sketch.nodeAt(cell));
    }

    /** Returns the fewest locks between a flood's latest area and an exit, or {@link Digraph#FAR} if no way leads to one. */
    long locksToGoal(AreaFlood flood) {
        long least = Digraph.FAR;
        for (int i = 0; i < flood.places.size(); i++) {
            least = Math.min(least, locksToExit[flood.places.get(i)]);
        }
        return least;
    }
}
