package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Precomputation;
import dev.keymaze.core.Terrain;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The legs out of each jump point, shared by all the searches of one terrain. It is filled in as they ask, so a single
 * query pays for no more than it needs. A jump point whose slot is taken, or that comes when the cache is full, is
 * scanned each time, with the same result.
 */
final class SuccessorCache {
    static final Precomputation<SuccessorCache> OF_TERRAIN = SuccessorCache::new;

    /** Where jump points are denser than this, a scan is quicker than a read from memory, so nothing is cached. */
    private static final int LEAST_CELLS_FOR_A_JUMP_POINT = 16;

    private static final int MOST_SLOTS = 1 << 19;
    private static final int SLOTS_FOR_A_JUMP_POINT = 4;
    private static final int BYTES_FOR_A_SLOT = 24;
    private static final int BYTES_BESIDES_LEGS = 40;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** Threads share the slots with no lock. A record's fields are final, so a thread that finds one sees it whole. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Entry(int key, int[] legs) {}

    final JumpPointIndex index;

    private final @Nullable Entry[] slots;
    private final AtomicLong bytesLeft;

    private SuccessorCache(Terrain terrain, Budget budget) {
        this.index = new JumpPointIndex(terrain, budget);
        int points = index.jumpPointCount();
        int count = index.cellsForAJumpPoint() < LEAST_CELLS_FOR_A_JUMP_POINT
                ? 0
                : Math.min(MOST_SLOTS, 2 * Integer.highestOneBit(SLOTS_FOR_A_JUMP_POINT * points));
        budget.charge((long) count * (Integer.BYTES + BYTES_FOR_A_SLOT));
        this.slots = new Entry[count];
        this.bytesLeft = new AtomicLong((long) count * BYTES_FOR_A_SLOT);
    }

    /** Returns what {@link JumpScan#onward} would, in an array that must not be changed. */
    int[] onward(int cell, int heading, JumpScan scan) {
        if (slots.length == 0) {
            return scan.onward(cell, heading);
        }
        int key = cell * Neighbourhood.FIRST_DIAGONAL + heading;
        int slot = (int) ((key * GOLDEN_RATIO) >>> Integer.SIZE) & (slots.length - 1);
        Entry entry = slots[slot];
        if (entry != null && entry.key == key) {
            return entry.legs;
        }
        int[] legs = scan.onward(cell, heading);
        if (entry == null && bytesLeft.addAndGet(-BYTES_BESIDES_LEGS - (long) Integer.BYTES * legs.length) >= 0) {
            slots[slot] = new Entry(key, legs);
        }
        return legs;
    }
}
