package dev.keymaze.graph;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Relaxes a maze without slides or functions to one of plain keys, in which every route of the real maze
 * is legal at no greater cost. So its answer is a lower bound, and is the real answer if its route replays.
 *
 * <table>
 * <caption>What becomes of each rule</caption>
 * <tr><td>a switch</td><td>a key, which its gates need if they open while it is on</td></tr>
 * <tr><td>an item that every route takes</td><td>a key that the goal asks for</td></tr>
 * <tr><td>a lock</td><td>a door that needs some item of its name, and each that its count cannot do without</td></tr>
 * <tr><td>a teleport whose landing may be shut</td><td>a free jump</td></tr>
 * <tr><td>a rule for a step</td><td>nothing, but that each cell costs the least that any step into it can</td></tr>
 * </table>
 */
public final class PlainKeyRelaxation {
    private static final String OPTIONAL = "optional";
    private static final int WORK_OF_A_CELL_TYPE = 100;

    /** What a cell becomes. Equal ones share a cell type, since each takes long to compile. */
    private record Relaxed(int cost, List<Consumer<Rules>> rules) {
        Cell asCell(String name) {
            return Cell.floor(cost).and(Cell.of(Feature.of(new CellType() {
                @Override
                public String name() {
                    return name;
                }

                @Override
                public void define(Feature feature, Rules stated) {
                    rules.forEach(rule -> rule.accept(stated));
                }
            })));
        }
    }

    private final StateSpace space;
    private final Terrain terrain;
    private final LegGraph sketch;
    private final ItemLandmarks items;
    private final int[] requiredItems;
    private final long keys;
    private final Map<Integer, List<Consumer<Rules>>> rulesAt = new TreeMap<>();
    private final Map<Integer, Consumer<Rules>> doors = new HashMap<>();

    private PlainKeyRelaxation(LegGraph sketch, ItemLandmarks items) {
        this.space = sketch.space();
        this.terrain = space.terrain();
        this.sketch = sketch;
        this.items = items;

        this.keys = items.testedFlags() & ~space.flagsOn(space.start().flags());
        this.requiredItems = items.requiredItems(Maze.MAX_FLAGS - Long.bitCount(keys));
    }

    /** Returns the relaxed maze, or nothing if it would have no keys to order. */
    public static Optional<Maze> of(LegGraph sketch, ItemLandmarks items, Memory memory) {
        PlainKeyRelaxation relaxation = new PlainKeyRelaxation(sketch, items);
        int flags = Long.bitCount(relaxation.keys) + relaxation.requiredItems.length;
        if (flags == 0 || sketch.space().isGoal(sketch.space().start())) {
            return Optional.empty();
        }
        memory.charge(5L * sketch.space().grid().size());
        return relaxation.build(Maze.MAX_FLAGS - flags, memory);
    }

