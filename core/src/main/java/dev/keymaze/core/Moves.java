package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the moves out of a state into a buffer, which the next listing reuses, so that a search allocates nothing for
 * each state. For one thread.
 *
 * <pre>{@code
 * for (int i = 0; i < moves.count(); i++) {
 *     reach(moves.cell(i), moves.flags(i), costSoFar + moves.cost(i));
 * }
 * }</pre>
 */
public final class Moves {
    /** As a cost so far: list every jump, and remember nothing. */
    private static final long UNKNOWN_COST = -1;

    /** Smaller channels are cheaper to list again than to remember. */
    private static final int LARGE_CHANNEL = 4;

    private final Terrain terrain;
    private final Memory memory;
    private final byte[] traits;
    private final int stride;
    private final Step step;

    private int[] cells = new int[4];
    private long[] flagSets = new long[4];
    private long[] costs = new long[4];
    private int count;

    // For each channel and flags: the least total at which its jumps were listed, and the cell they left.
    private final StateTable listedChannels;
    private final LongList listedTotals;
    private final IntList listedOrigins;

    Moves(Terrain terrain, Memory memory) {
        this.terrain = terrain;
        this.memory = memory;
        this.traits = terrain.traits;
        this.stride = terrain.grid().stride();
        this.step = new Step(terrain);
        this.listedChannels = new StateTable(memory);
        this.listedTotals = new LongList(memory);
        this.listedOrigins = new IntList(memory);
    }

    /** Lists every move out of a state, and returns this. */
    public Moves from(int cell, long flags) {
        return from(cell, flags, UNKNOWN_COST);
    }

    /**
     * Lists the moves out of a state reached at {@code costSoFar}, and returns this. It leaves out jumps to states
     * that an earlier call already offered at no greater total, so a channel of n portals costs n and not n². That is
     * sound for any search that keeps the cheapest way to each state that it is offered.
     */
    public Moves from(int cell, long flags, long costSoFar) {
        count = 0;
        boolean plain = traits[cell] == Terrain.PLAIN;
        addStep(plain, cell, flags, cell - stride, Direction.UP);
        addStep(plain, cell, flags, cell + stride, Direction.DOWN);
        addStep(plain, cell, flags, cell - 1, Direction.LEFT);
        addStep(plain, cell, flags, cell + 1, Direction.RIGHT);
        if (!plain) {
            addJumps(cell, flags, costSoFar);
        }
        return this;
    }

    /** Returns the number of moves listed. */
    public int count() {
        return count;
    }

    /** Returns the cell that a move ends on. */
    public int cell(int move) {
        return cells[move];
    }

    /** Returns the flags after a move. */
    public long flags(int move) {
        return flagSets[move];
    }

    /** Returns what a move costs. */
    public long cost(int move) {
        return costs[move];
    }

    /** Returns the moves as objects, which the next listing leaves alone. */
    public List<Move> toList() {
        List<Move> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(new Move(new State(cells[i], flagSets[i]), costs[i]));
        }
        return list;
    }

    /** Returns how many cells slides and special steps have entered since the last call. */
    int takeWork() {
        int work = step.work;
        step.work = 0;
        return work;
    }

    private void addStep(boolean fromPlain, int from, long flags, int to, Direction direction) {
        byte trait = traits[to];
        if (fromPlain && trait == Terrain.PLAIN) {
            add(to, flags, 1);
        } else if (trait != Terrain.BLOCKED && step.take(from, flags, direction, null)) {
            add(step.cell, step.flags, step.cost);
        }
    }

    private void addJumps(int cell, long flags, long costSoFar) {
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            int channel = jumps.channel(jump);
            int cost = jumps.cost(jump);
            if (costSoFar != UNKNOWN_COST && jumps.landingCount(channel) >= LARGE_CHANNEL) {
                int earlier = earlierOrigin(channel, cell, flags, costSoFar + cost);
                if (earlier >= 0) {
                    // That listing covered every landing but the cell that it left.
                    if (jumps.landsOn(channel, earlier)) {
                        addJump(cell, earlier, flags, cost);
                    }
                    continue;
                }
            }
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                addJump(cell, jumps.landing(channel, i), flags, cost);
            }
        }
    }

    /** Returns the cell from which the channel was listed at no greater total; or else notes this one, and returns -1. */
    private int earlierOrigin(int channel, int cell, long flags, long total) {
        int id = listedChannels.intern(channel, flags);
        if (id == listedTotals.size()) {
            listedTotals.add(total);
            listedOrigins.add(cell);
        } else if (total < listedTotals.get(id)) {
            listedTotals.set(id, total);
            listedOrigins.set(id, cell);
        } else {
            return listedOrigins.get(id);
        }
        return -1;
    }

    private void addJump(int from, int to, long flags, int cost) {
        if (to == from || !terrain.admits(to, flags)) {
            return;
        }
        if (count == cells.length) {
            cells = memory.grow(cells);
            flagSets = memory.grow(flagSets);
            costs = memory.grow(costs);
        }
        add(to, terrain.kind(to).flagsAfter(to, flags), cost);
    }

    private void add(int cell, long flags, long cost) {
        cells[count] = cell;
        flagSets[count] = flags;
        costs[count++] = cost;
    }
}
