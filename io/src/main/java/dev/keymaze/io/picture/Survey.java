package dev.keymaze.io.picture;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Sorts a maze's cells by how they are drawn, in one pass. Sets hold the cells' numbers in the {@link Grid}. */
final class Survey {
    /** A type with more cells than this is a texture, and is drawn as a tint in place of icons. */
    private static final int MOST_ICONS_OF_A_TYPE = 5000;

    private final Grid grid;
    private final BitSet iconCells = new BitSet();

    final BitSet walls;
    final BitSet watched = new BitSet();
    final BitSet priced;

    /** The items taken and the locks opened before play begins. */
    final BitSet usedUp = new BitSet();

    final Map<CellType, BitSet> tinted = new LinkedHashMap<>();

    /** The features of each cell that gets an icon, by cell. */
    final Map<Integer, List<Feature>> icons = new LinkedHashMap<>();

    /** Those features, each once. */
    final Set<Feature> kinds = new LinkedHashSet<>();

    Survey(Maze maze) {
        Map<CellType, BitSet> byType = new LinkedHashMap<>();
        grid = maze.space().grid();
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
        if (maze.isUnderWay()) {
            iconCells.stream().filter(cell -> isUsedUp(maze.space(), cell)).forEach(usedUp::set);
        }
    }

    private static boolean isUsedUp(StateSpace space, int cell) {
        Predicate<Trade> isDone = trade ->
                trade.action().happensOnce() && space.isMarked(space.start().flags(), trade.mark());
        List<Trade> trades = space.terrain().trades(cell);
        return !trades.isEmpty() && trades.stream().allMatch(isDone);
    }

    /** Returns whether another cell with an icon lies within this many rows and columns. */
    boolean hasIconNear(Position at, int reach) {
        int left = Math.max(1, at.column() - reach);
        int right = Math.min(grid.columns(), at.column() + reach);
        int found = 0;
        for (int row = Math.max(1, at.row() - reach); row <= Math.min(grid.rows(), at.row() + reach); row++) {
            BitSet stretch = iconCells.get(grid.cell(row, left), grid.cell(row, right) + 1);
            found += stretch.cardinality();
        }
        return found > 1;
    }

    private void addIcons(Maze maze, int cell, CellType type) {
        iconCells.set(cell);
        for (Feature feature : maze.cellAt(grid.position(cell)).features()) {
            if (feature.type().equals(type)) {
                icons.computeIfAbsent(cell, unused -> new ArrayList<>()).add(feature);
                kinds.add(feature);
            }
        }
    }
}