    private Optional<Maze> build(int spareFlags, Memory memory) {
        for (int node = LegGraph.END + 1; node < sketch.marked(); node++) {
            relaxFlags(sketch.cell(node));
            if (terrain.trait(sketch.cell(node)) != Terrain.BLOCKED
                    && leastCost(sketch.cell(node)) < terrain.stepCost(sketch.cell(node))) {
                state(sketch.cell(node), rules -> {});
            }
            relaxTrades(node, spareFlags);
        }
        relaxJumps();
        relaxTeleports();
        Grid grid = space.grid();
        MazeBuilder builder = Maze.builder(grid.rows(), grid.columns())
                .moves(terrain.neighbourhood())
                .walkers(terrain.walkers());
        int wall = builder.code(Cell.WALL);
        Map<Integer, Integer> floors = new HashMap<>();
        int[] codes = new int[grid.columns()];
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 0, cell = grid.cell(row, 1); column < codes.length; column++, cell++) {
                byte trait = terrain.trait(cell);
                codes[column] = trait == Terrain.PLAIN
                        ? 0
                        : trait == Terrain.BLOCKED
                                ? wall
                                : floors.computeIfAbsent(
                                        terrain.stepCost(cell), cost -> builder.code(Cell.floor(cost)));
            }
            builder.setRow(row, codes);
            memory.work(codes.length / 4);
        }
        Map<Relaxed, Cell> cells = new HashMap<>();
        rulesAt.forEach((cell, rules) -> builder.set(
                grid.row(cell),
                grid.column(cell),
                cells.computeIfAbsent(new Relaxed(leastCost(cell), rules), same -> same.asCell("relaxed " + cell))));
        memory.work((long) WORK_OF_A_CELL_TYPE * cells.size());
        for (int start : space.starts()) {
            builder.add(grid.row(start), grid.column(start), Cell.START);
        }
        builder.exits(Arrays.stream(space.exits()).mapToObj(grid::position).toArray(Position[]::new));
        boolean asksForKeys = (keys & space.goalFlags()) != 0 || requiredItems.length > 0;
        try {
            return Optional.of(builder.goal(
                            !asksForKeys
                                    ? Goal.EXIT
                                    : space.goal().needsExit() ? Goal.ALL_KEYS_THEN_EXIT : Goal.ALL_KEYS)
                    .build());
        } catch (InvalidMazeException pastALimit) {
            return Optional.empty();
        }
    }

    private int leastCost(int cell) {
        long least = terrain.stepCost(cell);
        for (int heading = 0;
                heading < Neighbourhood.FIRST_DIAGONAL && space.facts().hasStepRules();
                heading++) {
            least = Math.min(
                    least,
                    terrain.stepCost(cell - space.grid().offsets()[heading], heading)
                            / terrain.neighbourhood().unit());
        }
        return (int) least;
    }

    private void state(int cell, Consumer<Rules> rule) {
        rulesAt.computeIfAbsent(cell, unused -> new ArrayList<>()).add(rule);
    }

    /** Shuts a cell, as a door with no key does, so that a walker may still start on it. */
    private void shut(int cell) {
        state(cell, rules -> rules.require(new Flag(OPTIONAL, "never")));
    }

    private void relaxFlags(int cell) {
        if (terrain.trait(cell) == Terrain.BLOCKED) {
            if (Arrays.binarySearch(space.starts(), cell) < 0) {
                return;
            }
            shut(cell);
        }
        for (int flag : Bits.indices(terrain.needs(cell) & keys)) {
            state(cell, doors.computeIfAbsent(flag, unused -> rules -> rules.require(keyOfFlag(flag))));
        }
        for (int flag : Bits.indices((terrain.sets(cell) | terrain.flips(cell)) & keys)) {
            state(cell, rules -> rules.set(keyOfFlag(flag)));
        }
        // As a one-way, a cell with a thin wall would keep octile steps off all its corners.
        boolean mayBeOneWay = !space.facts().hasStepRules() || terrain.neighbourhood() != Neighbourhood.OCTILE;
        for (Direction direction : Direction.values()) {
            if (mayBeOneWay && !terrain.letsOut(cell, direction)) {
                state(cell, rules -> rules.forbidStepOut(direction));
            }
        }
    }

    private Flag keyOfFlag(int flag) {
        return Bits.has(space.goalFlags(), flag) ? Flag.key("flag " + flag) : new Flag(OPTIONAL, "flag " + flag);
    }

    private void relaxTrades(int node, int spareFlags) {
        int cell = sketch.cell(node);
        if (terrain.trait(cell) == Terrain.BLOCKED) {
            return;
        }
        if (items.isUnaffordable(node)) {
            shut(cell);
        }
        for (Trade trade : items.tradesAt(node)) {
            long held = space.held(space.start().flags(), trade.item());
            boolean isTracked = trade.item() < spareFlags;
            Flag some = new Flag(OPTIONAL, "some " + trade.item());
            if (trade.action() == Trade.Action.GAIN) {
                if (Arrays.binarySearch(requiredItems, trade.mark()) >= 0) {
                    state(cell, rules -> rules.set(keyOfItem(trade.mark())));
                }
                if (isTracked) {
                    state(cell, rules -> rules.set(some));
                }
                continue;
            }
            if (isTracked && held < items.price(trade)) {
                state(cell, rules -> rules.require(some));
            }
            for (int mark : requiredItems) {
                if (terrain.items().firstOf(mark).item() == trade.item()
                        && items.isNeededToHave(mark, items.price(trade))) {
                    state(cell, rules -> rules.require(keyOfItem(mark)));
                }
            }
        }
    }

    private static Flag keyOfItem(int mark) {
        return Flag.key("item " + mark);
    }

    private void relaxJumps() {
        Jumps jumps = terrain.jumps();
        for (int jump = 0; jump < jumps.count(); jump++) {
            String channel = "jump " + jumps.channel(jump);
            int cost = (int) (jumps.cost(jump) / terrain.neighbourhood().unit());
            if (terrain.trait(jumps.origin(jump)) != Terrain.BLOCKED || rulesAt.containsKey(jumps.origin(jump))) {
                state(jumps.origin(jump), rules -> rules.jumpTo(channel, cost));
            }
        }
        for (int number = 0; number < jumps.channelCount(); number++) {
            String channel = "jump " + number;
            for (int i = 0; i < jumps.landingCount(number); i++) {
                state(jumps.landing(number, i), rules -> rules.landFrom(channel));
            }
        }
    }

    private void relaxTeleports() {
        Teleports teleports = terrain.teleports();
        boolean isForced = !space.facts().openingCanHurt() && terrain.walkers() == 1;
        for (int teleport = 0; teleport < teleports.count(); teleport++) {
            int origin = teleports.origin(teleport);
            int landing = teleports.landing(teleport);
            if (terrain.trait(origin) != Terrain.BLOCKED && terrain.trait(landing) != Terrain.BLOCKED) {
                String channel = "teleport " + landing;
                state(origin, isForced ? rules -> rules.teleportTo(channel) : rules -> rules.jumpTo(channel, 0));
                state(landing, isForced ? rules -> rules.receiveTeleports(channel) : rules -> rules.landFrom(channel));
            }
        }
    }
}
