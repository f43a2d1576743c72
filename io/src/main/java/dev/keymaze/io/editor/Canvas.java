package dev.keymaze.io.editor;

import com.google.common.collect.ImmutableSet;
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

/** A grid that features are piled on. Each cell takes two bytes: the number of its pile, 0 being the empty one. */
final class Canvas {
    private static final int UNSEEN = -1;

    /** Each feature added to a cell makes a new pile with all the others, so a deep one takes quadratic memory. */
    private static final int MOST_FEATURES = 64;

    /** The features of a cell, and the number of the pile that each further feature has been found to make. */
    private record Pile(Set<Feature> features, Map<Feature, Character> next) {}

    private record Claim(Feature feature, Footprint cells) {}

    final CellBox bounds;
    private final Place map;
    private final char[] cells;
    private final BitSet ground = new BitSet();
    private final List<Pile> piles = new ArrayList<>(List.of(new Pile(Set.of(), new HashMap<>())));
    private final Map<Set<Feature>, Character> numbers = new HashMap<>();
    private final Set<Claim> claims = new HashSet<>();
    private int groups;

    Canvas(Place map, CellBox bounds) {
        this.map = map;
        this.bounds = bounds;
        this.cells = new char[(int) bounds.size()];
    }

    void add(Feature feature, long x, long y) {
        int cell = bounds.indexOf(x, y);
        Pile pile = piles.get(cells[cell]);
        Character next = pile.next.get(feature);
        if (next == null) {
            next = numbers.computeIfAbsent(
                    ImmutableSet.<Feature>builder()
                            .addAll(pile.features)
                            .add(feature)
                            .build(),
                    this::newPile);
            pile.next.put(feature, next);
        }
        cells[cell] = next;
    }

    private char newPile(Set<Feature> features) {
        if (piles.size() > Character.MAX_VALUE) {
            throw map.error("the layers combine into more than the limit of 65,535 kinds of cell");
        }
        if (features.size() > MOST_FEATURES) {
            throw map.error("one cell holds more than the limit of " + MOST_FEATURES + " different things");
        }
        piles.add(new Pile(features, new HashMap<>()));
        return (char) (piles.size() - 1);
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
        return piles.stream()
                .flatMap(pile -> pile.features.stream())
                .anyMatch(feature -> feature.type().equals(type));
    }

    MazeBuilder toBuilder() {
        int rows = (int) bounds.rows();
        int[] row = new int[(int) bounds.columns()];
        MazeBuilder builder = Maze.builder(rows, row.length);
        int[] codes = new int[piles.size()];
        Arrays.fill(codes, UNSEEN);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < row.length; x++) {
                char pile = cells[y * row.length + x];
                if (codes[pile] == UNSEEN) {
                    codes[pile] = builder.code(Cell.of(piles.get(pile).features));
                }
                row[x] = codes[pile];
            }
            builder.setRow(y + 1, row);
        }
        return builder;
    }
}
