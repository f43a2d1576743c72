package dev.keymaze.core.terrain;

import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Part;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Pairs the cells that state a jump or a teleport with the cells that they land on. */
public final class JumpTable implements Jumps {
    /** What {@link #cheapest} returns where no jump joins two cells. */
    public static final int NONE = -1;

    /** In place of a cost: the jump is a teleport, which is free. */
    private static final int FORCED = -1;

    private final Grid grid;
    private final long unit;
    private final byte[] traits;
    private final IntList origins = new IntList(Memory.UNMETERED);
    private final IntList channels = new IntList(Memory.UNMETERED);
    private final IntList costs = new IntList(Memory.UNMETERED);
    private final List<int[]> landings = new ArrayList<>();
    private final Map<Integer, Integer> teleportLandings = new HashMap<>();
    private final IntList oneWayEnds = new IntList(Memory.UNMETERED);

    /** @param cells all that state a jump, a teleport or a landing, in ascending order */
    JumpTable(Grid grid, long unit, byte[] traits, int[] cells, IntFunction<StatedRules> rulesAt) {
        this.grid = grid;
        this.unit = unit;
        this.traits = traits;
        Map<String, IntList> jumpEnds = new HashMap<>();
        Map<String, IntList> teleportEnds = new HashMap<>();
        for (int cell : cells) {
            file(cell, traits[cell] == Terrain.BLOCKED ? List.of() : rulesAt.apply(cell).landings, jumpEnds);
            file(cell, rulesAt.apply(cell).teleportLandings, teleportEnds);
        }
        Map<String, Integer> channelByName = new HashMap<>();
        for (int cell : cells) {
            StatedRules stated = rulesAt.apply(cell);
            if (stated.teleport != null) {
                int landing = onlyLanding(cell, stated.teleport, teleportEnds.get(stated.teleport));
                teleportLandings.put(cell, landing);
                addSingle(cell, traits[cell] == Terrain.BLOCKED ? 0 : landing, FORCED);
            }
            if (stated.blocker != null) {
                continue;
            }
            Set<String> departures = new HashSet<>();
            for (StatedRules.ChannelJump jump : stated.channelJumps) {
                departures.add(jump.channel());
                IntList ends = jumpEnds.get(jump.channel());
                if (ends != null && (ends.size() > 1 || ends.get(0) != cell)) {
                    add(cell, channelByName.computeIfAbsent(jump.channel(), name -> open(ends.toArray())), jump.cost());
                }
            }
            if (!departures.equals(Set.copyOf(stated.landings))) {
                oneWayEnds.add(cell);
            }
            for (StatedRules.OffsetJump jump : stated.offsetJumps) {
                int landing =
                        grid.shifted(cell, jump.offset().rows(), jump.offset().columns());
                // Parts that do not touch are far apart, however near each other they lie in the grid.
                Optional<Part> there = grid.atlas().partAt(grid.position(landing));
                boolean isNear = grid.atlas()
                        .partAt(grid.position(cell))
                        .flatMap(here -> there.map(here::touches))
                        .orElse(true);
                addSingle(cell, isNear ? landing : 0, jump.cost());
            }
        }
    }

    private static void file(int cell, List<String> names, Map<String, IntList> cellsByName) {
        for (String name : names) {
            cellsByName
                    .computeIfAbsent(name, unused -> new IntList(Memory.UNMETERED))
                    .add(cell);
        }
    }

    private int onlyLanding(int teleport, String channel, @Nullable IntList ends) {
        int[] others = ends == null
                ? new int[0]
                : Arrays.stream(ends.toArray()).filter(cell -> cell != teleport).toArray();
        if (others.length == 1) {
            return others[0];
        }
        String found = others.length == 0
                ? "no landing in another cell"
                : others.length + " landings, such as " + grid.describe(others[0]) + " and " + grid.describe(others[1]);
        throw new InvalidMazeException(
                "the teleport at " + grid.describe(teleport) + " has " + found
                        + "; it needs exactly one on the channel \"" + channel + "\"",
                grid.position(teleport));
    }

    /** Adds a jump with a channel to itself, unless its landing is blocked. */
    private void addSingle(int cell, int landing, int cost) {
        if (traits[landing] != Terrain.BLOCKED) {
            add(cell, open(new int[] {landing}), cost);
            oneWayEnds.add(cell);
            oneWayEnds.add(landing);
        }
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

    @Override
    public int count() {
        return origins.size();
    }

    @Override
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

    @Override
    public int origin(int jump) {
        return origins.get(jump);
    }

    @Override
    public int channel(int jump) {
        return channels.get(jump);
    }

    @Override
    public long cost(int jump) {
        return isForced(jump) ? 0 : unit * costs.get(jump);
    }

    @Override
    public boolean isForced(int jump) {
        return costs.get(jump) == FORCED;
    }

    @Override
    public int channelCount() {
        return landings.size();
    }

    @Override
    public int landingCount(int channel) {
        return landings.get(channel).length;
    }

    @Override
    public int landing(int channel, int index) {
        return landings.get(channel)[index];
    }

    /** Returns some cells, such that every jump with no jump back begins or ends on one. Portals have none. */
    public int[] oneWayEnds() {
        return oneWayEnds.toArray();
    }

    /** Returns whether a channel lands on a cell. */
    public boolean landsOn(int channel, int cell) {
        return Arrays.binarySearch(landings.get(channel), cell) >= 0;
    }

    /** Returns the cost of the cheapest jump that a walker may choose between two cells, or {@link #NONE}. */
    public long cheapest(int from, int to) {
        long least = NONE;
        for (int jump = firstFrom(from); from != to && leaves(jump, from); jump++) {
            if (!isForced(jump) && landsOn(channel(jump), to) && (least == NONE || cost(jump) < least)) {
                least = cost(jump);
            }
        }
        return least;
    }

    /** Returns where the teleport on a cell leads, blocked or not, or the border cell 0 if it has none. */
    int teleportLanding(int cell) {
        return teleportLandings.getOrDefault(cell, 0);
    }
}
