package dev.keymaze.lab.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/**
 * A few cells on which some classic mistake gives the wrong answer, in the symbols of the {@code letters} format. They
 * are entered at the top left and left at the bottom right. Where that corner is plain floor, open ground leads to it
 * or from it; otherwise it is the map's own start or exit.
 *
 * @param mistake what follows "This test catches"
 */
record Trap(String mistake, List<String> rows) {
    private static final int WALL_PERCENT = 20;

    /** A seed picks one by its place, so their order must not change. */
    static final List<Trap> ALL = read();

    /** In the file a trap is a line that names its mistake, and then its rows. A blank line separates it from the next. */
    private static List<Trap> read() {
        try {
            return Splitter.onPattern("\\n\\r?\\n")
                    .splitToStream(Resources.toString(Resources.getResource(Trap.class, "traps.txt"), UTF_8))
                    .map(block -> block.lines().toList())
                    .map(lines -> new Trap(lines.get(0), lines.subList(1, lines.size())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Draws it somewhere on a map of at most this size, or returns nothing if there is no room or too few keys. */
    Optional<DraftMap> draw(int mostSize, int keys, Dice dice) {
        String symbols = String.join("", rows);
        int height = rows.size();
        int width = rows.get(0).length();
        int above = symbols.startsWith(".") ? 1 : 0;
        int below = symbols.endsWith(".") ? 1 : 0;
        int least = Math.max(width, above + height + below);
        if (least > mostSize || symbols.chars().anyMatch(symbol -> rank((char) symbol) >= keys)) {
            return Optional.empty();
        }
        int size = above + below == 0 ? least : dice.between(least, mostSize);
        int top = above == 0 ? 0 : dice.between(below == 0 ? size - height : 1, size - height - below);
        int left = above == 0 ? 0 : dice.between(below == 0 ? size - width : 0, size - width);
        DraftMap draft = new DraftMap(size, keys, dice);
        for (int cell = 0; cell < draft.cells(); cell++) {
            // A band of wall across the whole map leaves no way round.
            boolean inBand = cell / size >= top - 1 && cell / size <= top + height;
            draft.set(cell, inBand || dice.chance(WALL_PERCENT) ? DraftMap.WALL : DraftMap.FLOOR);
        }

        for (int cell = 0; cell < height * width; cell++) {
            draft.set((top + cell / width) * size + left + cell % width, mark(symbols.charAt(cell)));
        }
        if (above > 0) {
            draft.clearStairs(0, (top - 1) * size + left);
        }
        if (below > 0) {
            draft.clearStairs((top + height) * size + left + width - 1, draft.cells() - 1);
        }
        return Optional.of(draft);
    }

    private static int mark(char symbol) {
        return switch (symbol) {
            case '#' -> DraftMap.WALL;
            case '!' -> DraftMap.GUARD;
            case '.', '@', '$' -> DraftMap.FLOOR;
            default -> Ascii.isLowerCase(symbol) ? DraftMap.key(rank(symbol)) : DraftMap.door(rank(symbol));
        };
    }

    /** Negative for a symbol that is no letter. */
    private static int rank(char symbol) {
        return Ascii.toLowerCase(symbol) - 'a';
    }
}
