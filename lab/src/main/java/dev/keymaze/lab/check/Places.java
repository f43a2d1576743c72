package dev.keymaze.lab.check;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import java.util.BitSet;

/**
 * A map with its open ground contracted. A place is one <em>stop</em> (the start, an exit, a cell with rules or the
 * end of a jump) or a whole <em>region</em> of the floor between stops. Steps within a region change no flag and can
 * be undone, so for what can be reached it makes no difference where in a region the walker stands.
 *
 * <pre>
 *   . . # . .      5 5 # 6 6
 *   &#64; a A . $      1 2 3 6 4
 * </pre>
 */
final class Places {
    /** The place of a cell that no move can end on. */
    static final int NOWHERE = 0;

    private final int[] places;

    /** The cells that moves leave each place from: those of place p begin at {@code firstSources[p]}. */
    private final int[] sources;

    private final int[] firstSources;
    private final int stopCount;

    Places(Search search) {
        StateSpace space = search.space();
        this.places = search.ints(space.grid().size());
        IntList found = new IntList(search);
        IntList firsts = new IntList(search);
        firsts.add(0);
        BitSet stops = stopsOf(space);
        for (int stop = stops.nextSetBit(0); stop >= 0; stop = stops.nextSetBit(stop + 1)) {
            places[stop] = firsts.size();
            firsts.add(found.size());
            found.add(stop);
        }
        this.stopCount = found.size();
        int[] sides = {-space.grid().stride(), space.grid().stride(), -1, 1};
        IntList pending = new IntList(search);
        for (int stop = stops.nextSetBit(0); stop >= 0; stop = stops.nextSetBit(stop + 1)) {
            search.work(1);
            for (int side : sides) {
                if (places[stop + side] == NOWHERE && space.terrain().trait(stop + side) != Terrain.BLOCKED) {
                    places[stop + side] = firsts.size();
                    firsts.add(found.size());
                    pending.add(stop + side);
                    fillRegion(search, pending, stops, sides, found);
                }
            }
        }
        firsts.add(found.size());
        this.sources = found.toArray();
        this.firstSources = firsts.toArray();
    }

    private static BitSet stopsOf(StateSpace space) {
        BitSet stops = new BitSet();
        for (int[] cells : new int[][] {space.terrain().specialCells(), space.exits()}) {
            for (int cell : cells) {
                stops.set(cell, space.terrain().trait(cell) != Terrain.BLOCKED);
            }
        }
        Jumps jumps = space.terrain().jumps();
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                stops.set(jumps.landing(channel, i));
            }
        }
        stops.set(space.start().cell());
        return stops;
    }

    /** Spreads a place from its pending cell over the floor, and lists the cells that lie beside a stop. */
    private void fillRegion(Search search, IntList pending, BitSet stops, int[] sides, IntList found) {
        Terrain terrain = search.space().terrain();
        while (!pending.isEmpty()) {
            int cell = pending.removeLast();
            boolean besideStop = false;
            for (int side : sides) {
                int next = cell + side;
                if (stops.get(next)) {
                    besideStop = true;
                } else if (places[next] == NOWHERE && terrain.trait(next) != Terrain.BLOCKED) {
                    places[next] = places[cell];
                    pending.add(next);
                }
            }
            if (besideStop) {
                found.add(cell);
            }
            search.work(1);
        }
    }

    /** Returns a number above every place's. */
    int count() {
        return firstSources.length - 1;
    }

    int stopCount() {
        return stopCount;
    }

    /** Returns whether a cell that can be walked to is a stop. Stops are numbered before regions. */
    boolean isStop(int cell) {
        return places[cell] <= stopCount;
    }

    int of(int cell) {
        return places[cell];
    }

    /** Returns one cell of a place. All have the same conditions and effects. */
    int cell(int place) {
        return source(place, 0);
    }

    int sourceCount(int place) {
        return firstSources[place + 1] - firstSources[place];
    }

    int source(int place, int index) {
        return sources[firstSources[place] + index];
    }

    long bytes() {
        return ((long) places.length + sources.length + firstSources.length) * Integer.BYTES;
    }
}
