package dev.keymaze.core;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A map's jumps, by channel, so that n portals take n entries and not n². A jump leaves one cell for any
 * <em>other</em> landing of its channel. Jumps are numbered from 0, in the order of the cells that they leave.
 */
public final class Jumps {
    private final IntList origins = new IntList(Memory.UNMETERED);
    private final IntList channels = new IntList(Memory.UNMETERED);
    private final IntList costs = new IntList(Memory.UNMETERED);
    private final List<int[]> landings = new ArrayList<>();
    private final IntList lopsidedEnds = new IntList(Memory.UNMETERED);
    private final long unit;

    Jumps(Grid grid, int[] specialCells, IntFunction<StatedRules> rulesAt, byte[] traits, long unit) {
        this.unit = unit;
        Map<String, IntList> landingsByName = new HashMap<>();
        for (int cell : specialCells) {
            if (traits[cell] != Terrain.BLOCKED) {
                for (String name : rulesAt.apply(cell).landings) {
                    landingsByName
                            .computeIfAbsent(name, unused -> new IntList(Memory.UNMETERED))
                            .add(cell);
                }
            }
        }
        Map<String, Integer> channelByName = new HashMap<>();
        for (int cell : specialCells) {
            StatedRules stated = rulesAt.apply(cell);
            if (!stated.hasJumps() || stated.blocker != null) {
                continue;
            }
            if (!isMutual(stated)) {
                lopsidedEnds.add(cell);
            }
            for (StatedRules.ChannelJump jump : stated.channelJumps) {
                IntList ends = landingsByName.get(jump.channel());
                if (ends != null && (ends.size() > 1 || ends.get(0) != cell)) {
                    add(
                            cell,
                            channelByName.computeIfAbsent(jump.channel(), unused -> open(ends.toArray())),
                            jump.cost());
                }
            }
            for (StatedRules.OffsetJump jump : stated.offsetJumps) {
                int target =
                        grid.shifted(cell, jump.offset().rows(), jump.offset().columns());
                if (traits[target] != Terrain.BLOCKED) {
                    add(cell, open(new int[] {target}), jump.cost());
                    lopsidedEnds.add(target);
                }
            }
        }
    }

    private static boolean isMutual(StatedRules stated) {
        List<String> departures = stated.channelJumps.stream()
                .map(StatedRules.ChannelJump::channel)
                .toList();
        return stated.offsetJumps.isEmpty()
                && departures.containsAll(stated.landings)
                && stated.landings.containsAll(departures);
    }

    private int open(int[] ends) {
        landings.add(ends);
        return landings.size() - 1;
    }

    private void add(int cell, int channel, int cost) {
        origins.add(cell);
        channels.add(channel);
        costs.add(cost);
    }

    /** Returns the number of jumps. */
    public int count() {
        return origins.size();
    }

    /** Returns the first jump that leaves this cell or a later one, or {@link #count()} if none does. */
    public int firstFrom(int cell) {
        int low = 0;
        int high = count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (origins.get(middle) < cell) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns whether {@code jump} is the number of a jump that leaves this cell. */
    public boolean leaves(int jump, int cell) {
        return jump < count() && origin(jump) == cell;
    }

    /** Returns the cell that a jump leaves. */
    public int origin(int jump) {
        return origins.get(jump);
    }

    /** Returns a jump's channel. */
    public int channel(int jump) {
        return channels.get(jump);
    }

    /** Returns what a jump costs, in the {@link Neighbourhood}'s unit. */
    public long cost(int jump) {
        return unit * costs.get(jump);
    }

    /** Returns the number of channels, which are numbered from 0. */
    public int channelCount() {
        return landings.size();
    }

    /** Returns how many cells a channel lands on. */
    public int landingCount(int channel) {
        return landings.get(channel).length;
    }

    /** Returns one of the cells that a channel lands on. They are in ascending order, and none is blocked. */
    public int landing(int channel, int index) {
        return landings.get(channel)[index];
    }

    /** Returns cells among which each jump that has no jump back begins or ends. Portals have none. */
    public int[] lopsidedEnds() {
        return lopsidedEnds.toArray();
    }

    boolean landsOn(int channel, int cell) {
        return Arrays.binarySearch(landings.get(channel), cell) >= 0;
    }

    /** Returns the cost of the cheapest jump between two cells, or -1 if there is none. */
    long cheapest(int from, int to) {
        long least = -1;
        for (int jump = firstFrom(from); from != to && leaves(jump, from); jump++) {
            if (landsOn(channel(jump), to) && (least < 0 || cost(jump) < least)) {
                least = cost(jump);
            }
        }
        return least;
    }

    boolean areMutual() {
        return lopsidedEnds.isEmpty();
    }
}
