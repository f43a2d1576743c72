package dev.keymaze.io.picture;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sorts a maze's cells by how they are drawn, in one pass. Sets hold the cells' numbers in the {@link Grid}. */
final class Survey {
    /** A type with more cells than this is a texture, and is drawn as a tint in place of icons. */
    private static final int MOST_ICONS_OF_A_TYPE = 5000;

    final BitSet walls;
    final BitSet watched = new BitSet();
    final BitSet priced;
    final Map<CellType, BitSet> tinted = new LinkedHashMap<>();

    /** The features of each cell that gets an icon, by cell. */
    final Map<Integer, List<Feature>> icons = new LinkedHashMap<>();

    Survey(Maze maze) {
        Map<CellType, BitSet> byType = new LinkedHashMap<>();
        Grid grid = maze.space().grid();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                int cell = grid.cell(row, column);
                for (Feature feature : maze.cellAt(row, column).features()) {
                    byType.computeIfAbsent(feature.type(), type -> new BitSet()).set(cell);
                }
                if (maze.isWatched(row, column)) {
                    watched.set(cell);
                }
            }
        }
        walls = Objects.requireNonNullElseGet(byType.remove(StandardType.WALL), BitSet::new);
        priced = Objects.requireNonNullElseGet(byType.remove(StandardType.FLOOR), BitSet::new);
        // Keys go last, so that no enlarged icon hides one.
        byType.put(StandardType.KEY, Objects.requireNonNullElseGet(byType.remove(StandardType.KEY), BitSet::new));
        byType.forEach((type, cells) -> {
            if (cells.cardinality() > MOST_ICONS_OF_A_TYPE) {
                tinted.put(type, cells);
            } else {
                cells.stream().forEach(cell -> addIcons(maze, cell, type));
            }
        });
    }

    private void addIcons(Maze maze, int cell, CellType type) {
        for (Feature feature : maze.cellAt(maze.space().grid().position(cell)).features()) {
            if (feature.type().equals(type)) {
                icons.computeIfAbsent(cell, unused -> new ArrayList<>()).add(feature);
            }
        }
    }
}
