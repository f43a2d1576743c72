package dev.keymaze.core.state;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.JumpTable;

/** Lists every {@link Transition} out of a state, with shortcuts for plain floor and for large channels of jumps. */
public final class MoveList extends Moves {
    /** As a cost so far: list every jump, and remember nothing. */
    private static final long UNKNOWN_COST = -1;

    /** No jump lands on the border cell 0, so as the origin it leaves none out. */
    private static final int NOWHERE = 0;

    /** Smaller channels are cheaper to list again than to remember. */
    private static final int LARGE_CHANNEL = 4;

    private static final int STRAIGHT = Neighbourhood.FIRST_DIAGONAL;

    private final CompiledSpace space;
    private final CompiledTerrain terrain;
    private final JumpTable jumps;
    private final int[] stepOffsets;
    private final Memory memory;
    private final byte[] traits;
    private final Neighbourhood neighbourhood;
    private final int waiting;

    private final boolean mayWait;
    private final Transition transition;

    private int[] cells = new int[2 * STRAIGHT];
    private long[] flagsAfter = new long[cells.length];
    private long[] costs = new long[cells.length];
    private int origin;
    private long originFlags;
    private int count;
    private int cellsEntered;

    // For each channel and flags: the least total at which its jumps were listed, and the cell they left.
    private final StateTable listedChannels;
    private final LongList listedTotals;
    private final IntList listedOrigins;

    MoveList(CompiledSpace space, Memory memory) {
        this.space = space;
        this.terrain = space.terrain();
        this.memory = memory;
        this.traits = terrain.traits();
        this.jumps = terrain.jumps();
        this.stepOffsets = terrain.grid().offsets();
        this.neighbourhood = terrain.neighbourhood();
        this.waiting = terrain.walkers() - 1;

        this.transition = new Transition(space);
        this.mayWait = space.mayWait();
        this.listedChannels = new StateTable(memory);
        this.listedTotals = new LongList(memory);
        this.listedOrigins = new IntList(memory);
    }

    @Override
    public MoveList from(int cell, long flags) {
        return from(cell, flags, UNKNOWN_COST);
    }

    @Override
    public MoveList from(int cell, long flags, long costSoFar) {
        stepsFrom(cell, flags);
        if (traits[cell] != Terrain.PLAIN) {
            addJumps(costSoFar);
        }
        return this;
    }

    /** Lists, at no cost, each state that a jump into a channel with these flags can end in, and returns this. */
    public MoveList landingsOf(int channel, long flags) {
        leave(NOWHERE, flags);
        addLandings(channel, 0);
        return this;
    }

    /** Lists the moves by one jump that {@link #from(int, long, long)} would list with the steps, and returns this. */
    public MoveList byJump(int jump, long flags, long costSoFar) {
        leave(jumps.origin(jump), flags);
        addJump(jump, costSoFar);
        return this;
    }

    /** Lists the move that a step on one {@linkplain Neighbourhood heading} makes, if it can be made, and returns this. */
    public MoveList stepFrom(int cell, long flags, int heading) {
        leave(cell, flags);
        addStep(heading);
        return this;
    }

    /** Lists the moves out of a state that are not {@link Jumps}: steps, a wait, and hand-overs to other walkers. Returns this. */
    public MoveList stepsFrom(int cell, long flags) {
        leave(cell, flags);
        int plain = waiting == 0 ? terrain.plainSteps(cell) : NOT_PLAIN;
        if (plain == NOT_PLAIN) {
            listStepsByTheRules();
        } else {
            listPlainSteps(plain);
        }
        return this;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int cell(int move) {
        return cells[move];
    }

    @Override
    public long flags(int move) {
        return flagsAfter[move];
    }

    @Override
    public long cost(int move) {
        return costs[move];
    }

    /** Returns how many cells transitions have entered since the last call, as a measure of work. */
    public int takeWork() {
        int work = cellsEntered;
        cellsEntered = 0;
        return work;
    }

    /** Begins an empty listing of the moves out of a state. */
    private void leave(int cell, long flags) {
        origin = cell;
        originFlags = flags;
        count = 0;
    }

    private void listPlainSteps(int headings) {
        for (int rest = headings; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            add(origin + stepOffsets[heading], originFlags, neighbourhood.stepCost(heading));
        }
    }

    private void listStepsByTheRules() {
        // The start may be a blocked cell, such as a door with no key, and still have rules for leaving it.
        boolean fromFloor = waiting == 0 && (traits[origin] == Terrain.PLAIN || traits[origin] == Terrain.WEIGHTED);
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            int to = origin + stepOffsets[heading];
            if (traits[to] == Terrain.BLOCKED) {
                continue;
            }
            if (fromFloor && traits[to] != Terrain.SPECIAL && heading < STRAIGHT) {
                add(to, originFlags, neighbourhood.unit() * terrain.stepCost(to));
            } else {
                addStep(heading);
            }
        }
        if (mayWait && transition.waitAt(origin, originFlags)) {

            add(origin, transition.flags(), transition.cost());
        }
        for (int walker = 0; walker < waiting; walker++) {
            int to = space.waiting(originFlags, walker);

            add(to, space.handOver(origin, to, originFlags), 0);
        }
    }

    private void addStep(int heading) {
        if (transition.step(origin, originFlags, heading)) {
            add(transition.cell(), transition.flags(), transition.cost());
        }
        cellsEntered += transition.entered().size();
    }

    private void addJumps(long costSoFar) {

        for (int jump = jumps.firstFrom(origin); jumps.leaves(jump, origin); jump++) {
            addJump(jump, costSoFar);
        }
    }

    private void addJump(int jump, long costSoFar) {
        if (jumps.isForced(jump)) {
            return;
        }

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
        for (int i = 0; i < jumps.landingCount(channel); i++) {
            addLanding(jumps.landing(channel, i), cost);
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
        if (to != origin && transition.jump(to, originFlags, cost)) {

            add(to, transition.flags(), cost);
        }
    }

    private void add(int cell, long flags, long cost) {
        if (count == cells.length) {
            cells = memory.grow(cells);
            flagsAfter = memory.grow(flagsAfter);
            costs = memory.grow(costs);
        }
        cells[count] = cell;
        flagsAfter[count] = flags;
        costs[count++] = cost;
    }
}
