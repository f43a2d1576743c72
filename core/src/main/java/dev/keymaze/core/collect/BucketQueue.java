package dev.keymaze.core.collect;

/**
 * A priority queue of ints that takes constant time while priorities rise in small steps, as they do on a grid. It is
 * Dial's queue: a circular window of buckets, which begins at the highest priority popped so far. Where one step costs
 * millions, as with octile moves, a bucket holds a range of priorities in a sorted list. An item that falls outside the
 * window, or far down a list, goes to a binary heap instead, so that priorities may come in any order.
 *
 * <p>Of equal priorities in a bucket the newest item comes first, which makes A* follow one of many equally good ways
 * to its end.
 */
public final class BucketQueue {
    private static final int WINDOW = 1024;

    /** A step spans up to this many buckets, so that the window covers a diagonal step there and back. */
    private static final int BUCKETS_IN_A_STEP = 256;

    /** Going past more entries of a list than this takes longer than the heap would. */
    private static final int LONGEST_WALK = 8;

    // The lists are linked through one array, in nodes of three ints. No node has the index END.
    private static final int END = 0;
    private static final int NEXT = 0;
    private static final int ITEM = 1;
    private static final int LOW_BITS = 2;
    private static final int NODE_SIZE = 3;

    private final Memory memory;
    private final MinHeap outliers;

    /** A priority's bucket is chosen by all but this many of its lowest bits, and those sort it within the bucket. */
    private final int shift;

    private final int[] heads = new int[WINDOW];

    /** A bit for each bucket that has items. */
    private final long[] occupied = new long[WINDOW / Long.SIZE];

    private int[] nodes = {};
    private int lastNode = END;
    private int freeNode = END;
    private int inBuckets;

    /** The highest priority popped so far, at which the window begins. */
    private long floor;

    private long last;

    /** Creates an empty queue for priorities that count steps. */
    public BucketQueue(Memory memory) {
        this(memory, 1);
    }

    /** Creates an empty queue for priorities in which one step is about so much. The unit only tunes it for speed. */
    public BucketQueue(Memory memory, long unit) {
        this.memory = memory;
        this.outliers = new MinHeap(memory);
        this.shift = Math.min(Integer.SIZE - 1, Long.SIZE - Long.numberOfLeadingZeros(unit / BUCKETS_IN_A_STEP));
    }

    /** Adds an item with a priority of at least 0. */
    public void push(long priority, int item) {
        if (priority < floor || (priority >> shift) - (floor >> shift) >= WINDOW) {
            outliers.push(priority, item);
            return;
        }
        int bucket = (int) (priority >> shift) & (WINDOW - 1);
        int lowBits = (int) priority & ~(-1 << shift);
        int head = heads[bucket];
        if (shift == 0 || head == END || lowBits <= nodes[head + LOW_BITS]) {
            heads[bucket] = newNode(head, item, lowBits);
            occupied[bucket >> 6] |= 1L << bucket;
        } else if (!insertBehind(head, item, lowBits)) {
            outliers.push(priority, item);
        }
    }

    private boolean insertBehind(int head, int item, int lowBits) {
        for (int walked = 0, before = head; walked < LONGEST_WALK; walked++) {
            int after = nodes[before + NEXT];
            if (after == END || lowBits <= nodes[after + LOW_BITS]) {
                int node = newNode(after, item, lowBits);
                nodes[before + NEXT] = node;
                return true;
            }
            before = after;
        }
        return false;
    }

    /** Removes and returns an item of the least priority. The queue must not be empty. */
    public int pop() {
        if (inBuckets == 0) {
            return popOutlier();
        }
        long first = floor >> shift;
        if (heads[(int) first & (WINDOW - 1)] == END) {
            first += emptyBucketsFrom((int) first & (WINDOW - 1));
        }
        int bucket = (int) first & (WINDOW - 1);
        int node = heads[bucket];
        long least = first << shift | nodes[node + LOW_BITS];
        if (!outliers.isEmpty() && outliers.leastPriority() < least) {
            return popOutlier();
        }
        floor = least;
        last = least;
        heads[bucket] = nodes[node + NEXT];
        occupied[bucket >> 6] ^= heads[bucket] == END ? 1L << bucket : 0;
        nodes[node + NEXT] = freeNode;
        freeNode = node;
        inBuckets--;
        return nodes[node + ITEM];
    }

    private int popOutlier() {
        last = outliers.leastPriority();
        floor = Math.max(floor, last);
        return outliers.pop();
    }

    private int emptyBucketsFrom(int bucket) {
        int word = bucket >> 6;
        long bits = occupied[word] & (-1L << bucket);
        while (bits == 0) {
            bits = occupied[++word & (WINDOW / Long.SIZE - 1)];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits) - bucket;
    }

    /** Returns the highest priority popped so far, or 0. */
    public long highestPopped() {
        return floor;
    }

    /** Returns the priority of the item that was popped last. */
    public long lastPopped() {
        return last;
    }

    /** Returns whether there are no items. */
    public boolean isEmpty() {
        return inBuckets == 0 && outliers.isEmpty();
    }

    /** Removes every item and keeps the room, as if the highest priority popped so far were this one. */
    public void clear(long priority) {
        for (int word = 0; word < occupied.length; word++) {
            for (; occupied[word] != 0; occupied[word] &= occupied[word] - 1) {
                heads[word * Long.SIZE + Long.numberOfTrailingZeros(occupied[word])] = END;
            }
        }
        outliers.clear();
        lastNode = END;
        freeNode = END;
        inBuckets = 0;
        floor = priority;
    }

    private int newNode(int next, int item, int lowBits) {
        int node = freeNode;
        if (node != END) {
            freeNode = nodes[node + NEXT];
        } else {
            if (lastNode + 2 * NODE_SIZE > nodes.length) {
                nodes = memory.grow(nodes);
            }
            lastNode += NODE_SIZE;
            node = lastNode;
        }
        nodes[node + NEXT] = next;
        nodes[node + ITEM] = item;
        nodes[node + LOW_BITS] = lowBits;
        inBuckets++;
        return node;
    }
}
