package dev.keymaze.testkit;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;

/** Takes rows, columns and features out of a map for as long as a test still fails on it. */
final class Shrinker {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Instant deadline = Instant.now().plus(PATIENCE);
    private final Consumer<Maze> test;
    private Maze maze;
    private Throwable failure;

    private Shrinker(Consumer<Maze> test, Maze maze, Throwable failure) {
        this.test = test;
        this.maze = maze;
        this.failure = failure;
    }

    static void check(Maze maze, String origin, Consumer<Maze> test) {
        try {
            test.accept(maze);
        } catch (AssertionError | RuntimeException failure) {
            Shrinker shrinker = new Shrinker(test, maze, failure);
            shrinker.shrink();
            throw new AssertionError(
                    shrinker.failure.getMessage() + "\non this map, shrunk from " + origin + ":\n"
                            + Mazes.toJson(shrinker.maze),
                    shrinker.failure);
        }
    }

    private void shrink() {
        Maze before;
        do {
            before = maze;
            for (int row = maze.rows(); row >= 1 && maze.rows() > 1; row--) {
                keepIfFailing(without(row, Integer.MAX_VALUE));
            }
            for (int column = maze.columns(); column >= 1 && maze.columns() > 1; column--) {
                keepIfFailing(without(Integer.MAX_VALUE, column));
            }
            for (int cell = 0; cell < maze.rows() * maze.columns(); cell++) {
                dropFeatures(1 + cell / maze.columns(), 1 + cell % maze.columns());
            }
        } while (!maze.equals(before));
    }

    private void dropFeatures(int row, int column) {
        for (Feature dropped : maze.cellAt(row, column).features()) {
            Cell rest = Cell.of(maze.cellAt(row, column).features().stream()
                    .filter(feature -> !feature.equals(dropped))
                    .toList());
            keepIfFailing(maze.toBuilder().set(row, column, rest));
        }
    }

    /** Returns the maze less a row and a column. One that lies past the edge takes nothing out. */
    private MazeBuilder without(int lostRow, int lostColumn) {
        int rows = maze.rows() - (lostRow <= maze.rows() ? 1 : 0);
        int columns = maze.columns() - (lostColumn <= maze.columns() ? 1 : 0);
        MazeBuilder smaller = Maze.builder(rows, columns)
                .goal(maze.goal())
                .moves(maze.moves())
                .walkers(maze.walkers());
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                smaller.set(
                        row,
                        column,
                        maze.cellAt(row < lostRow ? row : row + 1, column < lostColumn ? column : column + 1));
            }
        }
        return smaller;
    }

    private void keepIfFailing(MazeBuilder builder) {
        if (Instant.now().isAfter(deadline)) {
            return;
        }
        Maze candidate;
        try {
            candidate = builder.build();
        } catch (InvalidMazeException lostItsStartOrGoal) {
            return;
        }
        try {
            test.accept(candidate);
        } catch (AssertionError | RuntimeException stillFails) {
            maze = candidate;
            failure = stillFails;
        }
    }
}
