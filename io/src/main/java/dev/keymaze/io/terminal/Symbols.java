package dev.keymaze.io.terminal;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Chooses what stands for each cell of one maze: a feature's glyph, then a short tag for its label if it has one. */
final class Symbols {
    /** What a symbol does when the route crosses it, or its cell is wider than it. */
    enum Role {
        /** Gives way to the route's line. */
        GROUND,
        /** Is shown whole. */
        LANDMARK,
        /** Is repeated to fill the cell. */
        SOLID
    }

    /**
     * How a cell looks.
     *
     * @param besideLine what is left of the text when the route's line takes the first column
     * @param style ANSI attributes
     */
    record Symbol(String text, String besideLine, String style, Role role, String meaning) {
        int width() {
            return widthOf(text);
        }
    }

    private static final String MARKS = "'\"*~%&";
    private static final String FAINT = "2";
    private static final String BOLD = "1";

    /** From the 256-colour cube: mid tones that show on light and dark, and none like the route's green. */
    private static final int[] COLOURS = {33, 208, 170, 37, 178, 99, 203, 130, 67, 162};

    /** Green first, and then the terminal's own magenta, cyan, yellow, blue and red. */
    private static final String[] WALKERS = {"1;32", "1;35", "1;36", "1;33", "1;34", "1;31"};

    private static final Symbol FLOOR = new Symbol(".", "", FAINT, Role.GROUND, "");
    private static final Symbol WATCHED = new Symbol("x", "", "2;31", Role.GROUND, "in a guard's sight");

    private final Maze maze;
    private final Map<Cell, Symbol> byCell = new HashMap<>();
    private final Map<String, Symbol> byMeaning = new LinkedHashMap<>();
    private final Map<String, Tag> tags = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private boolean anyWatched;
    private int width = 2;

    private record Tag(String text, String style) {}

    Symbols(Maze maze) {
        this.maze = maze;
        // A diagonal is drawn after its cell's symbol, and is the only sign of that step.
        int gap = maze.moves() == Neighbourhood.FOUR ? 0 : 1;
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                width = Math.max(width, at(row, column).width() + gap);
            }
        }
    }

    /** Returns how many columns each cell takes. */
    int width() {
        return width;
    }

    Symbol at(int row, int column) {
        Cell cell = maze.cellAt(row, column);
        if (maze.walkers() > 1
                && cell.features().stream().anyMatch(feature -> feature.type().equals(StandardType.START))) {
            int walker = maze.starts().indexOf(new Position(row, column)) + 1;
            return byMeaning.computeIfAbsent(
                    meaning(cell) + " (walker " + walker + ")",
                    meaning -> new Symbol("@" + walker, "", styleOf(walker), Role.LANDMARK, meaning));
        }
        if (!cell.features().isEmpty()) {
            return byCell.computeIfAbsent(
                    cell, fresh -> byMeaning.computeIfAbsent(meaning(fresh), meaning -> choose(fresh, meaning)));
        }
        boolean watched = maze.isWatched(row, column);
        anyWatched |= watched;
        return watched ? WATCHED : FLOOR;
    }

    /** Returns each symbol that needs explaining, in order of first use. */
    List<Symbol> legend() {
        List<Symbol> legend = new ArrayList<>(byMeaning.values());
        if (anyWatched) {
            legend.add(WATCHED);
        }
        return legend;
    }

    /** Returns the style of a walker's line. They count from 1. */
    static String styleOf(int walker) {
        return WALKERS[(walker - 1) % WALKERS.length];
    }

    static int widthOf(String text) {
        return text.codePointCount(0, text.length());
    }

    private Symbol choose(Cell cell, String meaning) {
        Feature top = cell.features().stream()
                .max(Comparator.comparingInt(Symbols::prominence))
                .orElseThrow();
        String glyph = TerminalText.safe(top.glyph()).equals(top.glyph()) ? top.glyph() : "?";
        Optional<String> label = top.label();
        if (label.isPresent()) {
            Tag tag = tags.computeIfAbsent(label.get(), this::newTag);
            return new Symbol(distinct(glyph + tag.text()), "", tag.style(), Role.LANDMARK, meaning);
        }
        if (top.type().equals(StandardType.FLOOR)) {
            String cost = String.valueOf(top.arguments().get("cost"));
            String digit = cost.length() == 1 ? cost : "+";
            return new Symbol(glyph + digit, digit, "33", Role.GROUND, meaning);
        }
        if (top.type().equals(StandardType.WALL)) {
            return new Symbol(glyph, "", FAINT, Role.SOLID, meaning);
        }
        String text = distinct(glyph);
        return new Symbol(text, glyph, BOLD, isEnd(top) ? Role.LANDMARK : Role.GROUND, meaning);
    }

    /** Marks a symbol that other cells have taken, such as the second gate of one switch, while marks last. */
    private String distinct(String text) {
        int earlier = uses.merge(text, 1, Integer::sum) - 1;
        return earlier == 0 ? text : text + MARKS.charAt(Math.min(earlier, MARKS.length()) - 1);
    }

    /** Of the features stacked on a cell, the most prominent is drawn, and the legend lists them all. */
    private static int prominence(Feature feature) {
        if (feature.type().equals(StandardType.FLOOR)) {
            return 0;
        }
        if (isEnd(feature)) {
            return 4;
        }
        return feature.type().equals(StandardType.WALL) ? 3 : feature.label().isPresent() ? 2 : 1;
    }

    private static boolean isEnd(Feature feature) {
        return feature.type().equals(StandardType.START) || feature.type().equals(StandardType.EXIT);
    }

    /** A tag is ASCII, since nothing else is sure to be one column wide, and no two labels share one. */
    private Tag newTag(String label) {
        String tag = label.matches("[0-9]{2}") ? label : label.substring(0, 1);
        for (int number = tags.size(); !tag.matches("[!-~]+") || !taken.add(tag); number++) {
            tag = Integer.toString(number, Character.MAX_RADIX);
        }
        return new Tag(tag, "1;38;5;" + COLOURS[tags.size() % COLOURS.length]);
    }

    /** Leaves out groups, of which a level may have thousands that look and act alike. */
    private static String meaning(Cell cell) {
        StringJoiner features = new StringJoiner(" + ");
        for (Feature feature : cell.features()) {
            StringJoiner words = new StringJoiner(" ").add(feature.type().name());
            feature.arguments().forEach((name, value) -> {
                if (!name.equals("group")) {
                    words.add((value instanceof String ? "" : name + "=") + value);
                }
            });
            features.add(words.toString());
        }
        return TerminalText.safe(features.toString());
    }
}
