package dev.keymaze.core.collect;

/** Numbers rows of longs, all of one width, 0, 1, 2, ... in the order that they are first seen. */
public final class RowTable {
    private final int width;
    private final Memory memory;
    private final LongList words;

    /** A row's key is its hash and the number of earlier rows with that hash, so no two rows share one. */
    private final StateTable ids;

    /** Creates an empty table. */
    public RowTable(int width, Memory memory) {
        this.width = width;
        this.memory = memory;
        this.words = new LongList(memory);
        this.ids = new StateTable(memory);
    }

    /** Returns the id of a row. A new row gets the next id. */
    public int intern(long[] row) {
        memory.work(width);
        long hash = 0;
        for (long word : row) {
            hash = Long.rotateLeft((hash + word) * 0x9E3779B97F4A7C15L, 29);
        }
        for (int clashes = 0; ; clashes++) {
            int id = ids.find(clashes, hash);
            if (id == StateTable.ABSENT) {
                for (long word : row) {
                    words.add(word);
                }
                return ids.intern(clashes, hash);
            }
            if (holds(id, row)) {
                return id;
            }
        }
    }

    /** Returns one word of a row. */
    public long get(int id, int column) {
        return words.get(id * width + column);
    }

    /** Copies a row into an array. */
    public void copy(int id, long[] row) {
        for (int column = 0; column < width; column++) {
            row[column] = get(id, column);
        }
    }

    private boolean holds(int id, long[] row) {
        int column = 0;
        while (column < width && get(id, column) == row[column]) {
            column++;
        }
        return column == width;
    }
}
