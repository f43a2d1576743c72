package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Joins the stairs of each part of a world to those of the next. A maze with no parts is both the first and the last. */
final class Stairs {
    private Stairs() {}

    /** Numbers each flight, which makes its two ends a pair. Stairs that lead out of the world become an exit, or floor. */
    static void join(MazeBuilder builder, Grid grid) {
        List<Part> parts = grid.atlas().parts();
        parts = parts.isEmpty() ? List.of(new Part("", 1, 1, grid.rows(), grid.columns())) : parts;
        replace(builder, parts.get(0), "previous", Cell.FLOOR);
        replace(builder, parts.get(parts.size() - 1), "next", Cell.EXIT);
        for (int flight = 1; flight < parts.size(); flight++) {
            List<Position> on = replace(builder, parts.get(flight - 1), "next", stairs("next", flight));
            List<Position> back = replace(builder, parts.get(flight), "previous", stairs("previous", flight));
            checkPartner(grid, on, back, parts.get(flight));
            checkPartner(grid, back, on, parts.get(flight - 1));
        }
    }

    private static Cell stairs(String to, int flight) {
        return Cell.of(Feature.of(StandardType.STAIRS, Map.of("to", to, "flight", flight)));
    }

    /** Replaces the stairs that go one way from a part, and returns where they are. */
    private static List<Position> replace(MazeBuilder builder, Part part, String to, Cell instead) {
        List<Position> found = new ArrayList<>();
        for (int row = part.row(); row < part.row() + part.rows(); row++) {
            for (int column = part.column(); column < part.column() + part.columns(); column++) {
                List<Feature> rest = new ArrayList<>(builder.cellAt(row, column).features());
                if (rest.removeIf(feature -> feature.type() == StandardType.STAIRS
                        && feature.arguments().containsValue(to))) {
                    found.add(new Position(row, column));
                    builder.set(row, column, Cell.of(rest).and(instead));
                }
            }
        }
        return found;
    }

    private static void checkPartner(Grid grid, List<Position> stairs, List<Position> partners, Part there) {
        if (!stairs.isEmpty() && partners.size() != 1) {
            throw new InvalidMazeException(
                    "the stairs at " + grid.atlas().describe(stairs.get(0))
                            + " need one staircase that leads back from " + there.name() + ", but it has "
                            + partners.size(),
                    stairs.get(0));
        }
    }
}
