package dev.keymaze.core.terrain;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Items;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.run.PrecomputedResults;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of every cell, and the <em>arcs</em> between cells. An arc is a step on a {@linkplain Neighbourhood heading},
 * which is also its number, or a {@link #TELEPORT}. A move follows one arc, and then any that it is {@linkplain #onward forced on by}.
 */
public final class CompiledTerrain extends Terrain {
    /** The arc from a teleport to its landing. */
    public static final int TELEPORT = 8;

    /** In place of an arc: the move ends. */
    public static final int STOP = -1;

    /** What {@link #cost} returns for a step through a thin door that is shut. */
    public static final long SHUT = -1;

    /** For each set of open straight steps, the diagonals that lie between two of them. */
    private static final byte[] OCTILE_DIAGONALS = {0, 0, 0, 0, 0, 1, 8, 9, 0, 4, 2, 6, 0, 5, 10, 15};

    /**
     * What the compiler makes of the cells.
     *
     * @param codes for each cell, its index among the kinds of cell
     * @param supply for each item, what all its cells give together
     */
    @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never changed or compared.
    record Cells(
            Grid grid,
            Movement movement,
            int[] codes,
            byte[] traits,
            int[] special,
            Dangers dangers,
            FlagTable flags,
            Items items,
            long[] supply) {}

    private final Cells cells;
    private final CompiledCell[] kinds;
    private final int[] codes;
    private final byte[] traits;
    private final int[] offsets;
    private final Neighbourhood neighbourhood;
    private final JumpTable jumps;
    private final FactFinder facts;
    private final boolean hasStepRules;
    private final PrecomputedResults precomputed = new PrecomputedResults();

    /** A game asks for the same extra flag on every frame, so the latest answer of {@link #alsoHaving} is kept. */
    private volatile Map.@Nullable Entry<Flag, CompiledTerrain> extended;

    CompiledTerrain(Cells cells, CompiledCell[] kinds) {
        this.cells = cells;
        this.kinds = kinds;
        this.codes = cells.codes;
        this.traits = cells.traits;
        this.offsets = cells.grid.offsets();
        this.neighbourhood = cells.movement.neighbourhood();
        boolean mayJump = false;
        for (CompiledCell kind : kinds) {
            mayJump |= kind.stated.kinds.contains(RuleKind.JUMPS) || kind.stated.kinds.contains(RuleKind.TELEPORTS);
        }
        this.jumps = new JumpTable(
                cells.grid, neighbourhood.unit(), traits, mayJump ? cells.special : new int[0], this::statedAt);
        this.facts = new FactFinder(this, kinds);
        this.hasStepRules = facts(0).has(RuleKind.STEP_RULES);
    }

    /** Returns the terrain of a space, with the methods that only keymaze's own modules need. */
    public static CompiledTerrain of(StateSpace space) {
        return (CompiledTerrain) space.terrain();
    }

    /** Returns this terrain with some flags never turned on. */
    public CompiledTerrain withholding(long flags) {
        return new CompiledTerrain(
                cells, Arrays.stream(kinds).map(kind -> kind.withholding(flags)).toArray(CompiledCell[]::new));
    }

    /** Returns this terrain with a bit for one more flag, so that a walker can start with it. The others keep theirs. */
    public CompiledTerrain alsoHaving(Flag more) {
        Map.Entry<Flag, CompiledTerrain> latest = extended;
        if (latest == null || !latest.getKey().equals(more)) {
            latest = Map.entry(more, compileWith(List.of(more)));
            extended = latest;
        }
        return latest.getValue();
    }

    /** Returns this terrain with the doors whose keys are not on the map as doors, and not as walls, if there are bits for them. */
    public CompiledTerrain withEveryDoor() {
        List<Flag> missing = Arrays.stream(kinds)
                .flatMap(kind -> kind.requirements().stream())
                .map(Requirement::flag)
                .filter(flag -> flag.name() != null && cells.flags.bit(flag, 0) == 0)
                .distinct()
                .limit(Maze.MAX_FLAGS - cells.flags.count())
                .toList();
        return missing.isEmpty() ? this : compileWith(missing);
    }

    private CompiledTerrain compileWith(List<Flag> more) {
        List<Flag> named = Stream.concat(flags().stream().filter(flag -> flag.name() != null), more.stream())
                .toList();
        List<Cell> palette = Arrays.stream(kinds).map(CompiledCell::cell).toList();
        return new TerrainCompiler(grid(), codes.clone(), palette).compile(movement(), named);
    }

    /** Returns the facts for states in which these bits stand for something other than a flag. */
    public Facts facts(long opaqueBits) {
        return facts.facts(opaqueBits);
    }

    /** Returns the results that searches of these cells share. */
    public PrecomputedResults precomputed() {
        return precomputed;
    }

    @Override
    public Grid grid() {
        return cells.grid;
    }

    @Override
    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    @Override
    public int walkers() {
        return cells.movement.walkers();
    }

    @Override
    public JumpTable jumps() {
        return jumps;
    }

    @Override
    public Items items() {
        return cells.items;
    }

    /** Returns the most of an item that a walker can gain. */
    public long supply(int item) {
        return cells.supply[item];
    }

    /** Returns the bit of each flag. */
    public FlagTable flagTable() {
        return cells.flags;
    }

    @Override
    public List<Flag> flags() {
        return cells.flags.flags();
    }

    @Override
    public long keyFlags() {
        return cells.flags.keys();
    }

    @Override
    public List<String> keyNames(long bits) {
        return cells.flags.keyNames(bits);
    }

    /** Returns whether some cell asks for a flag, even one that nothing turns on. */
    public boolean mentions(Flag flag) {
        return cells.flags.bit(flag, 0) != 0 || Arrays.stream(kinds).anyMatch(kind -> kind.mentions(flag));
    }

    /** Returns the rules of a cell. */
    public CompiledCell kind(int cell) {
        return kinds[codes[cell]];
    }

    private StatedRules statedAt(int cell) {
        return kind(cell).stated;
    }

    @Override
    public byte trait(int cell) {
        return traits[cell];
    }

    /** Returns every cell's trait, for a loop that cannot afford a call. Do not change it. */
    public byte[] traits() {
        return traits;
    }

    /** Returns the cells that are not blocked, in ascending order. */
    public IntStream openCells() {
        return IntStream.range(0, grid().size()).filter(cell -> traits[cell] != BLOCKED);
    }

    @Override
    public int[] specialCells() {
        return cells.special.clone();
    }

    @Override
    public long needs(int cell) {
        return kind(cell).needs;
    }

    @Override
    public long forbids(int cell) {
        return kind(cell).forbids;
    }

    @Override
    public long tests(int cell) {
        return kind(cell).tested();
    }

    @Override
    public long sets(int cell) {
        return kind(cell).sets;
    }

    @Override
    public long mayTurnOn(int cell) {
        return kind(cell).mayTurnOn();
    }

    @Override
    public long mayTurnOff(int cell) {
        return kind(cell).mayTurnOff();
    }

    @Override
    public List<Trade> trades(int cell) {
        return kind(cell).trades;
    }

    /** Returns the cells that watchers make unsafe. */
    public Dangers dangers() {
        return cells.dangers;
    }

    /** Returns the rules of play that belong to no cell. */
    public Movement movement() {
        return cells.movement;
    }

    /** Says what keeps any walker out of a cell at a tick, as in "is on a wall". */
    public Optional<String> obstacle(int cell, long tick) {
        CellType blocker = statedAt(cell).blocker;
        int phase = (int) (tick % dangers().period());
        if (blocker != null || !(dangers().alwaysUnsafe().get(cell) || dangers().isUnsafe(cell, phase))) {
            return Optional.ofNullable(blocker).map(type -> "is on a " + type.name());
        }
        return dangers().watcherOf(cell, phase).map(beat -> {
            String who = "the " + beat.type().name() + (beat.watch().path().isEmpty() ? " at " : " from ")
                    + grid().describe(beat.home());
            String where =
                    beat.watch().path().isEmpty() ? "" : ", which is then at " + grid().describe(beat.cellAt(phase));
            boolean isThere =
                    beat.cellAt(phase) == cell && beat.watch().offset().equals(StatedRules.Offset.NONE);
            String when = beat.watch().isTimed() ? " at tick " + tick : "";
            return (isThere ? "is made unsafe by " : "is in sight of ") + who + when + where;
        });
    }

    /** Returns whether a walker can be on a cell. One may start on a door that never opens, though no move enters it. */
    public boolean canStandOn(int cell) {
        return traits[cell] != BLOCKED || kind(cell).neverOpens();
    }

    /** Returns the cell that an arc out of another leads to. */
    public int target(int from, int arc) {
        return arc == TELEPORT ? jumps.teleportLanding(from) : from + offsets[arc];
    }

    /** Returns a bit for each arc by which a step into a cell may be forced on. */
    public int onwardArcs(int cell) {
        int arcs = 0;
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            int onward = onward(cell, heading);
            arcs |= onward == STOP ? 0 : 1 << onward;
        }
        return arcs;
    }

    /** Returns the arc by which a move that entered a cell by one arc is forced on, if some state can follow it; or {@link #STOP}. */
    public int onward(int cell, int arc) {
        int onward = arc < TELEPORT ? statedAt(cell).onward[arc] : STOP;
        return onward != STOP && traits[cell] != BLOCKED && isOpen(cell, onward) ? onward : STOP;
    }

    /** Returns whether there is more to an open step than a fixed cost and the rules of the cell that it enters. */
    public boolean needsTransition(int from, int heading) {
        int to = from + offsets[heading];
        return onward(to, heading) != STOP || (hasStepRules && (tests(from) | tests(to)) != 0);
    }

    /** Returns whether some state may be unable to follow an open arc, even if the next cell is safe. */
    public boolean mayRefuse(int from, int arc) {
        return kind(target(from, arc)).hasConditions()
                || walkers() > 1
                || (arc != TELEPORT && needsAcross(from, arc) != 0);
    }

    /** Returns whether some state can follow an arc out of a cell. */
    public boolean isOpen(int from, int arc) {
        int to = target(from, arc);
        if (arc == TELEPORT || traits[to] == BLOCKED) {
            return traits[to] != BLOCKED;
        }
        if (((kind(from).shutOut >>> arc | kind(to).shutSides >>> (arc ^ 1)) & 1) != 0) {
            return false;
        }
        int rows = Neighbourhood.rows(arc);
        int columns = Neighbourhood.columns(arc);
        return arc < Neighbourhood.FIRST_DIAGONAL
                || (letsPass(to - columns, Neighbourhood.heading(-rows, columns))
                        && letsPass(from + columns, Neighbourhood.heading(rows, -columns)));
    }

    /** Returns whether a diagonal step may go past one corner of a cell. */
    private boolean letsPass(int cell, int corner) {
        CompiledCell kind = kind(cell);
        return (kind.shutSides >>> corner & 1) == 0
                && (neighbourhood == Neighbourhood.KING || (traits[cell] != BLOCKED && kind.isFreeToAll));
    }

    /** Returns the flags that the thin doors across a step ask for. */
    public long needsAcross(int from, int heading) {
        return kind(from).needsAtSide(heading) | kind(from + offsets[heading]).needsAtSide(heading ^ 1);
    }

    /** Returns what an open arc costs while these flags are on, or {@link #SHUT}. */
    public long cost(int from, int arc, long flags) {
        if (arc == TELEPORT || !hasStepRules) {
            return stepCost(from, arc);
        }
        int price = kind(from).costOut(arc, kind(from + offsets[arc]).cost(flags));
        return (needsAcross(from, arc) & ~flags) != 0 ? SHUT : price * neighbourhood.stepCost(arc);
    }

    @Override
    public int stepCost(int cell) {
        return kind(cell).leastCost;
    }

    @Override
    public long stepCost(int from, int arc) {
        return arc == TELEPORT
                ? 0
                : neighbourhood.stepCost(arc) * kind(from).costOut(arc, stepCost(from + offsets[arc]));
    }

    @Override
    public int steps(int cell) {
        int steps = plainSteps(cell);
        if (steps != Moves.NOT_PLAIN) {
            return steps;
        }
        steps = 0;
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            steps |= isOpen(cell, heading) ? 1 << heading : 0;
        }
        return steps;
    }

    /** Returns a bit for each heading on which a cell has an open neighbour that may step into it in some state. */
    public int stepsInto(int cell) {
        int steps = 0;
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            int from = cell + offsets[heading];
            steps |= traits[from] != BLOCKED && isOpen(from, heading ^ 1) ? 1 << heading : 0;
        }
        return steps;
    }

    /** Returns the {@link #steps} if there is only plain floor and wall at and round a cell, and otherwise {@link Moves#NOT_PLAIN}. */
    public int plainSteps(int cell) {
        int stride = offsets[1];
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
        int stride = offsets[1];
        int upLeft = traits[cell - stride - 1];
        int downRight = traits[cell + stride + 1];
        int upRight = traits[cell - stride + 1];
        int downLeft = traits[cell + stride - 1];
        if ((upLeft | downRight | upRight | downLeft) > PLAIN || hasStepRules) {
            return Moves.NOT_PLAIN;
        }
        int diagonals = upLeft | downRight << 1 | upRight << 2 | downLeft << 3;
        if (neighbourhood == Neighbourhood.OCTILE) {
            diagonals &= OCTILE_DIAGONALS[straight];
        }
        return straight | diagonals << Neighbourhood.FIRST_DIAGONAL;
    }
}
