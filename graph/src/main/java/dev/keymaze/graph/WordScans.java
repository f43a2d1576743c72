package dev.keymaze.graph;

import dev.keymaze.core.Grid;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Passes over a byte for each cell, which take eight cells at a time as one word. The arrays need {@link #SLACK} to spare. */
final class WordScans {
    static final int SLACK = 2 * Long.BYTES;

    /** The lowest bit of each byte. */
    private static final long ONES = 0x0101010101010101L;

    private WordScans() {}

    private static ByteBuffer inWords(byte[] cells) {
        return ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns 1 for each cell that is not blocked. */
    static byte[] openCells(CompiledTerrain terrain, Memory memory) {
        int size = terrain.grid().size();
        memory.charge(size + SLACK);
        byte[] cells = Arrays.copyOf(terrain.traits(), size + SLACK);
        ByteBuffer words = inWords(cells);
        for (int cell = 0; cell < size; cell += Long.BYTES) {
            long traits = words.getLong(cell);
            words.putLong(cell, (traits | traits >> 1) & ONES);
        }
        return cells;
    }

    /** Sets the straight sides of the open cells, and returns the dead ends and the corners whose inner cell is open. */
    static IntList joinStraight(byte[] openCells, byte[] sides, Grid grid, Memory memory) {
        int stride = grid.stride();
        ByteBuffer open = inWords(openCells);
        ByteBuffer joined = inWords(sides);
        IntList loose = new IntList(memory);
        for (int cell = stride + 1, end = grid.size() - stride; cell < end; cell += Long.BYTES) {
            long here = open.getLong(cell);
            long up = open.getLong(cell - stride);
            long down = open.getLong(cell + stride);
            long left = open.getLong(cell - 1);
            long right = open.getLong(cell + 1);
            joined.putLong(cell, (up | down << 1 | left << 2 | right << 3) & (here * 0b1111));
            long innerAbove = (left & open.getLong(cell - stride - 1)) | (right & open.getLong(cell - stride + 1));
            long innerBelow = (left & open.getLong(cell + stride - 1)) | (right & open.getLong(cell + stride + 1));
            long inner = (up & innerAbove) | (down & innerBelow);
            long bent = (up | down) & (left | right);
            long straight = (up & down) | (left & right);
            addCells(cell, here & ~straight & (inner | ~bent), loose);
        }
        memory.work(grid.size());
        return loose;
    }

    /** Returns the cells with three sides or more: all, or at least so many. */
    static IntList withManySides(byte[] sides, int most, Memory memory) {
        IntList found = new IntList(memory);
        ByteBuffer words = inWords(sides);
        for (int cell = 0; cell < sides.length - SLACK && found.size() < most; cell += Long.BYTES) {
            long word = words.getLong(cell);
            long inPairs = word - ((word >>> 1) & (0x55 * ONES));
            long inFours = (inPairs & (0x33 * ONES)) + ((inPairs >>> 2) & (0x33 * ONES));
            long counts = (inFours + (inFours >>> 4)) & (0x0F * ONES);
            // Adding 5 carries into the fourth bit from 3 up.
            addCells(cell, (counts + 5 * ONES) & (8 * ONES), found);
        }
        memory.work(sides.length / Long.BYTES);
        return found;
    }

    private static void addCells(int first, long bitInEachByte, IntList cells) {
        for (long rest = bitInEachByte; rest != 0; rest &= rest - 1) {
            cells.add(first + Bits.first(rest) / Byte.SIZE);
        }
    }
}
