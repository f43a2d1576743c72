package dev.keymaze.core.terrain;

import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Items;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Turns a builder's cells into a {@link Terrain}. Each distinct cell is asked for its rules once; walls and floor
 * then cost one table look-up each.
 */
public final class TerrainCompiler {
    /** In {@link #shortcuts}: cells of this code need a closer look. */
    private static final byte LOOK_CLOSER = -1;

    /** With octile moves, a maze is refused if a total could pass this. It leaves solvers some bits to spare. */
    private static final long MAX_TOTAL = 1L << 55;

    private static final Feature PLAIN_FLOOR = Feature.of(StandardType.FLOOR);

    private final Grid grid;
    private final int[] codes;
    private final List<Cell> palette;
    private final byte[] traits;
    private final byte[] shortcuts;
    private final @Nullable Entry[] entries;

    private final FlagTable flags = new FlagTable();
    private final IntList specialCells = new IntList(Memory.UNMETERED);
    private final IntList starts = new IntList(Memory.UNMETERED);
    private final IntList exits = new IntList(Memory.UNMETERED);

    private final ItemTable items = new ItemTable();
    private final IntList watchers = new IntList(Memory.UNMETERED);

    /** Cells with a flag, an item or a lock of their own, each of which needs a kind of its own. */
    private final List<OwnState> ownStates = new ArrayList<>();

    /** A palette entry that the map uses, with its start and exit marks taken off. */
    private record Entry(
            StatedRules stated, List<Trade> trades, byte trait, boolean isSpecial, boolean isStart, boolean isExit) {}

    private record OwnState(int cell, StatedRules stated, List<Trade> trades) {}

    /** @param codes for each cell, its index in the palette. The terrain takes the array over. */
    public TerrainCompiler(Grid grid, int[] codes, List<Cell> palette) {
        this.grid = grid;
        this.codes = codes;
        this.palette = palette;
        this.traits = new byte[codes.length];
        this.shortcuts = new byte[palette.size()];
        this.entries = new Entry[palette.size()];
        Arrays.fill(shortcuts, LOOK_CLOSER);
    }

    /** Returns the starts that compiling found. */
    public int[] starts() {
        return starts.toArray();
    }

    /** Returns the exits that compiling found. */
    public int[] exits() {
        return exits.toArray();
    }

    /** Compiles the cells. The given flags get a bit even if nothing on the map turns them on. */
    public CompiledTerrain compile(Movement movement, List<Flag> given) {
        for (int row = 1; row <= grid.rows(); row++) {
            int first = row * grid.stride() + 1;
            int end = first + grid.columns();
            for (int cell = skipOrdinary(first, end); cell < end; cell = skipOrdinary(cell + 1, end)) {
                lookCloser(cell);
            }
        }
        flags.declareBrought(given, grid);
        Items declared = items.build(grid);
        CompiledCell[] kinds = compileKinds();
        Dangers dangers = new Dangers(grid, cell -> kinds[codes[cell]].stated, watchers.toArray());
        checkModes(movement, dangers, kinds);
        if (movement.turnCost() > 0 || flags.timed() != 0 || !dangers.timed().isEmpty()) {
            // Every step now changes the state's mode, so no shortcut for plain floor may apply.
            for (int cell = 0; cell < traits.length; cell++) {
                traits[cell] = traits[cell] == Terrain.BLOCKED ? Terrain.BLOCKED : Terrain.SPECIAL;
            }
        }
        BitSet watched = dangers.alwaysUnsafe();
        for (int cell = watched.nextSetBit(0); cell >= 0; cell = watched.nextSetBit(cell + 1)) {
            traits[cell] = Terrain.BLOCKED;
        }
        int[] special = specialCells.toArray();
        for (int cell : special) {
            if (kinds[codes[cell]].neverOpens) {
                traits[cell] = Terrain.BLOCKED;
            }
        }
        CompiledTerrain terrain = new CompiledTerrain(
                new CompiledTerrain.Cells(
                        grid, movement, codes, traits, special, dangers, flags, declared, items.supply),
                kinds);
        if (movement.neighbourhood().unit() > 1) {
            checkTotalsFit(terrain);
        }
        return terrain;
    }

    private void checkModes(Movement movement, Dangers dangers, CompiledCell[] kinds) {
        if (movement.turnCost() > 0 && movement.walkers() > 1) {
            throw new InvalidMazeException("a team cannot have a turn cost");
        }
        if (movement.turnCost() > 0 && movement.neighbourhood() != Neighbourhood.FOUR) {
            throw new InvalidMazeException(
                    "a turn cost needs four-way moves, and this map's are " + movement.neighbourhood());
        }
        for (int cell = 0;
                movement.walkers() > 1
                        && (flags.timed() != 0 || !dangers.timed().isEmpty())
                        && cell < codes.length;
                cell++) {
            StatedRules rules = kinds[codes[cell]].stated;
            if (kinds[codes[cell]].timers != 0 || rules.watches.stream().anyMatch(Watch::isTimed)) {
                throw new InvalidMazeException(
                        "a team cannot play a timed map, and " + grid.describe(cell) + " holds " + rules.cell,
                        grid.position(cell));
            }
        }
    }

