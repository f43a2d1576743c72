package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.analysis.ItemLandmarks;
import dev.keymaze.core.analysis.Landmarks;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.analysis.ShortestPaths;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** What the steps of a check share: the graph of places, and bounds that hold for every play. */
final class LevelModel {
    /** The level as a graph of legs, with what counting items on it shows. */
    record Relaxation(LegGraph sketch, ItemLandmarks items) {}

    final Maze maze;
    final PlaceGraph graph;

    /** Empty where every move can be undone, since one flood is then exact and needs no bounds. */
    final Optional<Relaxation> relaxation;

    /** For each node, the fewest locks on a way from it to an exit. */
    private final long[] locksToExit;

    /** For each stop, flags that every play holds as it stands there. */
    private final long[] sureFlags;

    private final BitSet outOfReach = new BitSet();
    private long possibleFlags = -1L;

    LevelModel(Maze maze, Budget budget) {
        StateSpace space = maze.space();
        this.maze = maze;
        this.graph = PlaceGraph.of(space, budget);
        this.locksToExit = budget.longs(graph.links.nodes());
        this.sureFlags = budget.longs(graph.places.count());
        if (space.isReversible()) {
            this.relaxation = Optional.empty();
        } else {
            LegGraph sketch = LegGraph.sketch(space, LegGraph.Keep.EVERY_SPECIAL_CELL, budget);
            this.relaxation = Optional.of(new Relaxation(sketch, new ItemLandmarks(sketch, budget)));
            try (Budget scratch = budget.nest()) {
                measureLocksToExit(space, scratch);
                readLandmarks(sketch, relaxation.get().items, scratch);
            }
        }
    }

    private void measureLocksToExit(StateSpace space, Memory memory) {
        if (space.goal().needsExit() && (space.terrain().walkers() == 1 || graph.canTurnBack())) {
            Arrays.fill(locksToExit, Digraph.FAR);
            ShortestPaths paths = new ShortestPaths(graph.links.reversed(memory), memory);
            paths.begin(Arrays.stream(space.exits()).map(graph.places::of).toArray());
            for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
                locksToExit[node] = paths.cost(node);
                paths.expand(node);
            }
        }
    }

    private void readLandmarks(LegGraph legs, ItemLandmarks items, Memory memory) {
        StateSpace space = maze.space();
        Landmarks landmarks = items.flood();
        // Play ends on an exit, unless a slide or a teleport carries it on.
        boolean exitsEndPlay = space.goal() == Goal.EXIT && !space.hasLongMoves();
        Landmarks untilExit = new Landmarks(
                legs,
                node -> items.isUnaffordable(node)
                        || (exitsEndPlay && node > LegGraph.END && space.isExit(legs.cell(node))),
                memory);
        int[] starts = space.starts();
        possibleFlags = landmarks.obtainable() | ~legs.usefulFlags();
        for (int cell : space.terrain().specialCells()) {
            int stop = graph.places.of(cell);
            if (stop != StopsAndRegions.NOWHERE && Arrays.binarySearch(starts, cell) < 0) {
                int node = legs.nodeAt(cell);
                int landing = legs.landingNodeAt(cell);
                boolean isMet = untilExit.reaches(node)
                        || untilExit.reaches(landing)
                        || (space.isExit(cell) && (untilExit.meets(node) || untilExit.meets(landing)));
                outOfReach.set(stop, node == LegGraph.SOURCE || !isMet);
                sureFlags[stop] = node == landing ? landmarks.onEntry(node) | landmarks.gives(node) : 0;
            }
        }
    }

    AreaFlood flood(StateSpace fork, AreaFlood.Aim aim, Memory memory) {
        return new AreaFlood(graph, fork, HelpfulGains.of(fork, graph.roles), aim, memory);
    }

    /** Returns true only if no play wins without passing a door that needs one of these flags. */
    boolean isLostWithout(long flags, Memory memory) {
        return relaxation.isPresent()
                && (relaxation.get().items.refutes()
                        || (flags != 0
                                && floodWithout(relaxation.get().sketch, flags, memory)
                                        .required()
                                        .isEmpty()));
    }

    private Landmarks floodWithout(LegGraph legs, long flags, Memory memory) {
        return new Landmarks(
                legs,
                node -> node > LegGraph.END && (maze.space().terrain().needs(legs.cell(node)) & flags) != 0,
                memory);
    }

    /** Returns flags that include all that play can turn on. */
    long possibleFlags() {
        return possibleFlags;
    }

    /** Returns false only if no play gets to a place. */
    boolean mayReach(int place) {
        return place != StopsAndRegions.NOWHERE && !outOfReach.get(place);
    }

    /** Returns flags that every play holds as it stands on a cell. */
    long sureFlags(int cell) {
        return sureFlags[graph.places.of(cell)];
    }

    /** Returns the fewest locks between a flood's latest area and an exit, or {@link Digraph#FAR} if no way leads to one. */
    long locksToGoal(AreaFlood flood) {
        long least = Digraph.FAR;
        for (int i = 0; i < flood.nodes.size(); i++) {
            least = Math.min(least, locksToExit[flood.nodes.get(i)]);
        }
        return least;
    }

    /** Guesses how far a flood's latest area is from a win: the locks in the way, less what it has to open them with. */
    int remoteness(AreaFlood flood, Area area) {
        long locks = Math.min(locksToGoal(flood), Maze.MAX_ITEMS);
        int keys = Long.bitCount(
                flood.space.flagsOn(area.flags()) & flood.space.terrain().keyFlags());
        return (int) locks - spendable(flood.space, area) - keys;
    }

    /** Returns how much an area's walker has in hand of the items that locks spend. */
    int spendable(StateSpace space, Area area) {
        long total = 0;
        for (int item = 0, names = space.terrain().items().names().size(); item < names; item++) {
            total += graph.roles.isSpent(item) ? Math.min(space.held(area.flags(), item), Rules.MAX_COUNT) : 0;
        }
        return (int) total;
    }
}
