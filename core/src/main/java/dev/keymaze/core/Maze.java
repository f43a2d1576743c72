package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Exits;
import dev.keymaze.core.state.Outset;
import dev.keymaze.core.state.Replayer;
import dev.keymaze.core.terrain.Dangers;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A valid maze: a rectangle of cells, a start and a goal. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * Maze maze = Maze.builder(1, 4)          //  a@A$
 *         .set(1, 1, Cell.key("a"))
 *         .set(1, 2, Cell.START)
 *         .set(1, 3, Cell.door("a"))
 *         .set(1, 4, Cell.EXIT)
 *         .build();
 * }</pre>
 */
public final class Maze {
    /** The most cells that a maze can have: 4096 × 4096. */
    public static final int MAX_CELLS = 1 << 24;

    /** The most flags that a maze can have. Each key name and switch name takes one. */
    public static final int MAX_FLAGS = Long.SIZE;

    /** The most items and locks that are taken or opened once. A group counts as one. */
    public static final int MAX_ITEMS = 4096;

    /** The most names of items. */
    public static final int MAX_ITEM_NAMES = 16;

    /** The most parts that a world can have. */
    public static final int MAX_PARTS = 4096;

    /** The most names of timers. */
    public static final int MAX_TIMERS = 8;

    /** The most ticks after which all guards and hazards together repeat. */
    public static final int MAX_PERIOD = 1 << 16;

    private final @Nullable String name;
    private final CompiledSpace space;

    Maze(@Nullable String name, CompiledSpace space) {
        this.name = name;
        this.space = space;
    }

    /**
     * Returns a builder for a maze of this size, all plain floor.
     *
     * @throws InvalidMazeException if it would be empty, or have more than {@link #MAX_CELLS} cells
     */
    public static MazeBuilder builder(int rows, int columns) {
        checkSize(rows, columns);
        return new MazeBuilder(new Grid(rows, columns));
    }

    /**
     * Checks a size without allocating anything, so that a reader can refuse a header at once.
     *
     * @throws InvalidMazeException if a maze of this size would be empty, or have more than {@link #MAX_CELLS} cells
     */
    public static void checkSize(long rows, long columns) {
        if (rows < 1 || columns < 1) {
            throw new InvalidMazeException("the map is empty: it needs at least one row and one column");
        }
        if (rows > MAX_CELLS / columns) {
            throw new InvalidMazeException(
                    "a map of " + rows + " x " + columns + " is over the limit of 16,777,216 cells (4096 x 4096)");
        }
    }

    /** Returns a builder that begins as a copy of this maze, less anything that the walkers {@linkplain #isUnderWay() bring}. */
    public MazeBuilder toBuilder() {
        MazeBuilder builder = blank(rows(), columns()).name(name);
        atlas().parts().forEach(builder::part);
        atlas().captions().forEach(builder::caption);
        for (int row = 1; row <= rows(); row++) {
            for (int column = 1; column <= columns(); column++) {
                builder.set(row, column, cellAt(row, column));
            }
        }
        return builder;
    }

    /** Returns a builder of plain floor of any size, with this maze's goal, moves, walkers and rules for turning and waiting. */
    public MazeBuilder blank(int rows, int columns) {
        return builder(rows, columns)
                .goal(goal())
                .moves(moves())
                .walkers(walkers())
                .turnCost(turnCost())
                .facing(space.outset().facing)
                .allowWaiting(allowsWaiting());
    }

    /**
     * Returns this maze with another start and one other exit. The two share their compiled cells, so this is cheap.
     *
     * @throws InvalidMazeException if either lies outside, the start is blocked, or the maze has a team
     */
    public Maze withEnds(Position start, Position exit) {
        Exits exits = new Exits(space.grid().cell(exit));
        return new Maze(
                name, CompiledSpace.of(space.outset().movedTo(space.grid().cell(start)), exits, goal()));
    }

