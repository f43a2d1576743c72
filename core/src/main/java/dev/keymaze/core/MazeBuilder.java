package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Rules;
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
    private @Nullable String name;
    private @Nullable Goal goal;
    private @Nullable Position start;
    private @Nullable List<Position> exits;
    private Neighbourhood neighbourhood = Neighbourhood.FOUR;
    private int walkers = 1;
    private int turnCost;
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
        return this;
    }

    /** Sets the steps that walkers take, which by default go four ways. */
    public MazeBuilder moves(Neighbourhood moves) {
        this.neighbourhood = moves;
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
        return this;
    }

    /** Says which way the walker faces at the start. With null, the default, its first step pays for no turn. */
    public MazeBuilder facing(@Nullable Direction facing) {
        this.facing = facing;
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

    /** Makes every cell of the first and last rows and columns an exit, in place of any that the cells hold. */
    public MazeBuilder exitsOnRim() {
        List<Position> rim = new ArrayList<>();
        for (int row = 1; row <= grid.rows(); row++) {
            int step = row == 1 || row == grid.rows() ? 1 : Math.max(1, grid.columns() - 1);
            for (int column = 1; column <= grid.columns(); column += step) {
                rim.add(new Position(row, column));
            }
        }
        this.exits = rim;
        return this;
    }

    /** Replaces what a cell holds. */
    public MazeBuilder set(int row, int column, Cell cell) {
        codes[grid.cell(row, column)] = code(cell);
        return this;
    }

    /** Stacks {@code cell} on what is already there. */
    public MazeBuilder add(int row, int column, Cell cell) {
        return set(row, column, palette.get(codes[grid.cell(row, column)]).and(cell));
    }

    /** Replaces every cell of the rectangle between two corners, both included. */
    public MazeBuilder fill(Position topLeft, Position bottomRight, Cell cell) {
        checkArgument(
                topLeft.row() <= bottomRight.row() && topLeft.column() <= bottomRight.column(),
                "%s is not above and left of %s",
                topLeft,
                bottomRight);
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
        }
        checkState(!built, "this builder has already built its maze");
        built = true;
        TerrainCompiler compiler = new TerrainCompiler(grid, codes, palette);
        CompiledTerrain terrain =
                compiler.compile(new Movement(neighbourhood, walkers, turnCost, allowsWaiting), List.of());
        int[] starts = start == null ? compiler.starts() : new int[] {grid.cell(start)};
        Exits exitCells = exits == null ? new Exits(compiler.exits()) : Exits.at(exits, grid);
        Goal chosen = goal == null ? Goal.byDefault(!exitCells.isEmpty()) : goal;
        Outset outset = new Outset(terrain, starts);
        outset.facing = facing;
        return new Maze(name, CompiledSpace.of(outset, exitCells, chosen));
    }
}
