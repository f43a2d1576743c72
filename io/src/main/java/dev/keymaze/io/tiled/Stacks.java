package dev.keymaze.io.tiled;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A grid that layers are piled on. Each cell takes two bytes: the number of its stack, 0 being the empty one. */
final class Stacks {
    private static final int UNSEEN = -1;

    private final TiledElement map;
    private final int rows;
    private final int columns;
    private final char[] cells;
    private final List<Set<Feature>> stacks = new ArrayList<>(List.of(Set.of()));
    private final Map<Set<Feature>, Character> numbers = new HashMap<>();

    Stacks(TiledElement map, int rows, int columns) {
        this.map = map;
        this.rows = rows;
        this.columns = columns;
        this.cells = new char[rows * columns];
    }

    /** Adds the same features to many cells, working out each new stack once. */
    final class Brush {
        private final List<Feature> features;
        private final Map<Character, Character> above = new HashMap<>();

        Brush(List<Feature> features) {
            this.features = features;
        }

        void paint(int cell) {
            if (!features.isEmpty()) {
                Character stack = above.get(cells[cell]);
                cells[cell] = stack != null ? stack : pile(cells[cell]);
            }
        }

        private char pile(char below) {
            Set<Feature> stack = new LinkedHashSet<>(stacks.get(below));
            stack.addAll(features);
            char number = numbers.computeIfAbsent(stack, Stacks.this::add);
            above.put(below, number);
            return number;
        }
    }

    private char add(Set<Feature> stack) {
        if (stacks.size() > Character.MAX_VALUE) {
            throw map.error("the layers combine into more than the limit of 65,535 kinds of cell");
        }
        stacks.add(stack);
        return (char) (stacks.size() - 1);
    }

    MazeBuilder toBuilder() {
        MazeBuilder builder = Maze.builder(rows, columns);
        int[] codes = new int[stacks.size()];
        Arrays.fill(codes, UNSEEN);
        int[] row = new int[columns];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                char stack = cells[y * columns + x];
                if (codes[stack] == UNSEEN) {
                    codes[stack] = builder.code(Cell.of(stacks.get(stack)));
                }
                row[x] = codes[stack];
            }
            builder.setRow(y + 1, row);
        }
        return builder;
    }
}
