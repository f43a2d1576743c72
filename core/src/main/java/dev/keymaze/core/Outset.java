package dev.keymaze.core;

import java.util.Optional;

/**
 * How play begins.
 *
 * @param cells where the walkers stand, in ascending order; the first has the move
 * @param holdings what they bring
 * @param picksUp whether what lies under them is still to be picked up
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Outset(int[] cells, Holdings holdings, boolean picksUp) {
    /** @throws InvalidMazeException if there is not one cell for each walker, or one is blocked */
    void check(Terrain terrain) {
        Grid grid = terrain.grid();
        int walkers = terrain.walkers();
        if (cells.length == 0) {
            throw new InvalidMazeException("the map has no start");
        }
        if (walkers == 1 && cells.length > 1) {
            throw new InvalidMazeException(
                    "the map has more than one start: " + grid.position(cells[0]) + " and " + grid.position(cells[1])
                            + "; for a team, pass --walkers " + cells.length + " or set \"walkers\"",
                    grid.position(cells[1]));
        }
        if (cells.length != walkers) {
            Position last = grid.position(cells[Math.min(walkers, cells.length - 1)]);
            throw new InvalidMazeException(
                    walkers + " walkers need a start each, but the map has " + cells.length + ", which is "
                            + Math.abs(cells.length - walkers)
                            + (cells.length < walkers
                                    ? " too few; the last is at "
                                    : " too many; the first of those is at ")
                            + last,
                    last);
        }
        for (int walker = 0; walker < walkers; walker++) {
            Position position = grid.position(cells[walker]);
            Optional<String> obstacle = walker > 0 && cells[walker] == cells[walker - 1]
                    ? Optional.of("has two walkers on it")
                    : Refusals.obstacle(terrain, cells[walker]);
            if (obstacle.isPresent()) {
                throw new InvalidMazeException("the start at " + position + " " + obstacle.get(), position);
            }
        }
    }
}
