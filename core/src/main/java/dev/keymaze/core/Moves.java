package dev.keymaze.core;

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
    /** What {@link Search#expandIfPlain} returns where other rules apply. */
    public static final int NOT_PLAIN = -1;

    /** As a cost so far: list every jump, and remember nothing. */
    private static final long UNKNOWN_COST = -1;

    /** No jump lands on the border cell 0, so as the origin it leaves none out. */
    private static final int NOWHERE = 0;

    /** Smaller channels are cheaper to list again than to remember. */
    private static final int LARGE_CHANNEL = 4;

    private static final int STRAIGHT = Neighbourhood.FIRST_DIAGONAL;

    /** The buffer begins with a ready-made listing for each of the 16 ways that walls can lie round plain floor. */
    private static final int READY_MADE = 16 * STRAIGHT;

    private final StateSpace space;
    private final Terrain terrain;
    private final Memory memory;
    private final byte[] traits;
    private final Neighbourhood neighbourhood;
    private final int waiting;
    private final boolean usesReadyMade;
    private final Step step;

    // Moves are kept relative to the state that they leave, so that one listing serves many states.
    private int[] offsets = new int[READY_MADE + 2 * STRAIGHT];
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

    Moves(StateSpace space, Memory memory) {
        this.space = space;
        this.terrain = space.terrain();
        this.memory = memory;
        this.traits = terrain.traits;
        this.neighbourhood = terrain.neighbourhood();
        this.waiting = terrain.walkers() - 1;
        this.usesReadyMade = neighbourhood == Neighbourhood.FOUR && waiting == 0;
        this.step = new Step(space);
        this.listedChannels = new StateTable(memory);
        this.listedTotals = new LongList(memory);
        this.listedOrigins = new IntList(memory);
        for (int open = 0; open < 16 && usesReadyMade; open++) {
            listPlainSteps(open * STRAIGHT, open);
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
        leave(NOWHERE, flags);
        addLandings(channel, 0);
        return this;
    }

    Moves byJump(int jump, long flags, long costSoFar) {
        leave(terrain.jumps().origin(jump), flags);
        addJump(jump, costSoFar);
        return this;
    }

    /** Lists, at no cost, the state that a jump onto one landing ends in, if these flags can enter it; returns this. */
    public Moves jumpOnto(int landing, long flags) {
        leave(NOWHERE, flags);
        addLanding(landing, 0);
        return this;
    }

    /** Lists the move that a step on one {@linkplain Neighbourhood heading} makes, if it can be made, and returns this. */
    public Moves stepFrom(int cell, long flags, int heading) {
        leave(cell, flags);
        addStep(heading);
        return this;
    }

    /** Lists the moves out of a state that are not {@link Jumps}: steps, and hand-overs to other walkers. Returns this. */
    public Moves stepsFrom(int cell, long flags) {
        leave(cell, flags);
        int plain = waiting == 0 ? terrain.plainSteps(cell) : NOT_PLAIN;
        if (plain == NOT_PLAIN) {
            listStepsByTheRules();
        } else if (usesReadyMade) {
            begin(plain * STRAIGHT, Integer.bitCount(plain));
        } else {
            listPlainSteps(READY_MADE, plain);
        }
        return this;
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

    /** Begins an empty listing of the moves out of a state. */
    private void leave(int cell, long flags) {
        origin = cell;
        originFlags = flags;
        begin(READY_MADE, 0);
    }

    private void begin(int index, int listed) {
        first = index;
        count = listed;
    }

    private void listPlainSteps(int index, int headings) {
        begin(index, 0);
        for (int rest = headings; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            add(origin + terrain.offsets[heading], originFlags, neighbourhood.stepCost(heading));
        }
    }

    private void listStepsByTheRules() {
        // The start may be a blocked cell, such as a door with no key, and still have rules for leaving it.
        boolean fromFloor = waiting == 0 && (traits[origin] == Terrain.PLAIN || traits[origin] == Terrain.WEIGHTED);
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            int to = origin + terrain.offsets[heading];
            if (traits[to] == Terrain.BLOCKED) {
                continue;
            }
            if (fromFloor && traits[to] != Terrain.SPECIAL && heading < STRAIGHT) {
                add(to, originFlags, neighbourhood.unit() * terrain.stepCost(to));
            } else {
                addStep(heading);
            }
        }
        for (int walker = 0; walker < waiting; walker++) {
            int to = space.waiting(originFlags, walker);
            makeRoom();
            add(to, space.handOver(origin, to, originFlags), 0);
        }
    }

    private void addStep(int heading) {
        if (step.take(origin, originFlags, heading, null)) {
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
        long cost = jumps.cost(jump);
        boolean remember = costSoFar != UNKNOWN_COST && jumps.landingCount(channel) >= LARGE_CHANNEL;
        int earlier = remember ? earlierOrigin(channel, origin, originFlags, costSoFar + cost) : -1;
        if (earlier < 0) {
            addLandings(channel, cost);
        } else if (jumps.landsOn(channel, earlier)) {
            // That listing covered every landing but the cell that it left.
            addLanding(earlier, cost);
        }
    }

    private void addLandings(int channel, long cost) {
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

    private void addLanding(int to, long cost) {
        if (to != origin && space.admits(to, originFlags)) {
            makeRoom();
            add(to, space.flagsAfter(to, originFlags), cost);
        }
    }

    private void makeRoom() {
        if (first + count == offsets.length) {
            offsets = memory.grow(offsets);
            flagChanges = memory.grow(flagChanges);
            costs = memory.grow(costs);
        }
    }

    private void add(int cell, long flags, long cost) {
        int index = first + count++;
        offsets[index] = cell - origin;
        flagChanges[index] = flags ^ originFlags;
        costs[index] = cost;
    }
}
