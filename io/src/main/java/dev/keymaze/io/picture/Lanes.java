package dev.keymaze.io.picture;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a route legible where it doubles back. A straight run that shares any edge with another keeps to the right,
 * as traffic does, and a later run in the same direction takes the next lane out.
 */
final class Lanes {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** How far each lane is from the middle of a cell. Runs past the last share it. */
    private static final byte[] OFFSETS = {2, 5, 8};

    private final Grid grid;
    private final List<Position> route;
    private final byte[] offsets;

    Lanes(Grid grid, List<Position> route) {
        this.grid = grid;
        this.route = route;
        this.offsets = new byte[route.size() + 1];
        Passes all = new Passes(grid);
        for (int step = 1; step < route.size(); step++) {
            Direction direction = direction(step);
            if (direction != null) {
                all.add(cell(step - 1), direction);
            }
        }
        Passes soFar = new Passes(grid);
        for (int first = 1; first < route.size(); ) {
            Direction direction = direction(first);
            first = direction == null ? first + 1 : placeRun(first, direction, all, soFar);
        }
    }

    /** Picks a lane for the straight run that begins with a step, and returns the step after it. */
    private int placeRun(int first, Direction direction, Passes all, Passes soFar) {
        Direction back = Objects.requireNonNull(direction(cell(first), cell(first - 1)));
        boolean shared = false;
        int lane = 0;
        int end = first;
        for (; direction(end) == direction; end++) {
            shared |= all.count(cell(end - 1), direction) + all.count(cell(end), back) > 1;
            lane = Math.max(lane, soFar.count(cell(end - 1), direction));
            soFar.add(cell(end - 1), direction);
        }
        Arrays.fill(offsets, first, end, shared ? OFFSETS[Math.min(lane, OFFSETS.length - 1)] : 0);
        return end;
    }

    /** Returns the direction of the step into the cell at an index, or null for a jump or past either end. */
    @Nullable
    Direction direction(int step) {
        return step > 0 && step < route.size() ? direction(cell(step - 1), cell(step)) : null;
    }

    private @Nullable Direction direction(int from, int to) {
        for (Direction direction : DIRECTIONS) {
            if (from + grid.offset(direction) == to) {
                return direction;
            }
        }
        return null;
    }

    /** Returns how far right of the cells' centres a step is drawn. */
    int shiftX(int step) {
        Direction direction = direction(step);
        return direction == null ? 0 : -direction.rows() * offsets[step];
    }

    /** Returns how far below the cells' centres a step is drawn. */
    int shiftY(int step) {
        Direction direction = direction(step);
        return direction == null ? 0 : direction.columns() * offsets[step];
    }

    private int cell(int index) {
        return grid.cell(route.get(index));
    }

    /** Counts the steps out of each cell in each direction, up to three, in a byte a cell. */
    private static final class Passes {
        private final byte[] counts;

        Passes(Grid grid) {
            counts = new byte[grid.size()];
        }

        int count(int cell, Direction direction) {
            return (counts[cell] >> shift(direction)) & 3;
        }

        private static int shift(Direction direction) {
            return switch (direction) {
                case UP -> 0;
                case DOWN -> 2;
                case LEFT -> 4;
                case RIGHT -> 6;
            };
        }

        void add(int cell, Direction direction) {
            if (count(cell, direction) < 3) {
                counts[cell] = (byte) (counts[cell] + (1 << shift(direction)));
            }
        }
    }
}
