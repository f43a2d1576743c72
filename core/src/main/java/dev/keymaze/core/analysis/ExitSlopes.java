package dev.keymaze.core.analysis;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;

/** Which way is nearer to the one exit from each cell, with the doors open, on a map whose four-way steps all cost 1. */
final class ExitSlopes {
    final long startDistance;

    /** For each cell, a bit for each heading that leads nearer. Any other leads farther, as on a chessboard. */
    final byte[] nearer;

    private final Memory memory;

    /** For each cell, 1 if a route may use it. */
    private final byte[] usable;

    private final int[] doors;
    private final long[] keysOfDoor;

    ExitSlopes(LegGraph sketch, Landmarks flood, Memory memory) {
        Passages passages = sketch.layout.passages;
        this.memory = memory;
        this.nearer = memory.bytes(passages.space.grid().size());
        this.usable = memory.bytes(nearer.length);
        int[] distances = memory.ints(nearer.length);
        int start = passages.space.start().cell();
        IntList doorCells = new IntList(memory);
        for (int node = LegGraph.END + 1; node < sketch.marked(); node++) {
            if (!flood.reaches(node)) {
                distances[sketch.cell(node)] = -1;
            } else if (flood.needs(node) != 0) {
                doorCells.add(sketch.cell(node));
            }
        }
        // The start may be left even if it is never entered.
        boolean startIsShut = distances[start] < 0;
        distances[start] = 0;
        measure(passages, distances);
        usable[start] = (byte) (startIsShut ? 0 : 1);
        this.startDistance = distances[start] - 1;
        this.doors = doorCells.toArray();
        this.keysOfDoor = memory.longs(doors.length);
        Arrays.setAll(keysOfDoor, door -> passages.terrain.needs(doors[door]));
    }

    /** Distances are stored plus one, so that 0 means unseen, and -1 shut. */
    private void measure(Passages passages, int[] distances) {
        IntList queue = new IntList(memory);
        queue.add(passages.space.exits()[0]);
        distances[queue.get(0)] = 1;
        for (int head = 0; head < queue.size(); head++) {
            int cell = queue.get(head);
            usable[cell] = 1;
            for (int rest = passages.sides(cell); rest != 0; rest &= rest - 1) {
                int heading = Integer.numberOfTrailingZeros(rest);
                int next = passages.neighbour(cell, heading);
                if (distances[next] == 0) {
                    distances[next] = distances[cell] + 1;
                    queue.add(next);
                }
                nearer[next] |= (byte) (distances[next] > distances[cell] ? 1 << (heading ^ 1) : 0);
            }
            memory.work(1);
        }
    }

    /** Returns a new array with 1 for each cell that a walker with these keys may enter. */
    byte[] openTo(long held) {
        memory.charge(usable.length);
        byte[] open = usable.clone();
        for (int door = 0; door < doors.length; door++) {
            open[doors[door]] &= (byte) (Bits.within(keysOfDoor[door], held) ? 1 : 0);
        }
        memory.work(doors.length / 8 + open.length / 64);
        return open;
    }
}
