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
    /** What {@link #plainSteps()} returns where other rules apply. */
    public static final int NOT_PLAIN = -1;

    /** As a cost so far: list every jump, and remember nothing. */
    private static final long UNKNOWN_COST = -1;

    /** Smaller channels are cheaper to list again than to remember. */
    private static final int LARGE_CHANNEL = 4;

    private static final Direction[] DIRECTIONS = Direction.values();

    /** The buffer begins with a ready-made listing for each of the 16 ways that walls can lie round plain floor. */
    private static final int READY_MADE = 16 * DIRECTIONS.length;

    private final Terrain terrain;
    private final Memory memory;
    private final byte[] traits;
    private final int stride;
    private final Step step;

    // Moves are kept relative to the state that they leave, so that one listing serves many states.
    private int[] offsets = new int[READY_MADE + DIRECTIONS.length];
    private long[] flagChanges = new long[offsets.length];
    private long[] costs = new long[offsets.length];
    private int origin;
    private long originFlags;
    private int first;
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
        for (int open = 0; open < 16; open++) {
            begin(open * DIRECTIONS.length, 0);
            for (int rest = open; rest != 0; rest &= rest - 1) {
                add(terrain.grid().offset(DIRECTIONS[Integer.numberOfTrailingZeros(rest)]), 0, 1);
            }
        }
        count = 0;
    }

    /** Lists every move out of a state, and returns this. */
    public Moves from(int cell, long flags) {
        return from(cell, flags, UNKNOWN_COST);
    }

    /**
     * Lists the moves out of a state reached at {@code costSoFar}, and returns this. It leaves out jumps to states
     * that an earlier call already offered at no greater total, so a channel of n portals costs n each time that a
     * cheaper way into it turns up. That is sound for any search that keeps the cheapest way to each state.
     */
    public Moves from(int cell, long flags, long costSoFar) {
        stepsFrom(cell, flags);
        if (first == READY_MADE && traits[cell] != Terrain.PLAIN) {
            addJumps(costSoFar);
        }
        return this;
    }

    /** Lists, at no cost, each state that a jump into a channel with these flags can end in, and returns this. */
    public Moves landingsOf(int channel, long flags) {
        // No jump lands on the border cell 0, so as the origin it leaves none out.
        leave(0, flags);
        begin(READY_MADE, 0);
        addLandings(channel, 0);
        return this;
    }

    Moves byJump(int jump, long flags, long costSoFar) {
        leave(terrain.jumps().origin(jump), flags);
        begin(READY_MADE, 0);
        addJump(jump, costSoFar);
        return this;
    }

    /** Lists, at no cost, the state that a jump onto one landing ends in, if these flags can enter it; returns this. */
    public Moves jumpOnto(int landing, long flags) {
        leave(0, flags);
        begin(READY_MADE, 0);
        addLanding(landing, 0);
        return this;
    }

    /** Lists the moves out of a state that are not jumps, and returns this. */
    public Moves stepsFrom(int cell, long flags) {
        leave(cell, flags);
        int up = traits[cell - stride];
        int down = traits[cell + stride];
        int left = traits[cell - 1];
        int right = traits[cell + 1];
        // BLOCKED is 0 and PLAIN is 1, so among those two a trait is the bit that says whether the step is open.
        if (traits[cell] == Terrain.PLAIN && (up | down | left | right) <= Terrain.PLAIN) {
            begin((up | down << 1 | left << 2 | right << 3) * DIRECTIONS.length, up + down + left + right);
        } else {
            listStepsByTheRules();
        }
        return this;
    }

    /**
     * If there is only plain floor and wall at and round the cell, returns the open steps as bits, in the order of
     * {@link Direction}: each costs 1 and keeps the flags. Otherwise returns {@link #NOT_PLAIN}.
     */
    public int plainSteps() {
        return first < READY_MADE ? first >> 2 : NOT_PLAIN;
    }

    /** Returns the number of moves listed. */
    public int count() {
        return count;
    }

    /** Returns the cell that a move ends on. */
    public int cell(int move) {
        return origin + offsets[first + move];
    }

    /** Returns the flags after a move. */
    public long flags(int move) {
        return originFlags ^ flagChanges[first + move];
    }

    /** Returns what a move costs. */
    public long cost(int move) {
        return costs[first + move];
    }

    /** Returns the moves as objects, which the next listing leaves alone. */
    public List<Move> toList() {
        List<Move> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(new Move(new State(cell(i), flags(i)), cost(i)));
        }
        return list;
    }

    /** Returns how many cells slides and special steps have entered since the last call. */
    int takeWork() {
        if (first < READY_MADE) {
            return 0;
        }
        int work = step.work;
        step.work = 0;
        return work;
    }

    private void leave(int cell, long flags) {
        origin = cell;
        originFlags = flags;
    }

    private void begin(int index, int listed) {
        first = index;
        count = listed;
    }

    private void listStepsByTheRules() {
        begin(READY_MADE, 0);
        // The start may be a blocked cell, such as a door with no key, and still have rules for leaving it.
        boolean fromFloor = traits[origin] == Terrain.PLAIN || traits[origin] == Terrain.WEIGHTED;
        addStep(fromFloor, origin - stride, Direction.UP);
        addStep(fromFloor, origin + stride, Direction.DOWN);
        addStep(fromFloor, origin - 1, Direction.LEFT);
        addStep(fromFloor, origin + 1, Direction.RIGHT);
    }

    private void addStep(boolean fromFloor, int to, Direction direction) {
        byte trait = traits[to];
        if (trait == Terrain.BLOCKED) {
            return;
        }
        if (fromFloor && trait != Terrain.SPECIAL) {
            add(to, originFlags, trait == Terrain.PLAIN ? 1 : terrain.stepCost(to));
        } else if (step.take(origin, originFlags, direction, null)) {
            add(step.cell, step.flags, step.cost);
        }
    }

    private void addJumps(long costSoFar) {
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(origin); jumps.leaves(jump, origin); jump++) {
            addJump(jump, costSoFar);
        }
    }

    private void addJump(int jump, long costSoFar) {
        Jumps jumps = terrain.jumps();
        int channel = jumps.channel(jump);
        int cost = jumps.cost(jump);
        boolean remember = costSoFar != UNKNOWN_COST && jumps.landingCount(channel) >= LARGE_CHANNEL;
        int earlier = remember ? earlierOrigin(channel, origin, originFlags, costSoFar + cost) : -1;
        if (earlier < 0) {
            addLandings(channel, cost);
        } else if (jumps.landsOn(channel, earlier)) {
            // That listing covered every landing but the cell that it left.
            addLanding(earlier, cost);
        }
    }

    private void addLandings(int channel, int cost) {
        for (int i = 0; i < terrain.jumps().landingCount(channel); i++) {
            addLanding(terrain.jumps().landing(channel, i), cost);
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

    private void addLanding(int to, int cost) {
        if (to == origin || !terrain.admits(to, originFlags)) {
            return;
        }
        if (first + count == offsets.length) {
            offsets = memory.grow(offsets);
            flagChanges = memory.grow(flagChanges);
            costs = memory.grow(costs);
        }
        add(to, terrain.kind(to).flagsAfter(to, originFlags), cost);
    }

    private void add(int cell, long flags, long cost) {
        int index = first + count++;
        offsets[index] = cell - origin;
        flagChanges[index] = flags ^ originFlags;
        costs[index] = cost;
    }
}
