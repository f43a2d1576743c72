package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds what stands between the start and each cell of an unsolvable level. It runs Dijkstra's algorithm on a relaxation
 * in which only bare walls stop the walker, and the cost of a path is the number of barriers that it crosses. The first
 * barrier on a cheapest path is the one to blame. Any number of doors and locks cost less than one guard or one-way,
 * since the designer meant those to be opened.
 */
final class Barriers {
    /**
     * A cell that no play enters, or one of whose sides no play crosses in the direction needed.
     *
     * @param lacking a flag that it requires and that no play turns on, if there is one
     */
    record Barrier(int cell, boolean isSide, boolean isMeantToOpen, Optional<Flag> lacking) {}

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int BYTES_OF_A_BARRIER = 48;

    // The labels of cells that have no barrier before them.
    private static final int UNSEEN = 0;
    private static final int CLEAR = -1;

    private final Maze maze;
    private final Terrain terrain;
    private final LevelGraph graph;
    private final LevelContents contents;
    private final ReachSearch play;
    private final Memory memory;
    private final int[] offsets;

    /** For each cell, the number of the first barrier before it, counted from 1. */
    private final int[] labels;

    private final List<Barrier> barriers = new ArrayList<>();
    private final BitSet followedNodes = new BitSet();

    // The cells to expand at the present cost; and for later, indices into pairs of a cell and its label.
    private final IntList layer;
    private final MinHeap later;
    private final IntList pairs;
    private long cost;

    Barriers(LevelModel level, LevelContents contents, ReachSearch play, Memory memory) {
        this.maze = level.maze;
        this.terrain = maze.space().terrain();
        this.graph = level.graph;
        this.contents = contents;
        this.play = play;
        this.memory = memory;
        this.offsets = terrain.grid().offsets();
        this.labels = memory.ints(terrain.grid().size() + 1);
        this.layer = new IntList(memory);
        this.later = new MinHeap(memory);
        this.pairs = new IntList(memory);
        for (int start : maze.space().starts()) {
            settle(start, CLEAR);
        }
        while (!layer.isEmpty() || !later.isEmpty()) {
            if (layer.isEmpty()) {
                cost = later.leastPriority();
                int pair = later.pop();
                settle(pairs.get(pair), pairs.get(pair + 1));
            } else {
                expand(layer.removeLast());
            }
            memory.work(1);
        }
    }

    /** Returns whether not even the relaxation has a path to a cell. */
    boolean isWalledOff(int cell) {
        return labels[cell] == UNSEEN;
    }

    /** Returns the barrier to blame for a cell. There is none if it is walled off, or if play gets onto it. */
    Optional<Barrier> before(int cell) {
        return labels[cell] > 0 ? Optional.of(barriers.get(labels[cell] - 1)) : Optional.empty();
    }

    private void expand(int cell) {
        // A diagonal that is refused has a way round by two straight steps, or else a third cell may be to blame.
        boolean triesAll =
                maze.moves() == Neighbourhood.KING && !terrain.facts().hasStepRules();
        int steps = terrain.steps(cell);
        for (int heading = 0; heading < maze.moves().headings(); heading++) {
            int next = cell + offsets[heading];
            if ((Bits.has(steps, heading) || heading < Neighbourhood.FIRST_DIAGONAL || triesAll) && isOpen(next)) {
                relax(cell, next, onStep(cell, heading, Bits.has(steps, heading)));
            }
        }
        if (graph.isMarked(cell)) {
            followLegs(cell, graph.sketch.nodeAt(cell));
        }
        // The graph leaves out a landing that is blocked.
        int landing = terrain.teleports().landingFrom(cell);
        if (landing > 0 && isOpen(landing)) {
            relax(cell, landing, onEntry(landing));
        }
    }

