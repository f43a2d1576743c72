package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Terrain;

/**
 * For each cell and heading, whether a run from there leads to a jump point, and how far off that is. So a search never
 * scans a run that only ends at a wall. The index takes 14 bits a cell, and is worked out 64 cells at a time.
 */
final class JumpPointIndex {
    private static final int HEADINGS = Neighbourhood.OCTILE.headings();

    private final Grid grid;
    private final int[] offsets;
    private final int words;
    private final CellBits floor;

    /** The cells that are a jump point on some heading. */
    final CellBits anyJumpPoints;

    /** For each straight heading, the cells with a forced neighbour when entered that way, numbered {@link #inLine}. */
    private final CellBits[] jumpPoints = new CellBits[FIRST_DIAGONAL];

    /** For each heading, the cells from which a run meets a jump point or, diagonally, a straight run that does. */
    private final CellBits[] leading = new CellBits[HEADINGS];

    JumpPointIndex(Terrain terrain, Budget budget) {
        this.grid = terrain.grid();
        this.offsets = grid.offsets();
        this.words = CellBits.wordCount(grid);
        this.floor = new CellBits(grid, budget);
        this.anyJumpPoints = new CellBits(grid, budget);
        findFloor(terrain, budget);
        try (Budget scratch = budget.nest()) {
            findRuns(new CellBits(grid, scratch), budget);
        }
    }

    /** The straight headings come first, since a diagonal run stops where a straight one leads on. */
    private void findRuns(CellBits stops, Budget budget) {
        for (int heading = 0; heading < HEADINGS; heading++) {
            if (heading < FIRST_DIAGONAL) {
                findJumpPoints(heading, stops);
                anyJumpPoints.setToUnion(anyJumpPoints, stops);
                jumpPoints[heading] = linedUp(stops, heading, budget);
            } else {
                stops.setToUnion(leading[Headings.vertical(heading)], leading[Headings.horizontal(heading)]);
            }
            leading[heading] = leadingTo(stops, heading, budget);
        }
    }

    boolean isFloor(int cell) {
        return floor.has(cell);
    }

    boolean leads(int cell, int heading) {
        return leading[heading].has(cell);
    }

    /** Returns the number of steps to the jump point that a straight run {@link #leads} to. */
    int stepsToJumpPoint(int row, int column, int heading) {
        int from = inLine(row, column, heading);
        return jumpPoints[heading].firstAfter(from) - from;
    }

    /** Follows a diagonal that {@link #leads}, and returns the steps to its first cell from which a straight run does. */
    int stepsToBranch(int cell, int heading) {
        CellBits one = leading[Headings.vertical(heading)];
        CellBits other = leading[Headings.horizontal(heading)];
        int offset = offsets[heading];
        int steps = 1;
        for (int next = cell + offset; !one.has(next) && !other.has(next); next += offset) {
            steps++;
        }
        return steps;
    }

    /** Numbers the cells so that a step on a straight heading adds one. A run is then a scan for the next set bit. */
    private int inLine(int row, int column, int heading) {
        int number = heading < 2 ? column * (grid.rows() + 2) + row : row * grid.stride() + column;
        return (heading & 1) == 0 ? grid.size() - number : number;
    }

    private void findFloor(Terrain terrain, Budget budget) {
        int size = terrain.grid().size();
        for (int word = 0; word < words; word++) {
            budget.work(Long.SIZE);
            int first = word * Long.SIZE;
            long cells = 0;
            for (int cell = Math.min(size, first + Long.SIZE) - 1; cell >= first; cell--) {
                // Every trait is BLOCKED, which is 0, or PLAIN, which is 1.
                cells = cells << 1 | terrain.trait(cell);
            }
            floor.setWord(word, cells);
        }
    }

    /** A cell has a forced neighbour if there is floor beside it, and wall beside the cell that it was entered from. */
    private void findJumpPoints(int heading, CellBits found) {
        int back = -offsets[heading];
        int side = offsets[Headings.across(heading)];
        for (int word = 0; word < words; word++) {
            long entered = floor.word(word) & floor.near(word, back);
            long forcedOnOneSide = floor.near(word, side) & ~floor.near(word, side + back);
            long forcedOnTheOther = floor.near(word, -side) & ~floor.near(word, -side + back);
            found.setWord(word, entered & (forcedOnOneSide | forcedOnTheOther));
        }
    }

    /** Returns the same cells, numbered {@link #inLine}. */
    private CellBits linedUp(CellBits cells, int heading, Budget budget) {
        CellBits lined = new CellBits(grid, budget);
        for (int word = 0; word < words; word++) {
            for (long rest = cells.word(word); rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                lined.add(inLine(grid.row(cell), grid.column(cell), heading));
            }
        }
        return lined;
    }

    /** A cell leads to a stop if it has a step to one, or to a cell that leads to one. So the words are done from the far end. */
    private CellBits leadingTo(CellBits stops, int heading, Budget budget) {
        int offset = offsets[heading];
        int vertical = Neighbourhood.rows(heading) * grid.stride();
        int horizontal = Neighbourhood.columns(heading);
        CellBits found = new CellBits(grid, budget);
        for (int i = 0; i < words; i++) {
            int word = offset < 0 ? i : words - 1 - i;
            long canStep = floor.word(word)
                    & floor.near(word, offset)
                    & floor.near(word, vertical)
                    & floor.near(word, horizontal);
            long next = stops.near(word, offset) | found.near(word, offset);
            found.setWord(word, spreadBack(canStep & next, canStep, offset));
        }
        return found;
    }

    /** Adds to some cells of a word those that reach one by repeated steps. Each round doubles the number of steps. */
    private static long spreadBack(long cells, long canStep, int offset) {
        long reached = cells;
        long canRun = canStep;
        for (int reach = Math.abs(offset); reach < Long.SIZE; reach *= 2) {
            reached |= canRun & (offset < 0 ? reached << reach : reached >>> reach);
            canRun &= offset < 0 ? canRun << reach : canRun >>> reach;
        }
        return reached;
    }
}
