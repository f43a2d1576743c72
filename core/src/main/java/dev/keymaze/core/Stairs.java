package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins the stairs of each part of a world to those of the next. A maze with no parts is both the first and the last. */
final class Stairs {
    private Stairs() {}

    /** Numbers each flight, which makes its two ends a pair. Stairs that lead out of the world become an exit, or floor. */
    static void join(MazeBuilder builder, Grid grid) {
        List<Part> parts = grid.atlas().parts().isEmpty()
                ? List.of(new Part("", 1, 1, grid.rows(), grid.columns()))
                : grid.atlas().parts();
        // Flight n leads on from the nth part.
        for (int flight = 0; flight <= parts.size(); flight++) {
            List<Position> on = flight == 0
                    ? List.of()
                    : number(builder, parts.get(flight - 1), "next", flight, flight == parts.size() ? Cell.EXIT : null);
            List<Position> back = flight == parts.size()
                    ? List.of()
                    : number(builder, parts.get(flight), "previous", flight, flight == 0 ? Cell.FLOOR : null);
            if (flight > 0 && flight < parts.size()) {
                checkPartner(grid, on, back, parts.get(flight));
                checkPartner(grid, back, on, parts.get(flight - 1));
            }
        }
    }

    /** Gives the stairs that go one way from a part their flight, or puts another cell in their place. Returns where they are. */
    private static List<Position> number(
            MazeBuilder builder, Part part, String to, int flight, @Nullable Cell instead) {
        List<Position> found = new ArrayList<>();
        for (int row = part.row(); row < part.row() + part.rows(); row++) {
            for (int column = part.column(); column < part.column() + part.columns(); column++) {
                List<Feature> rest = new ArrayList<>(builder.cellAt(row, column).features());
                if (rest.removeIf(feature -> feature.type() == StandardType.STAIRS
                        && feature.arguments().containsValue(to))) {
                    found.add(new Position(row, column));
                    Cell stairs = instead != null
                            ? instead
                            : Cell.of(Feature.of(StandardType.STAIRS, Map.of("to", to, "flight", flight)));
                    builder.set(row, column, Cell.of(rest).and(stairs));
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