    /**
     * Returns this maze with other exits and another goal. The two share their compiled cells, so this is cheap.
     *
     * @throws InvalidMazeException if an exit lies outside, or the goal has nothing to reach
     */
    public Maze withExits(List<Position> exits, Goal goal) {
        Exits cells = Exits.at(exits, space.grid());
        return new Maze(name, CompiledSpace.of(space.outset(), cells, goal));
    }

    /**
     * Returns this maze with a key, or so many of an item, in hand from the start as well.
     *
     * @throws InvalidMazeException if no key, door, item or lock has that name, or the count does not suit it
     */
    public Maze holding(String keyOrItem, long count) {
        return new Maze(name, space.beginning(space.outset().copy().hold(keyOrItem, count)));
    }

    /**
     * Returns the rest of this maze from a game in progress. The two share their compiled cells, so this is cheap enough for every frame.
     *
     * @throws InvalidMazeException if the situation names something that the maze does not have, or a blocked cell
     */
    public Maze from(Situation situation) {
        return new Maze(name, space.beginning(situation.outsetOn(space.terrain())));
    }

    /**
     * Returns the rest of this maze from the end of a route, with all that the route did.
     *
     * @throws InvalidMazeException if the route is illegal
     */
    public Maze after(List<Position> route) {
        Maze played = fork(Memory.UNMETERED);
        Replay replay = played.replay(route);
        if (replay instanceof Replay.Illegal illegal) {
            throw new InvalidMazeException(
                    "move " + illegal.index() + " of the route so far is illegal: " + illegal.reason());
        }
        Replay.Legal legal = (Replay.Legal) replay;
        return new Maze(name, space.beginning(Outset.from(played.space, legal.end(), legal.moves())));
    }

    /** Returns whether play begins with something held, taken or opened, or after tick 0, which no map file can say. */
    public boolean isUnderWay() {
        return !space.outset().bringsTheSameAs(new Outset(space.terrain()));
    }

    /** Returns this maze with a {@linkplain StateSpace#fork fork} of its space. */
    Maze fork(Memory memory) {
        CompiledSpace forked = space.fork(memory);
        return forked == space ? this : new Maze(name, forked);
    }

    /** Returns this maze with no table of states, even if it is a fork. */
    Maze afresh() {
        return new Maze(name, space.beginning(space.outset()));
    }

    /** Returns the name that the map gives itself, if any. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Returns the maze's parts, if it is a world, and the words for its positions. */
    public Atlas atlas() {
        return space.grid().atlas();
    }

    /** Returns the number of rows. */
    public int rows() {
        return space.grid().rows();
    }

    /** Returns the number of columns. */
    public int columns() {
        return space.grid().columns();
    }

    /** Returns the steps that walkers take. */
    public Neighbourhood moves() {
        return space.terrain().neighbourhood();
    }

    /** Returns a cost on this maze as people read it: the same number, except that octile costs are in a finer unit. */
    public BigDecimal length(long cost) {
        return moves().length(cost);
    }

    /** Returns the number of walkers. */
    public int walkers() {
        return space.terrain().walkers();
    }

    /** Returns what each quarter turn adds to a step. */
    public int turnCost() {
        return space.terrain().movement().turnCost();
    }

    /** Returns which way the walker faces at the start, if that is said. */
    public Optional<Direction> facing() {
        return Optional.ofNullable(space.outset().facing);
    }

    /** Returns whether the maze has a timer, or a hazard or a guard that changes from tick to tick. */
    public boolean isTimed() {
        return space.facts().has(RuleKind.TIME);
    }

    /** Returns whether the walker may wait, if the maze is timed. */
    public boolean allowsWaiting() {
        return space.terrain().movement().allowsWaiting();
    }

    /** Returns the tick at which play begins, which is 0 unless it is {@linkplain #isUnderWay() under way}. */
    public long tick() {
        return space.outset().tick;
    }

    /** Returns whether a guard or a hazard makes a cell unsafe at a tick. */
    public boolean isUnsafe(Position position, long tick) {
        Dangers dangers = space.terrain().dangers();
        return isWatched(position.row(), position.column())
                || dangers.isUnsafe(space.grid().cell(position), Math.floorMod(tick, dangers.period()));
    }

