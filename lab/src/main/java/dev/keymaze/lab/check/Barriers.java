package dev.keymaze.lab.check;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.graph.Bits;
import java.util.BitSet;

/**
 * Finds what stands between the start and each cell of a level that cannot be won. A ghost, which only bare walls stop,
 * takes the way that breaks the fewest rules, and the first rule that it breaks is the barrier. It would rather pass any
 * number of doors and locks than one guard or one-way, since the designer meant those to be opened.
 */
final class Barriers {
    /** Not even the ghost gets there. */
    static final int WALLED_OFF = 0;

    /** The ghost broke no rule: the cell is reached, or slides carry the walker past it. */
    static final int NO_BARRIER = -1;

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final long MEANT_TO_OPEN = 1;
    private static final long MEANT_TO_STAY = Maze.MAX_CELLS;

    private final Maze maze;
    private final Terrain terrain;
    private final LevelContents contents;
    private final ReachSearch play;
    private final int[] offsets;
    private final int[] barriers;
    private final BitSet usedChannels = new BitSet();
    private final IntList layer;

    /** Holds places in {@link #crossings}, which has pairs of a cell and its barrier, by the rules that they take breaking. */
    private final MinHeap later;

    private final IntList crossings;
    private long broken;

    Barriers(Maze maze, LevelContents contents, ReachSearch play, Memory memory) {
        this.maze = maze;
        this.terrain = maze.space().terrain();
        this.contents = contents;
        this.play = play;
        this.offsets = terrain.grid().offsets();
        this.barriers = memory.ints(terrain.grid().size() + 1);
        this.layer = new IntList(memory);
        this.later = new MinHeap(memory);
        this.crossings = new IntList(memory);
        for (int start : maze.space().starts()) {
            enter(start, NO_BARRIER);
        }
        while (!layer.isEmpty() || !later.isEmpty()) {
            if (layer.isEmpty()) {
                broken = later.leastPriority();
                int crossing = later.pop();
                enter(crossings.get(crossing), crossings.get(crossing + 1));
            } else {
                spread(layer.removeLast());
            }
            memory.work(1);
        }
    }

    /**
     * Returns {@link #WALLED_OFF}, {@link #NO_BARRIER}, a cell that no play enters, or minus a cell whose rule for steps
     * keeps play from going on in the direction needed.
     */
    int before(int cell) {
        return barriers[cell];
    }

    private void spread(int cell) {
        // An octile step has a way round by two straight ones, and a thin wall may refuse a king's from a third cell.
        boolean goesAslant =
                maze.moves() == Neighbourhood.KING && !terrain.facts().hasStepRules();
        int headings = (goesAslant ? Neighbourhood.KING : Neighbourhood.FOUR).headings();
        int steps = terrain.steps(cell);
        int landing = terrain.teleports().landingFrom(cell);
        for (int heading = 0; heading < headings; heading++) {
            int next = cell + offsets[heading];
            boolean isRefused = !Bits.has(steps, heading);
            int refuser = refuserOf(cell, heading, isRefused);
            boolean isKeyed = refuser != 0 && !isRefused && landing == Teleports.NONE;
            offer(cell, next, refuser, refuser == 0 ? 0 : isKeyed ? MEANT_TO_OPEN : MEANT_TO_STAY);
        }
        if (landing != Teleports.NONE) {
            offer(cell, landing, 0, 0);
        }
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            int channel = jumps.channel(jump);
            for (int i = 0; !usedChannels.get(channel) && i < jumps.landingCount(channel); i++) {
                offer(cell, jumps.landing(channel, i), 0, 0);
            }
            usedChannels.set(channel);
        }
    }

    /** Returns the cell whose rule keeps play from a step, whatever the cell that the step enters; or else 0. */
    private int refuserOf(int cell, int heading, boolean isRefused) {
        int next = cell + offsets[heading];
        boolean isStraight = heading < Neighbourhood.FIRST_DIAGONAL;
        if (terrain.trait(cell) == Terrain.BLOCKED) {
            return 0;
        } else if (isStraight && !terrain.letsOut(cell, DIRECTIONS[heading])) {
            return cell;
        } else if (terrain.trait(next) == Terrain.BLOCKED) {
            return 0;
        } else if (isRefused) {
            return isStraight ? next : cell;
        } else if (terrain.hasThinDoor(next, heading ^ 1)) {
            return stopsBetween(cell, next) ? next : 0;
        }
        boolean leadsAway = terrain.teleports().landingFrom(cell) != Teleports.NONE && priceOf(next) == 0;
        return (leadsAway || terrain.hasThinDoor(cell, heading)) && stopsBetween(cell, next) ? cell : 0;
    }

    private boolean stopsBetween(int cell, int next) {
        return play.getsOnto(cell) && !play.getsOnto(next);
    }

    private void offer(int from, int to, int refuser, long priceOfStep) {
        if (barriers[to] != WALLED_OFF || isBareWall(to)) {
            return;
        }
        long price = priceOf(to) + priceOfStep;
        if (price == 0) {
            enter(to, barriers[from]);
        } else {
            int barrier = refuser == 0 ? to : -refuser;
            later.push(broken + price, crossings.size());
            crossings.add(to);
            crossings.add(barriers[from] == NO_BARRIER ? barrier : barriers[from]);
        }
    }

    private void enter(int cell, int barrier) {
        if (barriers[cell] == WALLED_OFF) {
            barriers[cell] = barrier;
            layer.add(cell);
        }
    }

    private boolean isBareWall(int cell) {
        if (terrain.trait(cell) != Terrain.BLOCKED) {
            return false;
        }
        int row = terrain.grid().row(cell);
        int column = terrain.grid().column(cell);
        return !terrain.grid().contains(row, column)
                || (maze.cellAt(row, column).has(StandardType.WALL) && !contents.isMeantToOpen(cell));
    }

    private long priceOf(int cell) {
        if (terrain.trait(cell) == Terrain.BLOCKED) {
            return contents.isMeantToOpen(cell) ? MEANT_TO_OPEN : MEANT_TO_STAY;
        }
        boolean mayRefuse = terrain.trait(cell) == Terrain.SPECIAL
                && !play.getsOnto(cell)
                && (terrain.facts().hasFunctions() || contents.isMeantToOpen(cell));
        return mayRefuse ? MEANT_TO_OPEN : 0;
    }
}
