package dev.keymaze.core.shrink;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes rows, columns and features out of a maze for as long as it still shows a fault. As in delta debugging, it tries
 * large cuts first and then halves them.
 */
public final class Shrinker {
    private final Predicate<Maze> showsFault;
    private final long giveUpNanos;
    private Maze maze;

    /** Some neighbouring rows, or columns. Either kind is called a line. */
    private record Band(int first, int width) {
        static final Band NONE = new Band(1, 0);

        /** Returns the bands of one width that divide so many lines, the last first. */
        static List<Band> across(int lines, int width) {
            return Stream.iterate(lines - width + 1, first -> first >= 1, first -> first - width)
                    .map(first -> new Band(first, width))
                    .toList();
        }

        boolean contains(int line) {
            return line >= first && line < first + width;
        }

        /** Returns a line's number once this band is cut from so many lines. One in the band gets the nearest that remains. */
        int afterCut(int line, int lines) {
            return line < first ? line : Math.min(Math.max(first, line - width), lines - width);
        }
    }

    private Shrinker(Maze maze, Predicate<Maze> showsFault, Duration patience) {
        this.maze = maze;
        this.showsFault = showsFault;
        this.giveUpNanos = System.nanoTime() + patience.toNanos();
    }

    /**
     * Returns the last maze that the test accepted, or else the one given. No single cut makes it smaller, unless
     * patience ran out or the thread was interrupted.
     */
    public static Maze shrink(Maze maze, Predicate<Maze> showsFault, Duration patience) {
        Shrinker shrinker = new Shrinker(maze, showsFault, patience);
        Maze before;
        do {
            before = shrinker.maze;
            shrinker.sweep();
        } while (!shrinker.maze.equals(before));
        return shrinker.maze;
    }

    private void sweep() {
        for (int width = Integer.highestOneBit(Math.max(maze.rows(), maze.columns())); width >= 1; width /= 2) {
            cutBands(width);
            clearBlocks(width);
        }
        for (int cell = 0; cell < maze.rows() * maze.columns() && hasTime(); cell++) {
            dropStackedFeatures(1 + cell / maze.columns(), 1 + cell % maze.columns());
        }
    }

    private void cutBands(int width) {
        Band.across(maze.rows(), width).forEach(rows -> tryWithout(rows, Band.NONE));
        Band.across(maze.columns(), width).forEach(columns -> tryWithout(Band.NONE, columns));
        // Some formats hold only squares, which must lose rows and columns together.
        if (maze.rows() == maze.columns()) {
            for (Band rows : Band.across(maze.rows(), width)) {
                for (Band columns : Band.across(maze.columns(), width)) {
                    if (tryWithout(rows, columns)) {
                        break;
                    }
                }
            }
        }
    }

    private void clearBlocks(int width) {
        for (int top = 1; top <= maze.rows() && hasTime(); top += width) {
            for (int left = 1; left <= maze.columns() && hasTime(); left += width) {
                clear(top, left, width);
            }
        }
    }

    /** Tries the maze with a square block turned to floor, but for starts and exits. */
    private void clear(int top, int left, int width) {
        MazeBuilder cleared = null;
        for (int row = top; row < top + width && row <= maze.rows(); row++) {
            for (int column = left; column < left + width && column <= maze.columns(); column++) {
                Cell cell = maze.cellAt(row, column);
                if (!cell.equals(Cell.FLOOR) && !isEnd(cell)) {
                    cleared = (cleared == null ? maze.toBuilder() : cleared).set(row, column, Cell.FLOOR);
                }
            }
        }
        if (cleared != null) {
            tryInstead(cleared);
        }
    }

    private void dropStackedFeatures(int row, int column) {
        Cell cell = maze.cellAt(row, column);
        if (cell.features().size() > 1 || isEnd(cell)) {
            for (Feature dropped : cell.features()) {
                Cell rest = Cell.of(maze.cellAt(row, column).features().stream()
                        .filter(feature -> !feature.equals(dropped))
                        .toList());
                tryInstead(maze.toBuilder().set(row, column, rest));
            }
        }
    }

    /** A start or an exit that is cut replaces the nearest cell that remains. If that is one too, the cut is not made. */
    private boolean tryWithout(Band rows, Band columns) {
        if (rows.width >= maze.rows() || columns.width >= maze.columns() || !hasTime()) {
            return false;
        }
        MazeBuilder smaller = maze.blank(maze.rows() - rows.width, maze.columns() - columns.width);
        Set<Position> ends = new HashSet<>();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                Cell cell = maze.cellAt(row, column);
                Position to = new Position(rows.afterCut(row, maze.rows()), columns.afterCut(column, maze.columns()));
                if (isEnd(cell) && !ends.add(to)) {
                    return false;
                }
                if (isEnd(cell) || !(ends.contains(to) || rows.contains(row) || columns.contains(column))) {
                    smaller.set(to.row(), to.column(), cell);
                }
            }
        }
        return tryInstead(smaller);
    }

    private static boolean isEnd(Cell cell) {
        return cell.has(StandardType.START) || cell.has(StandardType.EXIT);
    }

    private boolean tryInstead(MazeBuilder builder) {
        Maze candidate;
        try {
            candidate = builder.build();
        } catch (InvalidMazeException lostItsStartOrGoal) {
            return false;
        }
        boolean isKept = showsFault.test(candidate);
        maze = isKept ? candidate : maze;
        return isKept;
    }

    private boolean hasTime() {
        return giveUpNanos - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted();
    }
}
