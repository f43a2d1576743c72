package dev.keymaze.io.editor;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lays the parts of a world out in one grid. Parts that touch in the editor make an <em>island</em>, and stay as they
 * are to each other. The islands are set in rows with a wall between them, so a gap takes no room however wide it is.
 */
public final class World {
    /** Parts touch only if their depths are equal. Their boxes are in the editor's cells, counted from the first part. */
    private record Piece(String name, MazeBuilder cells, CellBox box, Object depth) {
        boolean meets(CellBox otherBox, Object otherDepth) {
            return depth.equals(otherDepth) && box.within(otherBox).size() > 0;
        }
    }

    /** Where the first part lies, and the size of its cells, in pixels. */
    private record Origin(String name, PixelGrid grid, double x, double y) {}

    private static final PixelGrid NO_PIXELS = new PixelGrid(1, 1);

    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Origin origin;
    private long size;

    /** Returns the name of the part that a file is. */
    public static String nameOf(MapSource file) {
        return com.google.common.io.Files.getNameWithoutExtension(file.name());
    }

    /** Adds a part that touches no other. */
    public void add(String name, MazeBuilder cells, Place place) {
        add(name, cells, NO_PIXELS, 0, 0, new Object(), place);
    }

    void add(String name, MazeBuilder cells, PixelGrid grid, double x, double y, Object depth, Place place) {
        origin = origin == null ? new Origin(name, grid, x, y) : origin;
        double column = (x - origin.x) / grid.cellWidth();
        double row = (y - origin.y) / grid.cellHeight();
        if (!grid.equals(origin.grid) || column % 1 != 0 || row % 1 != 0) {
            throw place.error(name + " is off the grid of " + origin.name
                    + ": its cells must be as large, and in line with those");
        }
        CellBox box = CellBox.of(
                (long) column, (long) row, cells.grid().columns(), cells.grid().rows());
        size += box.size();
        if (size > Maze.MAX_CELLS || pieces.size() == Maze.MAX_PARTS) {
            throw place.error("with " + name + ", the world is over the limit of 16,777,216 cells or 4,096 parts");
        }
        for (Piece other : pieces) {
            if (other.meets(box, depth)) {
                throw place.error(name + " overlaps " + other.name + ", at the same depth");
            }
        }
        pieces.add(new Piece(name, cells, box, depth));
    }

    /** Returns the whole world, whose parts are in the order that they were added. */
    public MazeBuilder join(Place world) {
        Map<Piece, CellBox> places = new HashMap<>();
        long widest = (long) Math.sqrt(2.0 * size);
        CellBox all = CellBox.NOWHERE;
        long left = 0;
        long top = 0;
        for (Piece first : pieces) {
            if (!places.containsKey(first)) {
                List<Piece> island = islandOf(first);
                CellBox box = island.stream().map(Piece::box).reduce(CellBox.NOWHERE, CellBox::union);
                if (left > 0 && left + box.columns() > widest) {
                    left = 0;
                    top = all.bottom() + 2;
                }
                for (Piece piece : island) {
                    places.put(piece, piece.box.movedBy(left - box.left(), top - box.top()));
                }
                all = all.union(CellBox.of(left, top, box.columns(), box.rows()));
                left += box.columns() + 1;
            }
        }
        all.checked(world, "once its parts are laid out, ");
        MazeBuilder whole = Maze.builder((int) all.rows(), (int) all.columns());
        for (Piece piece : pieces) {
            CellBox place = Objects.requireNonNull(places.get(piece));
            whole.paste(piece.name, piece.cells, Position.ofXY((int) place.left(), (int) place.top()));
        }
        return whole;
    }

    private List<Piece> islandOf(Piece first) {
        List<Piece> island = new ArrayList<>(List.of(first));
        Set<Piece> joined = new HashSet<>(island);
        for (int i = 0; i < island.size(); i++) {
            CellBox reach = island.get(i).box.grown();
            pieces.stream()
                    .filter(other -> other.meets(reach, first.depth) && joined.add(other))
                    .forEach(island::add);
        }
        return island;
    }
}