    /** Between two changes of what it holds, a cheapest route enters no cell twice. */
    private void checkTotalsFit(CompiledTerrain terrain) {
        double legs = (double) terrain.walkers()
                * (1 + flags.count() + terrain.items().markCount());
        double dearestMove = Math.min(
                terrain.facts(0).maxMoveCost(),
                Rules.MAX_COST * terrain.neighbourhood().distance(1, 1));
        if (legs * traits.length * dearestMove <= MAX_TOTAL) {
            return;
        }
        double oneLeg = 0;
        for (int cell = 0; cell < traits.length; cell++) {
            double dearestStep =
                    terrain.stepCost(cell) * terrain.neighbourhood().distance(1, 1);
            oneLeg += traits[cell] == Terrain.BLOCKED ? 0 : traits[cell] == Terrain.SPECIAL ? dearestMove : dearestStep;
        }
        if (legs * oneLeg > MAX_TOTAL) {
            double unit = terrain.neighbourhood().unit();
            throw new InvalidMazeException(String.format(
                    Locale.ROOT,
                    "with %s moves a total may be at most %,.0f, and this map's could reach %,.0f: lower its costs",
                    terrain.neighbourhood(),
                    MAX_TOTAL / unit,
                    legs * oneLeg / unit));
        }
    }

    /** Fills in traits from {@code cell} on, and returns the first cell that needs a closer look. */
    private int skipOrdinary(int from, int end) {
        for (int cell = from; cell < end; cell++) {
            byte trait = shortcuts[codes[cell]];
            if (trait == LOOK_CLOSER) {
                return cell;
            }
            traits[cell] = trait;
        }
        return end;
    }

    private void lookCloser(int cell) {
        Entry entry = entries[codes[cell]];
        if (entry == null) {
            entry = define(codes[cell], cell);
        } else if (entry.stated.hasOwnState) {
            declare(entry.stated, cell);
        }
        traits[cell] = entry.trait;
        if (entry.isStart) {
            starts.add(cell);
        }
        if (entry.isExit) {
            exits.add(cell);
        }
        if (entry.isSpecial && !items.isPastLimit()) {
            specialCells.add(cell);
        }
        if (!entry.stated.watches.isEmpty()) {
            watchers.add(cell);
        }
    }

    private Entry define(int code, int cell) {
        Cell marked = palette.get(code);
        boolean isStart = marked.has(StandardType.START);
        boolean isExit = marked.has(StandardType.EXIT);
        StatedRules stated = new StatedRules(essentials(marked));
        if (stated.turnsClash) {
            throw new InvalidMazeException(
                    grid.describe(cell) + " holds " + marked + ", which carry the walker on in different ways",
                    grid.position(cell));
        }
        Entry entry =
                new Entry(stated, declare(stated, cell), traitOf(stated), !stated.kinds.isEmpty(), isStart, isExit);
        entries[code] = entry;
        if (!isStart && !isExit && !entry.isSpecial && stated.watches.isEmpty()) {
            shortcuts[code] = entry.trait;
        }
        return entry;
    }

    /** Drops the marks, and a floor of cost 1 that can outbid no lower cost, so that mazes that play alike are equal. */
    private static Cell essentials(Cell marked) {
        Cell cell = marked.without(StandardType.START).without(StandardType.EXIT);
        for (Feature feature : cell.features()) {
            boolean otherFloor = feature.type().equals(StandardType.FLOOR) && !feature.equals(PLAIN_FLOOR);
            if (otherFloor || !(feature.type() instanceof StandardType)) {
                return cell;
            }
        }
        return cell.without(StandardType.FLOOR);
    }

    /** Gives bits and marks to what some rules name, and returns their trades at this cell. */
    private List<Trade> declare(StatedRules stated, int cell) {
        for (StatedRules.FlagRule rule : stated.flagRules) {
            if (rule.use().turnsOn) {
                flags.declare(rule.flag(), rule.moves() > 0, cell, grid);
            }
        }
        List<Trade> trades = stated.itemRules.isEmpty() ? List.of() : items.declare(stated.itemRules, cell);
        if (stated.hasOwnState && !items.isPastLimit()) {
            ownStates.add(new OwnState(cell, stated, trades));
        }
        return trades;
    }

    private static byte traitOf(StatedRules stated) {
        if (stated.blocker != null) {
            return Terrain.BLOCKED;
        }
        if (!stated.kinds.isEmpty()) {
            return Terrain.SPECIAL;
        }
        return stated.cost == 1 || stated.cost == StatedRules.UNSTATED ? Terrain.PLAIN : Terrain.WEIGHTED;
    }

    /** A code that no cell has, or no longer has, is compiled as a wall, so that it adds nothing to the facts. */
    private CompiledCell[] compileKinds() {
        CompiledCell unused = new CompiledCell(new StatedRules(Cell.WALL), 0, flags, List.of(), 0);
        CompiledCell[] kinds = new CompiledCell[entries.length + ownStates.size()];
        for (int code = 0; code < entries.length; code++) {
            Entry entry = entries[code];
            kinds[code] = entry == null || entry.stated.hasOwnState
                    ? unused
                    : new CompiledCell(entry.stated, 0, flags, items.counted(entry.trades), 0);
        }
        int code = entries.length;
        for (OwnState own : ownStates) {
            kinds[code] = new CompiledCell(own.stated, own.cell, flags, items.counted(own.trades), 0);
            codes[own.cell] = code++;
        }
        return kinds;
    }
}
