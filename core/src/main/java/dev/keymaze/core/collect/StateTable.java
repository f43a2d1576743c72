package dev.keymaze.core.collect;

/**
 * Numbers pairs of a place and flags 0, 1, 2, ... in the order that they are first seen, so that a search can keep
 * what it knows of each in plain lists. An open-addressed hash table: 20 to 40 bytes a pair.
 */
public final class StateTable {
    /** What {@link #find} returns for a pair that is not in the table. */
    public static final int ABSENT = -1;

    /** A table with fewer slots than this grows fourfold, since room then costs less than rehashing does. */
    private static final int SMALL = 4096;

    private final Memory memory;
    private final IntList places;
    private final LongList flagSets;

    /** Each slot holds an id plus one, so that zero means empty. At most half are full. */
    private int[] slots;

    /** Creates an empty table. */
    public StateTable(Memory memory) {
        this.memory = memory;
        this.places = new IntList(memory);
        this.flagSets = new LongList(memory);
        this.slots = memory.ints(64);
    }

    /** Returns the id of a pair. A new pair gets the next id, which is the size of the table before the call. */
    public int intern(int place, long flags) {
        int slot = slotOf(place, flags);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        places.add(place);
        flagSets.add(flags);
        slots[slot] = size();
        if (size() > slots.length / 2) {
            rehash();
        }
        return size() - 1;
    }

    /** Returns the id of a pair, or {@link #ABSENT}. */
    public int find(int place, long flags) {
        return slots[slotOf(place, flags)] - 1;
    }

    /** Returns the place of an id. */
    public int place(int id) {
        return places.get(id);
    }

    /** Returns the flags of an id. */
    public long flags(int id) {
        return flagSets.get(id);
    }

    /** Returns the number of pairs. */
    public int size() {
        return places.size();
    }

    private int slotOf(int place, long flags) {
        int mask = slots.length - 1;
        int slot = hash(place, flags) & mask;
        for (int id = slots[slot] - 1; id != ABSENT; id = slots[slot] - 1) {
            if (flags(id) == flags && place(id) == place) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rehash() {
        if (slots.length == 1 << 30) {
            throw new OutOfMemoryError("the state table is full");
        }
        int[] larger = memory.ints((slots.length < SMALL ? 4 : 2) * slots.length);
        memory.charge((long) -slots.length * Integer.BYTES);
        slots = larger;
        int mask = larger.length - 1;
        for (int id = 0; id < size(); id++) {
            int slot = hash(place(id), flags(id)) & mask;
            while (larger[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            larger[slot] = id + 1;
            if ((id & 0xFFFF) == 0xFFFF) {
                memory.work(0xFFFF); // A long rehash must not outlast a time limit.
            }
        }
    }

    private static int hash(int place, long flags) {
        long mixed = (flags ^ (flags >>> 29)) * 0x9E3779B97F4A7C15L + place;
        return (int) (((mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32);
    }
}
