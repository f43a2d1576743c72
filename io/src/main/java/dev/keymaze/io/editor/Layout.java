package dev.keymaze.io.editor;

import com.google.common.collect.Iterables;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays the parts of a world out in one grid. Parts that touch in the editor make an <em>island</em>, and stay as they
 * are to each other. The islands are set in rows with a wall between them, so a gap takes no room however wide it is.
 *
 * @param <T> what a part holds
 */
public final class Layout<T> {
    /**
     * Where a part has been put, in cells of the whole grid that count from 0.
     *
     * @param island the box round its island, in which no part of another lies
     */
    public record Site<T>(String name, T content, CellBox box, CellBox island) {
        Part part() {
            return new Part(name, corner().row(), corner().column(), (int) box.rows(), (int) box.columns());
        }

        public Position corner() {
            return Position.ofXY((int) box.left(), (int) box.top());
        }
    }

    /** A part where the editor has it. Parts touch only if their depths are equal. */
    private record Piece<T>(String name, T content, CellBox box, Object depth) {
        boolean meets(CellBox otherBox, Object otherDepth) {
            return depth.equals(otherDepth) && box.within(otherBox).size() > 0;
        }
    }

    private final List<Piece<T>> pieces = new ArrayList<>();
    private long size;
    private CellBox bounds = CellBox.NOWHERE;

    /** Returns the name of the part that a file is. */
    public static String nameOf(MapSource file) {
        return com.google.common.io.Files.getNameWithoutExtension(file.name());
    }

    /** Adds the next part. */
    public void add(String name, T content, CellBox box, Object depth, Place place) {
        size += box.size();
        if (size > Maze.MAX_CELLS || pieces.size() == Maze.MAX_PARTS) {
            throw place.error("with " + name + ", the world is over the limit of 16,777,216 cells or 4,096 parts");
        }
        for (Piece<T> other : pieces) {
            if (other.meets(box, depth)) {
                throw place.error(name + " overlaps " + other.name + ", at the same depth");
            }
        }
        pieces.add(new Piece<>(name, content, box, depth));
    }

    /** Gives each part its site, and returns them in the order that they were added. */
    public List<Site<T>> arrange(Place world) {
        Map<Piece<T>, Site<T>> sites = new HashMap<>();
        long widest = (long) Math.sqrt(2.0 * size);
        long left = 0;
        long top = 0;
        for (Piece<T> first : pieces) {
            if (!sites.containsKey(first)) {
                List<Piece<T>> members = islandOf(first);
                CellBox drawn = members.stream().map(Piece::box).reduce(CellBox.NOWHERE, CellBox::union);
                if (left > 0 && left + drawn.columns() > widest) {
                    left = 0;
                    top = bounds.bottom() + 2;
                }
                CellBox island = CellBox.of(left, top, drawn.columns(), drawn.rows());
                for (Piece<T> piece : members) {
                    CellBox box = piece.box.movedBy(left - drawn.left(), top - drawn.top());
                    sites.put(piece, new Site<>(piece.name, piece.content, box, island));
                }
                bounds = bounds.union(island);
                left += island.columns() + 1;
            }
        }
        bounds.checked(pieces.isEmpty() ? world : world.saying("once its parts are laid out, "));
        return pieces.stream().map(sites::get).toList();
    }

    /** Returns a blank maze with room for the parts as they have been arranged. */
    public MazeBuilder newMaze() {
        return Maze.builder((int) bounds.rows(), (int) bounds.columns());
    }

    private List<Piece<T>> islandOf(Piece<T> first) {
        List<Piece<T>> island = new ArrayList<>(List.of(first));
        Set<Piece<T>> joined = new HashSet<>(island);
        for (int i = 0; i < island.size(); i++) {
            CellBox reach = island.get(i).box.grown();
            Iterables.filter(pieces, other -> other.meets(reach, first.depth) && joined.add(other))
                    .forEach(island::add);
        }
        return island;
    }
}
