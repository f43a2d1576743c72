package dev.keymaze.io.editor;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A grid that features are piled on. Each cell takes two bytes: the builder's code for its pile. */
final class Canvas {
    /** Each feature added to a cell makes a new pile with all the others, so a deep one takes quadratic memory. */
    private static final int MOST_FEATURES = 64;

    /** The features of a cell, and the code of the pile that each further feature has been found to make. */
    private record Pile(Cell cell, Map<Feature, Character> next) {}

    private record Claim(Feature feature, Footprint cells) {}

    final CellBox bounds;
    private final Place map;
    private final char[] cells;
    private final BitSet ground = new BitSet();
    private final List<Pile> piles = new ArrayList<>(List.of(new Pile(Cell.FLOOR, new HashMap<>())));
    private final MazeBuilder builder;
    private final Set<Claim> claims = new HashSet<>();
    private int groups;

    Canvas(Place map, CellBox bounds) {
        this.map = map;
        this.bounds = bounds;
        this.cells = new char[(int) bounds.size()];
        this.builder = Maze.builder((int) bounds.rows(), (int) bounds.columns());
    }

    void add(Feature feature, long x, long y) {
        int cell = bounds.indexOf(x, y);
        Pile pile = piles.get(cells[cell]);
        cells[cell] = pile.next.computeIfAbsent(feature, top -> code(pile.cell.and(Cell.of(top))));
    }

    private char code(Cell pile) {
        int code = builder.code(pile);
        if (code > Character.MAX_VALUE) {
            throw map.error("the layers combine into more than the limit of 65,535 kinds of cell");
        } else if (pile.features().size() > MOST_FEATURES) {
            throw map.error("one cell holds more than the limit of " + MOST_FEATURES + " different things");
        } else if (code == piles.size()) {
            piles.add(new Pile(pile, new HashMap<>()));
        }
        return (char) code;
    }

    /** Notes that a tile counts in a cell, which is therefore not {@code empty}. */
    void markGround(long x, long y) {
        ground.set(bounds.indexOf(x, y));
    }

    boolean isEmpty(long x, long y) {
        return !ground.get(bounds.indexOf(x, y));
    }

    /** Returns whether this is the first object to put this feature in this one cell. */
    boolean claim(Feature feature, Footprint cell) {
        return claims.add(new Claim(feature, cell.foot()));
    }

    String newGroup() {
        return "object #" + ++groups;
    }

    boolean has(CellType type) {
        return piles.stream().anyMatch(pile -> pile.cell.has(type));
    }

    MazeBuilder toBuilder() {
        int[] row = new int[(int) bounds.columns()];
        for (int y = 0; y < bounds.rows(); y++) {
            int first = y * row.length;
            Arrays.setAll(row, x -> cells[first + x]);
            builder.setRow(y + 1, row);
        }
        return builder;
    }
}