    /** Follows the graph's legs through its nodes that have no cell, such as the channels of jumps. */
    private void followLegs(int from, int node) {
        Digraph legs = graph.sketch.digraph();
        for (int leg = legs.firstEdge(node); leg < legs.endEdge(node); leg++) {
            int to = graph.sketch.cell(legs.to(leg));
            if (to == LegGraph.NO_CELL && !followedNodes.get(legs.to(leg))) {
                followedNodes.set(legs.to(leg));
                followLegs(from, legs.to(leg));
            } else if (graph.sketch.cell(node) == LegGraph.NO_CELL && isOpen(to)) {
                relax(from, to, onEntry(to));
            }
        }
    }

    /** @param isAllowed whether the step can be made in some state */
    private @Nullable Barrier onStep(int from, int heading, boolean isAllowed) {
        int to = from + offsets[heading];
        if (graph.isMarked(to) ? play.getsOnto(to) : isAllowed) {
            return null;
        }
        boolean isStraight = heading < Neighbourhood.FIRST_DIAGONAL;
        List<Flag> near = isStraight ? required(from, DIRECTIONS[heading]) : List.of();
        List<Flag> far = isStraight ? required(to, DIRECTIONS[heading ^ 1]) : List.of();
        if (firstLost(near).isPresent()) {
            return new Barrier(from, true, true, firstLost(near));
        } else if (firstLost(far).isPresent()) {
            return new Barrier(to, true, true, firstLost(far));
        } else if (isStraight && !terrain.letsOut(from, DIRECTIONS[heading])) {
            return new Barrier(from, true, false, Optional.empty());
        } else if (terrain.trait(to) == Terrain.BLOCKED) {
            return onEntry(to);
        } else if (!isAllowed) {
            return new Barrier(isStraight ? to : from, true, false, Optional.empty());
        } else if (!near.isEmpty() || !far.isEmpty()) {
            return new Barrier(near.isEmpty() ? to : from, true, true, Optional.empty());
        }
        // If play gets this far and nothing keeps it out of the next cell, this one must carry it elsewhere.
        Barrier entry = onEntry(to);
        return entry == null && play.getsOnto(from) ? new Barrier(from, true, false, Optional.empty()) : entry;
    }

    private @Nullable Barrier onEntry(int cell) {
        if (play.getsOnto(cell)) {
            return null;
        }
        boolean isMeantToOpen = contents.isMeantToOpen(cell)
                || (terrain.trait(cell) == Terrain.SPECIAL && terrain.facts().hasFunctions());
        return isMeantToOpen || terrain.trait(cell) == Terrain.BLOCKED
                ? new Barrier(cell, false, isMeantToOpen, firstLost(required(cell, null)))
                : null;
    }

    private List<Flag> required(int cell, @Nullable Direction side) {
        return contents.requirements(cell).stream()
                .filter(need -> need.side() == side)
                .map(Requirement::flag)
                .toList();
    }

    private Optional<Flag> firstLost(List<Flag> flags) {
        return flags.stream()
                .filter(flag -> contents.isLost(flag, ~play.flags()))
                .findFirst();
    }

    /** Returns whether a cell is still unseen, and is no bare wall. */
    private boolean isOpen(int cell) {
        if (labels[cell] != UNSEEN || terrain.trait(cell) != Terrain.BLOCKED) {
            return labels[cell] == UNSEEN;
        }
        Position at = terrain.grid().position(cell);
        return terrain.grid().contains(at.row(), at.column())
                && (!maze.cellAt(at).has(StandardType.WALL) || contents.isMeantToOpen(cell));
    }

    private void relax(int from, int to, @Nullable Barrier barrier) {
        if (barrier == null) {
            settle(to, labels[from]);
            return;
        }
        memory.charge(BYTES_OF_A_BARRIER);
        barriers.add(barrier);
        later.push(cost + (barrier.isMeantToOpen ? 1 : Maze.MAX_CELLS), pairs.size());
        pairs.add(to);
        pairs.add(labels[from] == CLEAR ? barriers.size() : labels[from]);
    }

    private void settle(int cell, int label) {
        if (labels[cell] == UNSEEN) {
            labels[cell] = label;
            layer.add(cell);
        }
    }
}