    /** Returns where each walker begins, row by row. */
    public List<Position> starts() {
        return new Route(space.grid(), space.starts());
    }

    /** Returns where a route begins: the first of the {@link #starts()}. */
    public Position start() {
        return space.grid().position(space.start().cell());
    }

    /** Returns the exits, row by row. */
    public List<Position> exits() {
        return new Route(space.grid(), space.exits());
    }

    /** Returns the goal. */
    public Goal goal() {
        return space.goal();
    }

    /** Returns the key names, in the order that they first appear, row by row. */
    public List<String> keys() {
        return List.copyOf(space.terrain().keyNames(-1L));
    }

    /** Returns what a cell holds, the start and exits included. A floor of cost 1 is left out where it changes nothing. */
    public Cell cellAt(int row, int column) {
        int number = space.grid().cell(row, column);
        Cell cell = space.terrain().kind(number).cell();
        if (space.outset().startsOn(number)) {
            cell = cell.and(Cell.START);
        }
        return space.isExit(number) ? cell.and(Cell.EXIT) : cell;
    }

    /** Returns what a cell holds, the start and exits included. */
    public Cell cellAt(Position position) {
        return cellAt(position.row(), position.column());
    }

    /** Returns whether a cell is unsafe at every tick, as those beside a guard who stands still are. */
    public boolean isWatched(int row, int column) {
        return space.terrain().dangers().alwaysUnsafe().get(space.grid().cell(row, column));
    }

    /** Returns where something begins that makes a cell unsafe, always or at some tick, if anything does. */
    public Optional<Position> watcherOf(Position position) {
        Grid grid = space.grid();
        return space.terrain().dangers().watcherOf(grid.cell(position)).map(beat -> grid.position(beat.home()));
    }

    /** Returns the compiled form that solvers search. */
    public StateSpace space() {
        return space;
    }

    /**
     * Walks a route by the rules, in time linear in its length.
     *
     * @param route every cell entered, the start included
     */
    public Replay replay(List<Position> route) {
        int[] cells = Route.cellsOf(route, space.grid());
        if (cells.length == 0 || cells[0] != space.start().cell()) {
            String found = cells.length == 0 ? "is empty" : "begins at " + atlas().describe(route.get(0));
            return new Replay.Illegal(0, "the route " + found + ", but the start is at " + atlas().describe(start()));
        }
        Replay replay = Replayer.replay(space, cells);
        if (replay instanceof Replay.Illegal illegal && illegal.index() < cells.length) {
            Position refused = route.get(illegal.index());
            if (!atlas().parts().isEmpty() && atlas().partAt(refused).isEmpty()) {
                String from = atlas().describe(route.get(illegal.index() - 1));
                return new Replay.Illegal(illegal.index(), "it leads from " + from + " out of the world");
            } else if (cells[illegal.index()] == 0) {
                return new Replay.Illegal(illegal.index(), space.grid().outside(refused));
            }
        }
        return replay;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Maze maze)
                || !Objects.equals(name, maze.name)
                || goal() != maze.goal()
                || moves() != maze.moves()
                || turnCost() != maze.turnCost()
                || allowsWaiting() != maze.allowsWaiting()
                || !facing().equals(maze.facing())
                || !space.outset().bringsTheSameAs(maze.space.outset())
                || !space.terrain().flags().equals(maze.space.terrain().flags())
                || !space.grid().equals(maze.space.grid())) {
            return false;
        }
        for (int row = 1; row <= rows(); row++) {
            for (int column = 1; column <= columns(); column++) {
                if (!cellAt(row, column).equals(maze.cellAt(row, column))) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int cells = Arrays.hashCode(space.terrain().traits());
        return Objects.hash(name, goal(), space.grid(), space.start(), cells);
    }

    @Override
    public String toString() {
        return (name == null ? "Maze" : name) + " (" + rows() + " x " + columns() + ", goal " + goal() + ")";
    }
}
