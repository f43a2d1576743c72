package dev.keymaze.core.terrain;

import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.cell.StandardType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Lays the paths of watchers on the grid, and checks them. */
final class BeatTracer {
    /** The cells of a row or a column between two walls, which are a step apart from the first to the last. */
    private record Stretch(int first, int last) {}

    private final Grid grid;
    private final IntFunction<StatedRules> rulesAt;

    /** The latest stretch in each column and, by its negated number, each row. So a line full of guards takes linear time. */
    private final Map<Integer, Stretch> stretches = new HashMap<>();

    BeatTracer(Grid grid, IntFunction<StatedRules> rulesAt) {
        this.grid = grid;
        this.rulesAt = rulesAt;
    }

    /** Returns the beat of a watch that a cell states, or throws {@link InvalidMazeException} if its path is wrong. */
    Beat trace(Watch watch, int home) {
        if (watch.path().isEmpty()) {
            int cell = grid.shifted(home, watch.offset().rows(), watch.offset().columns());
            return new Beat(watch, home, 1, tick -> cell);
        }
        if (isWall(home)) {
            throw fault(watch, home, "begins in a wall");
        }
        int heading = Watch.DIRECTIONS.indexOf(watch.path());
        return watch.path().length() == 1 && heading >= 0 ? alongAStretch(watch, home, heading) : round(watch, home);
    }

    private Beat round(Watch watch, int home) {
        String path = watch.path();
        int[] offsets = grid.offsets();
        int[] cells = new int[Beat.shortestCycle(path)];
        int cell = home;
        for (int tick = 0; tick < path.length(); tick++) {
            cells[tick % cells.length] = cell;
            int heading = Watch.DIRECTIONS.indexOf(path.charAt(tick));
            if (heading >= 0 && isWall(cell + offsets[heading])) {
                String step = "its step " + (tick + 1) + " from " + grid.describe(cell);
                throw fault(watch, home, "runs into a wall or the edge of the map, by " + step);
            }
            cell += heading < 0 ? 0 : offsets[heading];
        }
        if (cell != home) {
            throw fault(watch, home, "must end where it began, but it ends at " + grid.describe(cell));
        }
        return new Beat(watch, home, cells.length, tick -> cells[tick]);
    }

    private Beat alongAStretch(Watch watch, int home, int heading) {
        int offset = grid.offsets()[heading];
        int step = Math.abs(offset);
        Stretch stretch = stretches.compute(
                step == 1 ? -grid.row(home) : grid.column(home),
                (line, known) -> known != null && known.first <= home && home <= known.last
                        ? known
                        : new Stretch(endFrom(home, -step), endFrom(home, step)));
        int back = offset > 0 ? stretch.first : stretch.last;
        int length = (stretch.last - stretch.first) / step + 1;
        int behind = (home - back) / offset;
        // There and back is like going round a ring whose second half mirrors the first.
        int ring = watch.wraps() ? length : Math.max(1, 2 * length - 2);
        return new Beat(watch, home, ring, tick -> {
            int along = (behind + tick) % ring;
            return back + offset * (along < length ? along : ring - along);
        });
    }

    private int endFrom(int from, int step) {
        int cell = from;
        while (!isWall(cell + step)) {
            cell += step;
        }
        return cell;
    }

    /** A guard who stands still blocks its cell too, but is no wall to one who patrols. */
    private boolean isWall(int cell) {
        StatedRules rules = rulesAt.apply(cell);
        return !grid.contains(grid.row(cell), grid.column(cell))
                || (rules.blocker != null && (rules.watches.isEmpty() || rules.cell.has(StandardType.WALL)));
    }

    private InvalidMazeException fault(Watch watch, int home, String reason) {
        return new InvalidMazeException(
                "the path of the " + watch.type().name() + " at " + grid.describe(home) + " " + reason,
                grid.position(home));
    }
}
