package dev.keymaze.graph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.HashMap;
import java.util.Map;

/** Which way is nearer to the one exit from each cell, with the doors open, on a map whose four-way steps all cost 1. */
final class ExitSlopes {
    final long startDistance;

    /** For each cell, a bit for each heading that leads nearer. Any other leads farther, as on a chessboard. */
    final byte[] nearer;

    private final Memory memory;

    /** For each cell, 1 if a route may enter it with no key. */
    private final byte[] free;

    /** For each set of keys that some door takes, those doors. */
    private final Map<Long, IntList> doors = new HashMap<>();

    ExitSlopes(LegGraph sketch, Landmarks flood, Memory memory) {
        Passages passages = sketch.layout.passages;
        this.memory = memory;
        this.nearer = memory.bytes(passages.space.grid().size());
        this.free = memory.bytes(nearer.length);
        int[] distances = memory.ints(nearer.length);
        int start = passages.space.start().cell();
        for (int node = LegGraph.END + 1; node < sketch.terminals(); node++) {
            // The start may be left even if it is never entered.
            distances[sketch.cell(node)] = flood.reaches(node) || sketch.cell(node) == start ? 0 : -1;
        }
        measure(passages, distances);
        this.startDistance = distances[start] - 1L;
        for (int node = LegGraph.END + 1; node < sketch.terminals(); node++) {
            if (flood.needs(node) != 0 && flood.reaches(node)) {
                doors.computeIfAbsent(flood.needs(node), keys -> new IntList(memory))
                        .add(sketch.cell(node));
            }
            free[sketch.cell(node)] &= (byte) (flood.needs(node) == 0 && flood.reaches(node) ? 1 : 0);
        }
    }

    /** Distances are stored plus one, so that 0 means unseen, and -1 shut. */
    private void measure(Passages passages, int[] distances) {
        IntList queue = new IntList(memory);
        queue.add(passages.space.exits()[0]);
        distances[queue.get(0)] = 1;
        for (int head = 0; head < queue.size(); head++) {
            int cell = queue.get(head);
            free[cell] = 1;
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
        memory.charge(free.length);
        byte[] open = free.clone();
        doors.forEach((keys, cells) -> {
            for (int i = Bits.within(keys, held) ? cells.size() - 1 : -1; i >= 0; i--) {
                open[cells.get(i)] = 1;
            }
        });
        memory.work(doors.size() + open.length / 32);
        return open;
    }
}
