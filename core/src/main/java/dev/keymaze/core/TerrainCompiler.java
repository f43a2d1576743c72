package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a builder's cells into a {@link Terrain}. Each distinct cell is asked for its rules once; walls and floor
 * then cost one table look-up each.
 */
final class TerrainCompiler {
    /** In {@link #shortcuts}: cells of this code need a closer look. */
    private static final byte LOOK_CLOSER = -1;

    private static final Feature PLAIN_FLOOR = Feature.of(StandardType.FLOOR);

    private final Grid grid;
    private final int[] codes;
    private final List<Cell> palette;
    private final byte[] traits;
    private final byte[] shortcuts;
    private final @Nullable Entry[] entries;

    private final FlagTable flags = new FlagTable();
    private final IntList specialCells = new IntList(Memory.UNMETERED);
    private final BitSet starts = new BitSet();
    private final BitSet exits = new BitSet();
    private final BitSet watched = new BitSet();

    /** Cells with a flag of their own, each of which needs a kind of its own. */
    private final List<Integer> ownFlagCells = new ArrayList<>();

    /** A palette entry that the map uses, with its start and exit marks taken off. */
    private record Entry(Definition definition, byte trait, boolean isSpecial, boolean isStart, boolean isExit) {}

    TerrainCompiler(Grid grid, int[] codes, List<Cell> palette) {
        this.grid = grid;
        this.codes = codes;
        this.palette = palette;
        this.traits = new byte[grid.size()];
        this.shortcuts = new byte[palette.size()];
        this.entries = new Entry[palette.size()];
        Arrays.fill(shortcuts, LOOK_CLOSER);
    }

    BitSet starts() {
        return starts;
    }

    BitSet exits() {
        return exits;
    }

    Terrain compile() {
        for (int row = 1; row <= grid.rows(); row++) {
            int first = row * grid.stride() + 1;
            int end = first + grid.columns();
            for (int cell = skipOrdinary(first, end); cell < end; cell = skipOrdinary(cell + 1, end)) {
                lookCloser(cell);
            }
        }
        Kind[] kinds = compileKinds();
        for (int cell = watched.nextSetBit(0); cell >= 0; cell = watched.nextSetBit(cell + 1)) {
            traits[cell] = Terrain.BLOCKED;
        }
        int[] special = specialCells.toArray();
        for (int cell : special) {
            if (kinds[codes[cell]].neverOpens) {
                traits[cell] = Terrain.BLOCKED;
            }
        }
        return new Terrain(grid, codes, kinds, traits, special, watched, flags);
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
        } else if (entry.definition.hasOwnFlag) {
            declareFlags(entry.definition, cell);
        }
        traits[cell] = entry.trait;
        if (entry.isStart) {
            starts.set(cell);
        }
        if (entry.isExit) {
            exits.set(cell);
        }
        if (entry.isSpecial) {
            specialCells.add(cell);
        }
        if (entry.definition.watcher != null) {
            for (Definition.Offset offset : entry.definition.watched) {
                watched.set(grid.shifted(cell, offset.rows(), offset.columns()));
            }
        }
    }

    private Entry define(int code, int cell) {
        Cell marked = palette.get(code);
        boolean isStart = marked.has(StandardType.START);
        boolean isExit = marked.has(StandardType.EXIT);
        Definition definition = new Definition(essentials(marked));
        if (definition.turnsClash) {
            throw new InvalidMazeException(
                    grid.position(cell) + " holds " + marked + ", which carry the walker on in different ways",
                    grid.position(cell));
        }
        Entry entry = new Entry(definition, traitOf(definition), definition.isSpecial(), isStart, isExit);
        entries[code] = entry;
        if (!isStart && !isExit && !entry.isSpecial && definition.watched.isEmpty()) {
            shortcuts[code] = entry.trait;
        }
        declareFlags(definition, cell);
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

    private void declareFlags(Definition definition, int cell) {
        for (Definition.FlagRule rule : definition.flagRules) {
            if (rule.use().turnsOn) {
                flags.declare(rule.flag(), cell, grid);
            }
        }
        if (definition.hasOwnFlag) {
            ownFlagCells.add(cell);
        }
    }

    private static byte traitOf(Definition definition) {
        if (definition.blocker != null) {
            return Terrain.BLOCKED;
        }
        if (definition.isSpecial()) {
            return Terrain.SPECIAL;
        }
        return definition.stepCost() == 1 ? Terrain.PLAIN : Terrain.WEIGHTED;
    }

    /** A code that no cell has, or no longer has, is compiled as a wall, so that it adds nothing to the facts. */
    private Kind[] compileKinds() {
        Kind unused = new Kind(new Definition(Cell.WALL), 0, flags);
        Kind[] kinds = new Kind[entries.length + ownFlagCells.size()];
        for (int code = 0; code < entries.length; code++) {
            Entry entry = entries[code];
            kinds[code] = entry == null || entry.definition.hasOwnFlag ? unused : new Kind(entry.definition, 0, flags);
        }
        int code = entries.length;
        for (int cell : ownFlagCells) {
            kinds[code] = new Kind(Objects.requireNonNull(entries[codes[cell]]).definition, cell, flags);
            codes[cell] = code++;
        }
        return kinds;
    }
}
