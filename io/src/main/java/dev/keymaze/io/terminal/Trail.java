package dev.keymaze.io.terminal;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import java.util.ArrayList;
import java.util.List;

/** Where a route's line runs: for each cell, the headings on which it leaves, and the walker who was there last. */
final class Trail {
    /** Indexed by a bit for each straight heading. */
    private static final String LINES = "•╵╷│╴┘┐┤╶└┌├─┴┬┼";

    private static final int STRAIGHT = (1 << Neighbourhood.FIRST_DIAGONAL) - 1;
    private static final int RIGHT = bit(0, 1);
    private static final int UP_RIGHT = bit(-1, 1);
    private static final int DOWN_RIGHT = bit(1, 1);

    private final Maze maze;
    private final byte[] headings;

    /** Counted from 1, and 0 off the route. */
    private final short[] walkers;

    Trail(Maze maze, List<Position> route) {
        this.maze = maze;
        this.headings = new byte[maze.rows() * maze.columns()];
        this.walkers = new short[headings.length];
        List<Position> team = new ArrayList<>(maze.starts());
        if (!route.isEmpty()) {
            team.set(0, route.get(0));
        }
        int walker = 0;
        for (Position to : route) {
            if (team.contains(to)) {
                walker = team.indexOf(to);
            } else {
                Position from = team.set(walker, to);
                link(from, to);
                link(to, from);
            }
            walkers[index(to.row(), to.column())] = (short) (walker + 1);
        }
    }

    /** Joins two cells if a step can, and so leaves a gap for a jump. */
    private void link(Position from, Position to) {
        int rows = to.row() - from.row();
        int columns = to.column() - from.column();
        if (Math.max(Math.abs(rows), Math.abs(columns)) == 1
                && Neighbourhood.heading(rows, columns) < maze.moves().headings()) {
            headings[index(from.row(), from.column())] |= (byte) bit(rows, columns);
        }
    }

    private static int bit(int rows, int columns) {
        return 1 << Neighbourhood.heading(rows, columns);
    }

    private int index(int row, int column) {
        return (row - 1) * maze.columns() + column - 1;
    }

    /** Returns the walker who last crossed a cell, counted from 1, or 0 if none did. */
    int walker(int row, int column) {
        return walkers[index(row, column)];
    }

    /** Returns the line within a cell. */
    String within(int row, int column) {
        return String.valueOf(LINES.charAt(headings[index(row, column)] & STRAIGHT));
    }

    /** Returns the line from a cell to the next column, or nothing. A diagonal can stand only next to that column. */
    String onward(int row, int column, boolean nextToIt) {
        int leaving = headings[index(row, column)];
        boolean up = nextToIt && (leaving & UP_RIGHT) != 0;
        if (nextToIt && (leaving & DOWN_RIGHT) != 0) {
            return up ? "<" : "╲";
        }
        return up ? "╱" : (leaving & RIGHT) != 0 ? "─" : "";
    }
}
