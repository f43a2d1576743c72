package dev.keymaze.io.picture;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Ordering;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.Labels.Style;
import dev.keymaze.io.terminal.TerminalText;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    record Symbol(String text, String besideLine, String style, Role role, String meaning) {}

    private static final String MARKS = "'\"*~%&";
    private static final String FAINT = "2";
    private static final String BOLD = "1";

    private static final Symbol FLOOR = new Symbol(".", "", FAINT, Role.GROUND, "");
    private static final Symbol WATCHED = new Symbol("x", "", "2;31", Role.GROUND, "in a guard's sight");
    private static final Symbol BEAT = new Symbol(":", "", "31", Role.GROUND, "on a guard's beat");
    private static final Symbol GLIMPSED = new Symbol(",", "", "2;31", Role.GROUND, "unsafe at some ticks");

    private final Maze maze;
    private final Labels labels;
    private final Patrols patrols;
    private final Map<Cell, Symbol> byCell = new HashMap<>();
    private final Map<String, Symbol> byMeaning = new LinkedHashMap<>();
    private final Multiset<String> texts = HashMultiset.create();

    Symbols(Maze maze) {
        this.maze = maze;
        this.patrols = new Patrols(maze);
        // Only ASCII is sure to be one column wide.
        this.labels = new Labels(maze.keys(), tag -> tag.matches("[!-~]+"));
    }

    Symbol at(int row, int column) {
        Cell cell = maze.cellAt(row, column);
        if (cell.features().isEmpty()) {
            int number = maze.space().grid().cell(row, column);
            Symbol danger = maze.isWatched(row, column)
                    ? WATCHED
                    : patrols.walked.get(number) ? BEAT : patrols.sometimesUnsafe.get(number) ? GLIMPSED : null;
            return danger == null ? FLOOR : byMeaning.computeIfAbsent(danger.meaning, first -> danger);
        } else if (maze.walkers() > 1 && cell.features().containsAll(Cell.START.features())) {
            Style style = Labels.ofWalker(maze.starts().indexOf(new Position(row, column)));
            return byMeaning.computeIfAbsent(
                    Labels.describe(cell.features()) + " (walker " + style.tag() + ")",
                    meaning -> new Symbol("@" + style.tag(), "", style.colour().ansi, Role.LANDMARK, meaning));
        }
        return byCell.computeIfAbsent(
                cell,
                fresh -> byMeaning.computeIfAbsent(Labels.describe(cell.features()), meaning -> choose(cell, meaning)));
    }

    /** Returns each symbol so far that needs explaining, in order of first use, but with the guards' sight and beats last. */
    List<Symbol> legend() {
        return Ordering.from(Comparator.comparing(List.of(WATCHED, BEAT, GLIMPSED)::indexOf))
                .sortedCopy(byMeaning.values());
    }

    private Symbol choose(Cell cell, String meaning) {
        Feature top = Collections.max(cell.features(), Comparator.comparingInt(Symbols::prominence));
        String glyph = TerminalText.safe(top.glyph()).equals(top.glyph()) ? top.glyph() : "?";
        if (top.label().isPresent()) {
            Style style = labels.of(top.label().get());
            return new Symbol(distinct(glyph + style.tag()), "", style.colour().ansi, Role.LANDMARK, meaning);
        } else if (top.type().equals(StandardType.FLOOR)) {
            String cost = String.valueOf(top.arguments().get("cost"));
            String digit = cost.length() == 1 ? cost : "+";
            return new Symbol(glyph + digit, digit, "33", Role.GROUND, meaning);
        } else if (top.type().equals(StandardType.WALL)) {
            return new Symbol(glyph, "", FAINT, Role.SOLID, meaning);
        }
        return new Symbol(distinct(glyph), glyph, BOLD, isEnd(top) ? Role.LANDMARK : Role.GROUND, meaning);
    }

    /** Marks a symbol that other cells have taken, such as the second gate of one switch, while marks last. */
    private String distinct(String text) {
        int earlier = texts.add(text, 1);
        return earlier == 0 ? text : text + MARKS.charAt(Math.min(earlier, MARKS.length()) - 1);
    }

    /** Of the features stacked on a cell, the most prominent is drawn, and the legend lists them all. */
    private static int prominence(Feature feature) {
        if (feature.type().equals(StandardType.FLOOR)) {
            return 0;
        } else if (isEnd(feature)) {
            return 4;
        }
        return feature.type().equals(StandardType.WALL) ? 3 : feature.label().isPresent() ? 2 : 1;
    }

    private static boolean isEnd(Feature feature) {
        return feature.type().equals(StandardType.START) || feature.type().equals(StandardType.EXIT);
    }
}
