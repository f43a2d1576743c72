package dev.keymaze.core;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A maze's cells, compiled to plain data, for heuristics and reductions to read. Cells are numbered by the
 * {@link Grid}, and flags are bits of a {@code long}. To list the moves of a state, use {@link Moves} instead.
 */
public final class Terrain {
    /** The {@linkplain #trait trait} of a cell that is never entered. The border is blocked. */
    public static final byte BLOCKED = 0;
    /** The trait of a cell that costs 1 and has no other rule. */
    public static final byte PLAIN = 1;
    /** The trait of a cell that has another cost and no other rule. */
    public static final byte WEIGHTED = 2;
    /** The trait of a cell with conditions, effects, jumps or limits on the steps out of it. */
    public static final byte SPECIAL = 3;

    private final Grid grid;
    private final int[] codes;
    private final Kind[] kinds;
    private final int[] specialCells;
    private final BitSet watched;
    private final FlagTable flags;
    private final Jumps jumps;
    private final Facts facts;
    final byte[] traits;
    final PrecomputedResults precomputed = new PrecomputedResults();

    Terrain(Grid grid, int[] codes, Kind[] kinds, byte[] traits, int[] specialCells, BitSet watched, FlagTable flags) {
        this.grid = grid;
        this.codes = codes;
        this.kinds = kinds;
        this.traits = traits;
        this.specialCells = specialCells;
        this.watched = watched;
        this.flags = flags;
        int[] mayJump = anyJumps(kinds) ? specialCells : new int[0];
        this.jumps = new Jumps(grid, mayJump, cell -> kinds[codes[cell]].definition, traits);
        this.facts = Facts.derive(kinds, jumps);
    }

    /** Copies a terrain, with some flags never turned on. The facts still hold, though they may say less than they could. */
    Terrain(Terrain terrain, long withheld) {
        this.grid = terrain.grid;
        this.codes = terrain.codes;
        this.kinds = Arrays.stream(terrain.kinds)
                .map(kind -> new Kind(kind, withheld))
                .toArray(Kind[]::new);
        this.traits = terrain.traits;
        this.specialCells = terrain.specialCells;
        this.watched = terrain.watched;
        this.flags = terrain.flags;
        this.jumps = terrain.jumps;
        this.facts = terrain.facts;
    }

    private static boolean anyJumps(Kind[] kinds) {
        for (Kind kind : kinds) {
            if (kind.definition.hasJumps()) {
                return true;
            }
        }
        return false;
    }

    /** Returns what holds for the whole map. */
    public Facts facts() {
        return facts;
    }

    /** Returns the jumps. */
    public Jumps jumps() {
        return jumps;
    }

    /** Returns the flags: element {@code i} is bit {@code 1L << i}. */
    public List<Flag> flags() {
        return flags.flags();
    }

    /** Returns the bits of the keys. */
    public long keyFlags() {
        return flags.keys();
    }

    /** Returns the names of the keys among some flags. */
    public List<String> keyNames(long bits) {
        List<String> names = new ArrayList<>();
        for (long rest = bits & keyFlags(); rest != 0; rest &= rest - 1) {
            names.add(Objects.requireNonNull(
                    flags.flag(Long.numberOfTrailingZeros(rest)).name()));
        }
        return List.copyOf(names);
    }

    /** Returns {@link #BLOCKED}, {@link #PLAIN}, {@link #WEIGHTED} or {@link #SPECIAL}. */
    public byte trait(int cell) {
        return traits[cell];
    }

    /** Returns a copy of every cell's {@linkplain #trait trait}, for a flood to mark up. */
    public byte[] copyOfTraits() {
        return traits.clone();
    }

    /** Returns the cells that have more rules than a cost, blocked ones too, in ascending order. */
    public int[] specialCells() {
        return specialCells.clone();
    }

    /** Returns what a step into a cell costs. */
    public int stepCost(int cell) {
        return kind(cell).cost;
    }

    /** Returns flags that must all be on to enter a cell. Unless the map is {@linkplain Facts#monotone() monotone}, there may be other conditions. */
    public long needs(int cell) {
        return kind(cell).needs;
    }

    /** Returns the flags that entering a cell turns on for certain. */
    public long sets(int cell) {
        return kind(cell).sets;
    }

    /** Returns whether a cell lets a step out in a direction, whatever lies there. */
    public boolean letsOut(int cell, Direction direction) {
        return kind(cell).letsOut(direction);
    }

    /** Returns whether a walker with these flags may enter a cell. */
    public boolean admits(int cell, long bits) {
        return traits[cell] != BLOCKED && kind(cell).admits(cell, bits);
    }

    /** Returns a walker's flags after it enters a cell that {@linkplain #admits admits} it. */
    public long flagsAfter(int cell, long bits) {
        return kind(cell).flagsAfter(cell, bits);
    }

    /** Returns how cells are numbered. */
    public Grid grid() {
        return grid;
    }

    Kind kind(int cell) {
        return kinds[codes[cell]];
    }

    boolean isWatched(int cell) {
        return watched.get(cell);
    }

    /** Says what blocks a cell whatever the flags, as in "is on a wall". */
    Optional<String> obstacle(int cell) {
        CellType blocker = kind(cell).definition.blocker;
        if (blocker != null) {
            return Optional.of("is on a " + blocker.name());
        }
        return isWatched(cell) ? Optional.of("is in sight of the " + watcherOf(cell)) : Optional.empty();
    }

    private String watcherOf(int cell) {
        for (int other = 0; ; other++) {
            Definition definition = kind(other).definition;
            for (Definition.Offset offset : definition.watched) {
                if (grid.shifted(other, offset.rows(), offset.columns()) == cell) {
                    return Objects.requireNonNull(definition.watcher).name() + " at " + grid.position(other);
                }
            }
        }
    }

    int contentHash() {
        return Arrays.hashCode(traits);
    }
}
