package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;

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

    /** The trait of a cell with conditions, effects, jumps or rules for the steps into and out of it. */
    public static final byte SPECIAL = 3;

    /**
     * What the compiler makes of the cells.
     *
     * @param codes for each cell, its index in {@code kinds}
     */
    @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never changed or compared.
    record Parts(
            int[] codes,
            CompiledCell[] kinds,
            byte[] traits,
            int[] specialCells,
            BitSet watched,
            FlagTable flags,
            Items items) {}

    /** For each set of open straight steps, the diagonals that lie between two of them. */
    private static final byte[] OCTILE_DIAGONALS = {0, 0, 0, 0, 0, 1, 8, 9, 0, 4, 2, 6, 0, 5, 10, 15};

    final byte[] traits;
    final int[] offsets;
    final PrecomputedResults precomputed = new PrecomputedResults();

    private final Grid grid;
    private final Neighbourhood neighbourhood;
    private final int walkers;
    private final Parts parts;
    private final int[] codes;
    private final CompiledCell[] kinds;
    private final FlagTable flags;
    private final Jumps jumps;
    private final Teleports teleports;
    private final Facts facts;

    Terrain(Grid grid, Neighbourhood neighbourhood, int walkers, Parts parts) {
        this.grid = grid;
        this.neighbourhood = neighbourhood;
        this.walkers = walkers;
        this.offsets = grid.offsets();
        this.parts = parts;
        this.codes = parts.codes;
        this.kinds = parts.kinds;
        this.traits = parts.traits;
        this.flags = parts.flags;
        int[] mayJump = anyJumps(kinds) ? parts.specialCells : new int[0];
        IntFunction<StatedRules> rulesAt = cell -> kind(cell).stated;
        this.jumps = new Jumps(grid, mayJump, rulesAt, traits, neighbourhood.unit());
        this.teleports = new Teleports(grid, mayJump, rulesAt);
        this.facts = Facts.derive(kinds, this);
    }

    private static boolean anyJumps(CompiledCell[] kinds) {
        for (CompiledCell kind : kinds) {
            if (kind.stated.hasJumps() || kind.stated.hasTeleports()) {
                return true;
            }
        }
        return false;
    }

    /** Returns this terrain with some flags never turned on. */
    Terrain withholding(long withheld) {
        CompiledCell[] fewer =
                Arrays.stream(kinds).map(kind -> kind.withholding(withheld)).toArray(CompiledCell[]::new);
        return new Terrain(
                grid,
                neighbourhood,
                walkers,
                new Parts(codes, fewer, traits, parts.specialCells, parts.watched, flags, parts.items));
    }

    /** Returns this terrain with a bit for one more flag, so that a walker can start with it. The others keep theirs. */
    Terrain alsoHaving(Flag more) {
        List<Flag> named = Stream.concat(flags().stream().filter(flag -> flag.name() != null), Stream.of(more))
                .toList();
        List<Cell> palette = Arrays.stream(kinds).map(CompiledCell::cell).toList();
        return new TerrainCompiler(grid, codes.clone(), palette).compile(neighbourhood, walkers, named);
    }

    /** Returns how cells are numbered. */
    public Grid grid() {
        return grid;
    }

    /** Returns the steps that walkers take. */
    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    /** Returns the number of walkers. */
    public int walkers() {
        return walkers;
    }

    /** Returns what holds for the whole map. */
    public Facts facts() {
        return facts;
    }

    /** Returns the jumps. */
    public Jumps jumps() {
        return jumps;
    }

    /** Returns the teleports. */
    public Teleports teleports() {
        return teleports;
    }

    /** Returns the items and locks. */
    public Items items() {
        return parts.items;
    }

    /** Returns the flags: element {@code i} is bit {@code 1L << i} of {@link StateSpace#flagsOn}. */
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
        return parts.specialCells.clone();
    }

    /** Returns the least that a step into a cell costs, as a multiple of what it would on plain floor. */
    public int stepCost(int cell) {
        return kind(cell).leastCost;
    }

    /** Returns the least that a step from a cell on a {@linkplain Neighbourhood heading} costs, in the neighbourhood's unit. */
    public long stepCost(int from, int heading) {
        int out = kind(from).costOut(heading);
        return neighbourhood.stepCost(heading)
                * (out == StatedRules.UNSTATED ? stepCost(from + offsets[heading]) : out);
    }

    /** Returns flags that must all be on to enter a cell. Unless the map is {@linkplain Facts#monotone() monotone}, there may be other conditions. */
    public long needs(int cell) {
        return kind(cell).needs;
    }

    /** Returns flags that must all be off to enter a cell. */
    public long forbids(int cell) {
        return kind(cell).forbids;
    }

    /** Returns the flags that a cell's rules go by, other than in a function. */
    public long tests(int cell) {
        return kind(cell).tested();
    }

    /** Returns the flags that entering a cell turns on for certain. */
    public long sets(int cell) {
        return kind(cell).sets;
    }

    /** Returns the flags that entering a cell flips. */
    public long flips(int cell) {
        return kind(cell).flips;
    }

    /** Returns what entering a cell does with items. */
    public List<Trade> trades(int cell) {
        return List.of(kind(cell).trades);
    }

    /** Returns whether a cell lets a step out in a direction, whatever lies there. */
    public boolean letsOut(int cell, Direction direction) {
        return (kind(cell).shutOut >>> Neighbourhood.heading(direction) & 1) == 0;
    }

    /** Returns whether a cell has a thin door on the side that a step on a {@linkplain Neighbourhood heading} leaves by. */
    public boolean hasThinDoor(int cell, int heading) {
        return kind(cell).needsAtSide(heading) != 0;
    }

    /**
     * Returns a bit for each {@linkplain Neighbourhood heading} on which a step may leave a cell in some state. What
     * is left to the state is whether the next cell admits the walker, and whether a thin door is open.
     */
    public int steps(int cell) {
        int steps = plainSteps(cell);
        if (steps != Moves.NOT_PLAIN) {
            return steps;
        }
        steps = 0;
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            steps |= mayStep(cell, heading) ? 1 << heading : 0;
        }
        return steps;
    }

    /** Returns a bit for each heading on which a cell has an open neighbour that may step into it in some state. */
    public int stepsInto(int cell) {
        int steps = 0;
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            int from = cell + offsets[heading];
            steps |= traits[from] != BLOCKED && mayStep(from, heading ^ 1) ? 1 << heading : 0;
        }
        return steps;
    }

    /** Returns the {@link #steps} if there is only plain floor and wall at and round a cell, and otherwise {@link Moves#NOT_PLAIN}. */
    int plainSteps(int cell) {
        int stride = grid.stride();
        int up = traits[cell - stride];
        int down = traits[cell + stride];
        int left = traits[cell - 1];
        int right = traits[cell + 1];
        // BLOCKED is 0 and PLAIN is 1, so among those two a trait is the bit that says whether the step is open.
        if (traits[cell] != PLAIN || (up | down | left | right) > PLAIN) {
            return Moves.NOT_PLAIN;
        }
        int straight = up | down << 1 | left << 2 | right << 3;
        return neighbourhood == Neighbourhood.FOUR ? straight : withPlainDiagonals(cell, straight);
    }

    private int withPlainDiagonals(int cell, int straight) {
        int stride = grid.stride();
        int upLeft = traits[cell - stride - 1];
        int downRight = traits[cell + stride + 1];
        int upRight = traits[cell - stride + 1];
        int downLeft = traits[cell + stride - 1];
        if ((upLeft | downRight | upRight | downLeft) > PLAIN || facts.hasStepRules()) {
            return Moves.NOT_PLAIN;
        }
        int diagonals = upLeft | downRight << 1 | upRight << 2 | downLeft << 3;
        if (neighbourhood == Neighbourhood.OCTILE) {
            diagonals &= OCTILE_DIAGONALS[straight];
        }
        return straight | diagonals << Neighbourhood.FIRST_DIAGONAL;
    }

    /** Returns one bit of {@link #steps}. */
    boolean mayStep(int from, int heading) {
        int to = from + offsets[heading];
        if (traits[to] == BLOCKED
                || ((kind(from).shutOut >>> heading | kind(to).shutSides >>> (heading ^ 1)) & 1) != 0) {
            return false;
        }
        if (heading < Neighbourhood.FIRST_DIAGONAL) {
            return true;
        }
        int rows = Neighbourhood.rows(heading);
        int columns = Neighbourhood.columns(heading);
        return letsPass(to - columns, Neighbourhood.heading(-rows, columns))
                && letsPass(from + columns, Neighbourhood.heading(rows, -columns));
    }

    /** Returns whether a diagonal step may go past one corner of a cell. */
    private boolean letsPass(int cell, int corner) {
        CompiledCell kind = kind(cell);
        return (kind.shutSides >>> corner & 1) == 0
                && (neighbourhood == Neighbourhood.KING || (traits[cell] != BLOCKED && kind.isFreeToAll));
    }

    /** Returns whether all that a state holds fits in its 64 bits. If not, see {@link StateSpace#fork}. */
    boolean fitsInBits() {
        return walkers == 1
                && parts.items.countsFollowFromMarks()
                && flags.count() + parts.items.markCount() <= Long.SIZE;
    }

    /** Returns the bits of a state that are not flags. */
    long opaqueBits() {
        if (!fitsInBits()) {
            return InternedStates.ID_BITS;
        }
        int marks = parts.items.markCount();
        return marks == 0 ? 0 : -1L >>> -marks << flags.count();
    }

    FlagTable flagTable() {
        return flags;
    }

    CompiledCell kind(int cell) {
        return kinds[codes[cell]];
    }

    /** Returns whether some cell asks for a flag, even one that nothing turns on. */
    boolean mentions(Flag flag) {
        return flags.bit(flag, 0) != 0 || Arrays.stream(kinds).anyMatch(kind -> kind.stated.mentions(flag));
    }

    boolean isWatched(int cell) {
        return parts.watched.get(cell);
    }

    /** Returns the first cell that watches one, which some cell must. */
    int watcherOf(int cell) {
        return new Sight(grid, other -> kind(other).stated).watcherOf(cell);
    }

    int contentHash() {
        return Arrays.hashCode(traits);
    }
}
