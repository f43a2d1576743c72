package dev.keymaze.io.tiled;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A grid that layers are piled on. Each cell takes two bytes: the number of its pile, 0 being the empty one. */
final class Canvas {
    private static final int UNSEEN = -1;

    /** Each thing added to a cell makes a new pile with all the others, so a deep one takes quadratic memory. */
    private static final int MOST_FEATURES = 64;

    final CellBox bounds;
    private final TiledElement map;
    private final int columns;
    private final char[] cells;
    private final BitSet ground = new BitSet();
    private final List<Set<Feature>> piles = new ArrayList<>(List.of(Set.of()));
    private final Map<Set<Feature>, Character> numbers = new HashMap<>();

    Canvas(TiledElement map, CellBox bounds) {
        this.map = map;
        this.bounds = bounds;
        this.columns = (int) bounds.columns();
        this.cells = new char[(int) bounds.size()];
    }

    /** Returns what adds these features to a cell, if it is on the map. It works out each new pile once. */
    CellBox.Sink brush(List<Feature> features) {
        if (features.isEmpty()) {
            return (x, y) -> {};
        }
        Map<Character, Character> above = new HashMap<>();
        return (x, y) -> {
            if (bounds.contains(x, y)) {
                int cell = indexOf(x, y);
                Character pile = above.get(cells[cell]);
                if (pile == null) {
                    pile = numbers.computeIfAbsent(
                            ImmutableSet.copyOf(Iterables.concat(piles.get(cells[cell]), features)), this::add);
                    above.put(cells[cell], pile);
                }
                cells[cell] = pile;
            }
        };
    }

    /** Notes that a cell, if it is on the map, is not empty. */
    void markGround(long x, long y) {
        if (bounds.contains(x, y)) {
            ground.set(indexOf(x, y));
        }
    }

    void paintEmptyCells(List<Feature> features) {
        if (!features.isEmpty()) {
            CellBox.Sink brush = brush(features);
            bounds.forEach((x, y) -> {
                if (!ground.get(indexOf(x, y))) {
                    brush.accept(x, y);
                }
            });
        }
    }

    boolean has(CellType type) {
        return piles.stream()
                .flatMap(Set::stream)
                .anyMatch(feature -> feature.type().equals(type));
    }

    private int indexOf(long x, long y) {
        return (int) (y - bounds.top()) * columns + (int) (x - bounds.left());
    }

    private char add(Set<Feature> pile) {
        if (piles.size() > Character.MAX_VALUE) {
            throw map.error("the layers combine into more than the limit of 65,535 kinds of cell");
        }
        if (pile.size() > MOST_FEATURES) {
            throw map.error("one cell holds more than the limit of " + MOST_FEATURES + " different things");
        }
        piles.add(pile);
        return (char) (piles.size() - 1);
    }

    MazeBuilder toBuilder() {
        int rows = (int) bounds.rows();
        MazeBuilder builder = Maze.builder(rows, columns);
        int[] codes = new int[piles.size()];
        Arrays.fill(codes, UNSEEN);
        int[] row = new int[columns];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                char pile = cells[y * columns + x];
                if (codes[pile] == UNSEEN) {
                    codes[pile] = builder.code(Cell.of(piles.get(pile)));
                }
                row[x] = codes[pile];
            }
            builder.setRow(y + 1, row);
        }
        return builder;
    }
}
