package dev.keymaze.core;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** A map's teleports, numbered from 0 in the order of their cells, and where each leads. */
public final class Teleports {
    /** What {@link #landingFrom} returns for a cell that is no teleport. */
    public static final int NONE = -1;

    private final int[] origins;
    private final int[] landings;

    Teleports(Grid grid, int[] specialCells, IntFunction<StatedRules> rulesAt) {
        Map<String, List<Integer>> landingsByChannel = new HashMap<>();
        IntList cells = new IntList(Memory.UNMETERED);
        for (int cell : specialCells) {
            for (String channel : rulesAt.apply(cell).teleportLandings) {
                landingsByChannel
                        .computeIfAbsent(channel, unused -> new ArrayList<>())
                        .add(cell);
            }
            if (rulesAt.apply(cell).teleport != null) {
                cells.add(cell);
            }
        }
        this.origins = cells.toArray();
        this.landings = new int[origins.length];
        for (int i = 0; i < origins.length; i++) {
            String channel = Objects.requireNonNull(rulesAt.apply(origins[i]).teleport);
            landings[i] = onlyLanding(grid, origins[i], channel, landingsByChannel.getOrDefault(channel, List.of()));
        }
    }

    private static int onlyLanding(Grid grid, int origin, String channel, List<Integer> all) {
        List<Integer> others = all.stream().filter(cell -> cell != origin).toList();
        if (others.size() == 1) {
            return others.get(0);
        }
        String found = others.isEmpty()
                ? "no landing in another cell"
                : others.size() + " landings, such as " + grid.position(others.get(0)) + " and "
                        + grid.position(others.get(1));
        throw new InvalidMazeException(
                "the teleport at " + grid.position(origin) + " has " + found
                        + "; it needs exactly one on the channel \"" + channel + "\"",
                grid.position(origin));
    }

    /** Returns the number of teleports. */
    public int count() {
        return origins.length;
    }

    /** Returns a teleport's cell, which may be blocked. */
    public int origin(int teleport) {
        return origins[teleport];
    }

    /** Returns the cell that a teleport leads to, which may be blocked. */
    public int landing(int teleport) {
        return landings[teleport];
    }

    /** Returns the cell that a step onto this one goes on to if it can, or {@link #NONE}. */
    public int landingFrom(int cell) {
        int teleport = Arrays.binarySearch(origins, cell);
        return teleport < 0 ? NONE : landings[teleport];
    }
}
