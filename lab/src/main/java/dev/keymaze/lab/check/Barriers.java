package dev.keymaze.lab.check;

import static java.util.Objects.requireNonNull;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Requirement;
import dev.keymaze.graph.Bits;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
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

    /** A path that ends just beyond a barrier, and the first barrier on it. */
    private record Crossing(long cost, int cell, Barrier first) {}

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int BYTES_OF_A_CROSSING = 64;

    /** The label of a cell that has no barrier before it. */
    private static final Barrier CLEAR = new Barrier(LevelGraph.NOWHERE, false, false, Optional.empty());

    private final Maze maze;
    private final CompiledTerrain terrain;
    private final LevelGraph graph;
    private final LevelContents contents;
    private final ReachSearch play;
    private final Memory memory;
    private final int[] offsets;

    /** For each cell that has been seen, the first barrier before it. */
    private final @Nullable Barrier[] labels;

    private final BitSet followedChannels = new BitSet();

    // Nearly every step costs nothing, so the cells to expand at the present cost wait apart from the dearer paths.
    private final IntList layer;
    private final Queue<Crossing> crossings = new PriorityQueue<>(Comparator.comparingLong(Crossing::cost));
    private long cost;

    Barriers(LevelModel level, LevelContents contents, ReachSearch play, Memory memory) {
        this.maze = level.maze;
        this.terrain = CompiledTerrain.of(maze.space());
        this.graph = level.graph;
        this.contents = contents;
        this.play = play;
        this.memory = memory;
        this.offsets = terrain.grid().offsets();
        memory.charge((long) Integer.BYTES * terrain.grid().size());
        this.labels = new Barrier[terrain.grid().size() + 1];
        this.layer = new IntList(memory);
        for (int start : maze.space().starts()) {
            settle(start, CLEAR);
        }
        while (!layer.isEmpty() || !crossings.isEmpty()) {
            if (layer.isEmpty()) {
                Crossing next = crossings.remove();
                cost = next.cost;
                settle(next.cell, next.first);
            } else {
                expand(layer.removeLast());
            }
            memory.work(1);
        }
    }

    /** Returns whether not even the relaxation has a path to a cell. */
    boolean isWalledOff(int cell) {
        return labels[cell] == null;
    }

    /** Returns the barrier to blame for a cell. There is none if it is walled off, or if play gets onto it. */
    Optional<Barrier> before(int cell) {
        return Optional.ofNullable(labels[cell]).filter(label -> !label.equals(CLEAR));
    }

    private void expand(int cell) {
        // A diagonal that is refused has a way round by two straight steps, or else a third cell may be to blame.
        boolean triesAll =
                maze.moves() == Neighbourhood.KING && !maze.space().facts().has(RuleKind.STEP_RULES);
        int steps = terrain.steps(cell);
        for (int heading = 0; heading < maze.moves().headings(); heading++) {
            int next = cell + offsets[heading];
            if ((Bits.has(steps, heading) || heading < Neighbourhood.FIRST_DIAGONAL || triesAll) && isNew(next)) {
                relax(cell, next, onStep(cell, heading, Bits.has(steps, heading)));
            }
        }
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            int channel = jumps.channel(jump);
            for (int i = 0; !followedChannels.get(channel) && i < jumps.landingCount(channel); i++) {
                if (isNew(jumps.landing(channel, i))) {
                    relax(cell, jumps.landing(channel, i), onEntry(jumps.landing(channel, i)));
                }
            }
            followedChannels.set(channel);
        }
        // The jumps leave out a landing that is blocked.
        int landing = terrain.target(cell, CompiledTerrain.TELEPORT);
        if (landing > 0 && isNew(landing)) {
            relax(cell, landing, onEntry(landing));
        }
    }

    /** @param isAllowed whether the step can be made in some state */
    private @Nullable Barrier onStep(int from, int heading, boolean isAllowed) {
        int to = from + offsets[heading];
        if (graph.isTerminal(to) ? play.getsOnto(to) : isAllowed) {
            return null;
        }
        boolean isStraight = heading < Neighbourhood.FIRST_DIAGONAL;
        List<Flag> near = isStraight ? required(from, DIRECTIONS[heading]) : List.of();
        List<Flag> far = isStraight ? required(to, DIRECTIONS[heading ^ 1]) : List.of();
        if (firstLost(near).isPresent()) {
            return new Barrier(from, true, true, firstLost(near));
        } else if (firstLost(far).isPresent()) {
            return new Barrier(to, true, true, firstLost(far));
        } else if (isStraight && !terrain.kind(from).letsOut(heading)) {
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
        boolean isMeantToOpen =
                contents.isMeantToOpen(cell) || terrain.kind(cell).hasFunctions();
        return isMeantToOpen || terrain.trait(cell) == Terrain.BLOCKED || graph.everUnsafe.get(cell)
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
    private boolean isNew(int cell) {
        if (labels[cell] != null || terrain.trait(cell) != Terrain.BLOCKED) {
            return labels[cell] == null;
        }
        Position at = terrain.grid().position(cell);
        return terrain.grid().contains(at.row(), at.column())
                && (!maze.cellAt(at).has(StandardType.WALL) || contents.isMeantToOpen(cell));
    }

    private void relax(int from, int to, @Nullable Barrier barrier) {
        Barrier first = requireNonNull(labels[from]);
        if (barrier == null) {
            settle(to, first);
        } else {
            memory.charge(BYTES_OF_A_CROSSING);
            long total = cost + (barrier.isMeantToOpen ? 1 : Maze.MAX_CELLS);
            crossings.add(new Crossing(total, to, first.equals(CLEAR) ? barrier : first));
        }
    }

    private void settle(int cell, Barrier label) {
        if (labels[cell] == null) {
            labels[cell] = label;
            layer.add(cell);
        }
    }
}
