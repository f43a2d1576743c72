package dev.keymaze.lab.check;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.stream.IntStream;

/**
 * A map with its open ground contracted. A place is one <em>stop</em> (a start, an exit, a cell with rules or the end
 * of a jump) or a whole <em>region</em> of the floor between stops. Steps within a region change nothing and can be
 * undone, so for what can be reached it makes no difference where in a region a lone walker stands.
 *
 * <pre>
 *   . . # . .      5 5 # 6 6
 *   &#64; a A . $      1 2 3 6 4
 * </pre>
 */
final class StopsAndRegions {
    /** The place of a cell that no move can end on. */
    static final int NOWHERE = 0;

    private final int[] placeOfCell;
    private final int lastStop;

    /** For each place in turn, the cells from which a step leaves it. */
    private final IntList rims;

    private final IntList firstOnRim;

    /** @param withRegions if false, every open cell is a stop */
    StopsAndRegions(StateSpace space, boolean withRegions, Memory memory) {
        this.placeOfCell = memory.ints(space.grid().size());
        this.rims = new IntList(memory);
        this.firstOnRim = new IntList(memory);
        firstOnRim.add(0);
        Terrain terrain = space.terrain();
        for (int start : space.starts()) {
            addStop(start);
        }
        for (int cell : withRegions
                ? stopsOf(space)
                : IntStream.range(0, placeOfCell.length).toArray()) {
            if (terrain.trait(cell) != Terrain.BLOCKED) {
                addStop(cell);
            }
        }
        this.lastStop = rims.size();
        int[] offsets = space.grid().offsets();
        IntList pending = new IntList(memory);
        for (int stop = 1; stop <= lastStop; stop++) {
            memory.work(1);
            for (int steps = terrain.steps(cell(stop)); steps != 0; steps &= steps - 1) {
                int next = cell(stop) + offsets[Integer.numberOfTrailingZeros(steps)];
                if (placeOfCell[next] == NOWHERE) {
                    begin(next);
                    pending.add(next);
                    fillRegion(terrain, offsets, pending, memory);
                }
            }
        }
        firstOnRim.add(rims.size());
    }

    private static int[] stopsOf(StateSpace space) {
        IntList landings = new IntList(Memory.UNMETERED);
        Jumps jumps = space.terrain().jumps();
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                landings.add(jumps.landing(channel, i));
            }
        }
        return Ints.concat(space.terrain().specialCells(), space.exits(), landings.toArray());
    }

    private void addStop(int cell) {
        if (placeOfCell[cell] == NOWHERE) {
            begin(cell);
            rims.add(cell);
        }
    }

    private void begin(int cell) {
        placeOfCell[cell] = firstOnRim.size();
        firstOnRim.add(rims.size());
    }

    private void fillRegion(Terrain terrain, int[] offsets, IntList pending, Memory memory) {
        int firstOfRim = rims.size();
        int seed = pending.get(0);
        while (!pending.isEmpty()) {
            int cell = pending.removeLast();
            boolean isOnRim = false;
            for (int steps = terrain.steps(cell); steps != 0; steps &= steps - 1) {
                int next = cell + offsets[Integer.numberOfTrailingZeros(steps)];
                if (placeOfCell[next] == NOWHERE) {
                    placeOfCell[next] = placeOfCell[cell];
                    pending.add(next);
                }
                isOnRim |= isStop(placeOfCell[next]);
            }
            if (isOnRim) {
                rims.add(cell);
            }
            memory.work(1);
        }
        if (rims.size() == firstOfRim) {
            rims.add(seed); // No step leaves it, but it needs a cell to stand for it.
        }
    }

    /** Returns a number above every place's. */
    int count() {
        return firstOnRim.size() - 1;
    }

    /** Stops are numbered from 1, before the regions. */
    boolean isStop(int place) {
        return place <= lastStop;
    }

    int of(int cell) {
        return placeOfCell[cell];
    }

    /** Returns a stop's cell, or one of a region's. */
    int cell(int place) {
        return onRim(place, 0);
    }

    int rimSize(int place) {
        return firstOnRim.get(place + 1) - firstOnRim.get(place);
    }

    int onRim(int place, int index) {
        return rims.get(firstOnRim.get(place) + index);
    }
}
