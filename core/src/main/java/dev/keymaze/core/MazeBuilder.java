package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Ascii;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Exits;
import dev.keymaze.core.state.Outset;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Movement;
import dev.keymaze.core.terrain.TerrainCompiler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds one {@link Maze}; get it from {@link Maze#builder}. The maze takes over the builder's memory, so a builder
 * cannot be used after {@link #build()}: use {@link Maze#toBuilder()} to make a variation.
 */
public final class MazeBuilder {
    private final Grid grid;
    private final int[] codes;
    private final List<Cell> palette = new ArrayList<>();
    private final Map<Cell, Integer> codeOfCell = new HashMap<>(2 * Maze.MAX_FLAGS);
    private final List<Part> parts = new ArrayList<>();
    private final Map<Position, String> captions = new HashMap<>();

    /** What pasted parts disagree on, by the option that settles it. */
    private final Map<String, String> disputes = new TreeMap<>();

    private @Nullable String name;
    private @Nullable Goal goal;
    private @Nullable Position start;
    private @Nullable List<Position> exits;
    private @Nullable Neighbourhood neighbourhood;
    private int walkers = 1;
    private @Nullable Integer turnCost;
    private @Nullable Direction facing;
    private boolean allowsWaiting = true;
    private boolean built;

    MazeBuilder(Grid grid) {
        this.grid = grid;
        // A diagonal step from the last cell goes one past the border.
        this.codes = new int[grid.size() + 1];
        code(Cell.FLOOR);
    }

    /** Names the maze; null for no name. */
    public MazeBuilder name(@Nullable String name) {
        this.name = name;
        return this;
    }

    /** Sets the goal, in place of {@linkplain Goal#byDefault the default}. */
    public MazeBuilder goal(Goal goal) {
        this.goal = goal;
        disputes.remove("--goal");
        return this;
    }

    /** Sets the steps that walkers take, which by default go four ways. */
    public MazeBuilder moves(Neighbourhood moves) {
        this.neighbourhood = moves;
        disputes.remove("--moves");
        return this;
    }

    /**
     * Says that the maze has exactly this many starts, each with a walker. By default it has one.
     *
     * @throws InvalidMazeException if that is less than 1
     */
    public MazeBuilder walkers(int walkers) {
        if (walkers < 1) {
            throw new InvalidMazeException("there must be at least 1 walker, not " + walkers);
        }
        this.walkers = walkers;
        return this;
    }

    /**
     * Sets what each quarter turn adds to a step, which by default is 0.
     *
     * @throws InvalidMazeException if it is negative or over {@link Rules#MAX_COST}
     */
    public MazeBuilder turnCost(int turnCost) {
        if (turnCost < 0 || turnCost > Rules.MAX_COST) {
            throw new InvalidMazeException("the turn cost must be from 0 to 1,000,000, not " + turnCost);
        }
        this.turnCost = turnCost;
        disputes.remove("--turn-cost");
        return this;
    }

    /** Says which way the walker faces at the start. With null, the default, its first step pays for no turn. */
    public MazeBuilder facing(@Nullable Direction facing) {
        this.facing = facing;
        disputes.remove("--facing");
        return this;
    }

    /** Says whether the walker may wait on a {@linkplain Maze#isTimed() timed} map, as by default it may. */
    public MazeBuilder allowWaiting(boolean allowsWaiting) {
        this.allowsWaiting = allowsWaiting;
        return this;
    }

    /** Puts the start here, in place of any start that the cells hold. */
    public MazeBuilder start(Position start) {
        this.start = start;
        return this;
    }

    /** Puts the exits here, in place of any that the cells hold. */
    public MazeBuilder exits(Position... exits) {
        this.exits = List.of(exits);
        return this;
    }

    /** Makes the gaps in the first and last rows and columns the exits, in place of any that the cells hold. */
    public MazeBuilder exitsOnRim() {
        if (parts.size() > 1) {
            throw new InvalidMazeException("a world of several parts has no one rim; name a cell as its exit");
        }
        List<Position> rim = new ArrayList<>();
        for (int row = 1; row <= grid.rows(); row++) {
            int step = row == 1 || row == grid.rows() ? 1 : Math.max(1, grid.columns() - 1);
            for (int column = 1; column <= grid.columns(); column += step) {
                rim.add(new Position(row, column));
            }
        }
        // Walls are left out, so that pictures show the gaps. A closed rim keeps them.
        List<Position> gaps = rim.stream()
                .filter(at -> !cellAt(at.row(), at.column()).equals(Cell.WALL))
                .toList();
        this.exits = gaps.isEmpty() ? rim : gaps;
        return this;
    }

    /** Replaces what a cell holds. */
    public MazeBuilder set(int row, int column, Cell cell) {
        codes[grid.cell(row, column)] = code(cell);
        return this;
    }

    /** Stacks {@code cell} on what is already there. */
    public MazeBuilder add(int row, int column, Cell cell) {
        return set(row, column, cellAt(row, column).and(cell));
    }

    Cell cellAt(int row, int column) {
        return palette.get(codes[grid.cell(row, column)]);
    }

    /** Returns the size of the maze, and its parts and captions so far. */
    public Grid grid() {
        return new Grid(grid.rows(), grid.columns(), new Atlas(List.copyOf(parts), Map.copyOf(captions)));
    }

    /** Says what the designer calls the thing in a cell, for reports. */
    public MazeBuilder caption(Position position, String caption) {
        captions.put(position, caption);
        return this;
    }

    /**
     * Makes the maze a world, with this as its next part. What lies in no part becomes wall.
     *
     * @throws InvalidMazeException if it is not within the grid, overlaps another, has no name of its own or is one too many
     */
    public MazeBuilder part(Part part) {
        if (parts.size() == Maze.MAX_PARTS) {
            throw new InvalidMazeException("the world has more than the limit of 4,096 parts");
        } else if (part.name().isEmpty()
                || part.rows() < 1
                || part.columns() < 1
                || !grid.contains(part.row(), part.column())
                || !grid.contains(part.row() - 1L + part.rows(), part.column() - 1L + part.columns())) {
            throw new InvalidMazeException("the part \"" + part.name() + "\" must have a name, and lie within the map");
        }
        for (Part other : parts) {
            if (other.name().equals(part.name())) {
                throw new InvalidMazeException("two parts are named \"" + part.name() + "\"; rename one");
            }
            Position corner = new Position(Math.max(part.row(), other.row()), Math.max(part.column(), other.column()));
            if (part.contains(corner) && other.contains(corner)) {
                throw new InvalidMazeException("the parts " + other.name() + " and " + part.name() + " overlap");
            }
        }
        parts.add(part);
        return this;
    }

    /**
     * Copies in what another builder holds, as the next {@linkplain #part part}; or as the next parts, if it is a world
     * itself. Each rule of play that it states becomes this maze's. If parts disagree on one, it must be set
     * again before the maze is built.
     *
     * @param corner where its top left cell goes
     */
    public MazeBuilder paste(String name, MazeBuilder other, Position corner) {
        Part whole = new Part(name, corner.row(), corner.column(), other.grid.rows(), other.grid.columns());
        for (Part part :
                other.parts.isEmpty() ? List.of(new Part(name, 1, 1, whole.rows(), whole.columns())) : other.parts) {
            Position at = whole.toWhole(new Position(part.row(), part.column()));
            part(new Part(part.name(), at.row(), at.column(), part.rows(), part.columns()));
        }
        int[] ownCodes = other.palette.stream()
                .map(cell -> other.start == null ? cell : cell.without(StandardType.START))
                .map(cell -> other.exits == null ? cell : cell.without(StandardType.EXIT))
                .mapToInt(this::code)
                .toArray();
        for (int row = 0; row < whole.rows(); row++) {
            int from = other.grid.cell(row + 1, 1);
            int to = grid.cell(corner.row() + row, corner.column());
            for (int column = 0; column < whole.columns(); column++) {
                codes[to + column] = ownCodes[other.codes[from + column]];
            }
        }
        Stream.ofNullable(other.start).map(whole::toWhole).forEach(at -> add(at.row(), at.column(), Cell.START));
        Stream.ofNullable(other.exits)
                .flatMap(List::stream)
                .map(whole::toWhole)
                .forEach(at -> add(at.row(), at.column(), Cell.EXIT));
        other.captions.forEach((at, caption) -> caption(whole.toWhole(at), caption));
        // Formats give the goal exit to a map that states none, so it yields to any other.
        if (goal == null || other.goal != Goal.EXIT) {
            goal = agreed("--goal", goal == Goal.EXIT && other.goal != null ? null : goal, other.goal, name);
        }
        neighbourhood = agreed("--moves", neighbourhood, other.neighbourhood, name);
        turnCost = agreed("--turn-cost", turnCost, other.turnCost, name);
        facing = agreed("--facing", facing, other.facing, name);
        allowsWaiting &= other.allowsWaiting;
        return walkers(Math.max(walkers, other.walkers));
    }

    private <T> @Nullable T agreed(String option, @Nullable T soFar, @Nullable T stated, String part) {
        if (soFar != null && stated != null && !soFar.equals(stated)) {
            String values = Ascii.toLowerCase(stated + " and an earlier part " + soFar);
            disputes.putIfAbsent(option, "give " + option + ", since " + part + " says " + values);
        }
        return soFar == null ? stated : soFar;
    }

    /** Replaces every cell of the rectangle between two corners, both included. */
    public MazeBuilder fill(Position topLeft, Position bottomRight, Cell cell) {
        boolean isInOrder = topLeft.row() <= bottomRight.row() && topLeft.column() <= bottomRight.column();
        checkArgument(isInOrder, "%s is not above and left of %s", topLeft, bottomRight);
        int code = code(cell);
        for (int row = topLeft.row(); row <= bottomRight.row(); row++) {
            Arrays.fill(codes, grid.cell(row, topLeft.column()), grid.cell(row, bottomRight.column()) + 1, code);
        }
        return this;
    }

    /** Returns the number that stands for a cell in {@link #setRow}. Plain floor is 0. */
    public int code(Cell cell) {
        checkState(!built, "this builder has already built its maze");
        Integer known = codeOfCell.putIfAbsent(cell, palette.size());
        if (known != null) {
            return known;
        }
        palette.add(cell);
        return palette.size() - 1;
    }

    /** Replaces a whole row, given a {@linkplain #code code} for each column. This is the fast way for a reader. */
    public MazeBuilder setRow(int row, int[] rowCodes) {
        checkState(!built, "this builder has already built its maze");
        checkArgument(rowCodes.length == grid.columns(), "a row has %s cells, not %s", grid.columns(), rowCodes.length);
        System.arraycopy(rowCodes, 0, codes, grid.cell(row, 1), rowCodes.length);
        return this;
    }

    /**
     * Checks and compiles the maze, in time linear in its cells.
     *
     * @throws InvalidMazeException if it has not one start for each walker, a blocked start, a teleport without one landing or nothing to reach, or is past a limit
     */
    public Maze build() {
        if (start != null && walkers > 1) {
            throw new InvalidMazeException("a team of " + walkers
                    + " needs a start for each walker, but --from or the map's format gives only one");
        } else if (!disputes.isEmpty()) {
            throw new InvalidMazeException("the parts disagree: " + String.join("; ", disputes.values()));
        }
        checkState(!built, "this builder has already built its maze");
        Grid named = parts.isEmpty() && captions.isEmpty() ? grid : grid();
        if (!parts.isEmpty()) {
            wallOffGaps();
        }
        for (Cell cell : palette) {
            if (cell.has(StandardType.STAIRS)) {
                Stairs.join(this, named);
                break;
            }
        }
        built = true;
        TerrainCompiler compiler = new TerrainCompiler(named, codes, palette);
        Neighbourhood moves = neighbourhood == null ? Neighbourhood.FOUR : neighbourhood;
        Movement movement = new Movement(moves, walkers, turnCost == null ? 0 : turnCost, allowsWaiting);
        CompiledTerrain terrain = compiler.compile(movement, List.of());
        int[] starts = start == null ? compiler.starts() : new int[] {grid.cell(start)};
        Exits exitCells = exits == null ? new Exits(compiler.exits()) : Exits.at(exits, grid);
        Goal chosen = goal == null ? Goal.byDefault(!exitCells.isEmpty()) : goal;
        Outset outset = new Outset(terrain, starts);
        outset.facing = facing;
        return new Maze(name, CompiledSpace.of(outset, exitCells, chosen));
    }

    private void wallOffGaps() {
        int[] inParts = codes.clone();
        fill(new Position(1, 1), new Position(grid.rows(), grid.columns()), Cell.WALL);
        for (Part part : parts) {
            for (int row = part.row(); row < part.row() + part.rows(); row++) {
                System.arraycopy(
                        inParts, grid.cell(row, part.column()), codes, grid.cell(row, part.column()), part.columns());
            }
        }
    }
}
