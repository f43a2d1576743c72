package dev.keymaze.io.picture;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.io.picture.Symbols.Symbol;
import dev.keymaze.io.terminal.TerminalText;
import java.util.List;

/**
 * Draws a maze and a route as lines of text, with a legend below.
 *
 * <pre>
 * &#64;─────┐ ##
 * ####. ka##
 * </pre>
 */
public final class TerminalDrawing {
    /** The route's line in a cell, indexed by a bit for each straight heading on which it leaves. */
    private static final String LINES = "•╵╷│╴┘┐┤╶└┌├─┴┬┼";

    private static final String LONE_WALKER = "1;32";
    private static final int LEGEND_WIDTH = 78;

    private final Maze maze;
    private final boolean colour;
    private final Symbols symbols;

    /** For each cell, a bit for each heading on which the route's line leaves it. */
    private final byte[] headings;

    /** For each cell, the walker who crossed it last, counted from 1, or 0 if none did. */
    private final short[] walkers;

    /** How many ticks the walker waits in each cell where it does. */
    private final Multiset<Integer> waits = LinkedHashMultiset.create();

    private final StringBuilder text = new StringBuilder();
    private String style = "";

    private TerminalDrawing(Maze maze, Timeline timeline, boolean colour) {
        this.maze = maze;
        this.colour = colour;
        this.symbols = new Symbols(maze);
        this.headings = new byte[maze.space().grid().size()];
        this.walkers = new short[headings.length];
        timeline.waits.forEach((step, ticks) -> waits.add(timeline.cell(step), ticks));
        for (Timeline.Stretch stretch : timeline.stretches) {
            for (int step = stretch.from(); step <= stretch.to(); step++) {
                walkers[timeline.cell(step)] = (short) (stretch.walker() + 1);

                int heading = timeline.heading(step);
                if (heading != Timeline.NO_HEADING) {
                    headings[timeline.cell(step - 1)] |= (byte) (1 << heading);
                    headings[timeline.cell(step)] |= (byte) (1 << Timeline.opposite(heading));
                }
            }
        }
    }

    /**
     * Returns the drawing, each line ended by {@code \n}.
     *
     * @param route a legal route, or no cells
     * @param colour whether to use ANSI colours; equal labels, such as a key's and its door's, then match, and each
     *     walker has its own
     */
    public static String of(Maze maze, List<Position> route, boolean colour) {
        TerminalDrawing drawing = new TerminalDrawing(maze, new Timeline(maze, route), colour);
        drawing.drawCells();
        drawing.drawLegend();
        return drawing.text.toString();
    }

    private void drawCells() {
        // A diagonal is drawn after its cell's symbol, and is the only sign of that step.
        int gap = maze.moves() == Neighbourhood.FOUR ? 0 : 1;
        int width = 2;
        ListMultimap<Integer, Part> parts = Multimaps.index(maze.atlas().parts(), Part::row);
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                width = Math.max(width, Labels.length(symbols.at(row, column).text()) + gap);
            }
        }
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                drawCell(maze.space().grid().cell(row, column), symbols.at(row, column), width);
            }
            for (Part part : parts.get(row)) {
                append("  ← " + TerminalText.safe(part.name()) + " from column " + part.column(), "");
            }
            endLine();
        }
    }

    private void drawCell(int cell, Symbol symbol, int width) {
        boolean isCrossed = walkers[cell] > 0;
        String lineStyle = isCrossed && maze.walkers() > 1
                ? Labels.ofWalker(walkers[cell] - 1).colour().ansi
                : LONE_WALKER;
        int used = Labels.length(symbol.text());
        if (isCrossed && symbol.role() != Symbols.Role.LANDMARK) {
            append(String.valueOf(LINES.charAt(headings[cell] & (LINES.length() - 1))), lineStyle);
            append(symbol.besideLine(), symbol.style());
            used = 1 + Labels.length(symbol.besideLine());
        } else {
            append(symbol.text(), isCrossed ? symbol.style() + ";7" : symbol.style());
        }
        if (used < width && waits.contains(cell)) {
            append("w", lineStyle);
            used++;
        }
        for (; used < width; used++) {
            String line = lineToTheRight(cell, used == width - 1);
            String filler = symbol.role() == Symbols.Role.SOLID ? symbol.text() : " ";
            append(line.isEmpty() ? filler : line, line.isEmpty() ? symbol.style() : lineStyle);
        }
    }

    /** Returns the line from a cell to the next column, or nothing. A diagonal can stand only next to that column. */
    private String lineToTheRight(int cell, boolean nextToIt) {
        boolean up = nextToIt && leavesRight(cell, -1);
        if (nextToIt && leavesRight(cell, 1)) {
            return up ? "<" : "╲";
        }
        return up ? "╱" : leavesRight(cell, 0) ? "─" : "";
    }

    private boolean leavesRight(int cell, int rowsDown) {
        return (headings[cell] & (1 << Neighbourhood.heading(rowsDown, 1))) != 0;
    }

    private void drawLegend() {
        int column = 0;
        for (Symbol symbol : symbols.legend()) {
            String meaning = " " + TerminalText.safe(symbol.meaning());
            int length = Labels.length(symbol.text() + meaning);
            if (column > 0 && column + length > LEGEND_WIDTH) {
                endLine();
                column = 0;
            }
            append(column == 0 ? "  " : "   ", "");
            append(symbol.text(), symbol.style());
            append(meaning, "");
            column += length + 3;
        }
        endLine();
        if (!waits.isEmpty()) {
            Grid grid = maze.space().grid();
            var rests =
                    Iterables.transform(waits.elementSet(), cell -> waits.count(cell) + " at " + grid.describe(cell));
            append("  w waits: " + TerminalText.safe(String.join(", ", rests)), "");
            endLine();
        }
    }

    private void append(String piece, String pieceStyle) {
        if (colour && !piece.isEmpty() && !pieceStyle.equals(style)) {
            style = pieceStyle;
            text.append(style.isEmpty() ? "\033[0m" : "\033[0;" + style + "m");
        }
        text.append(piece);
    }

    private void endLine() {
        while (text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        append("\n", "");
    }
}
