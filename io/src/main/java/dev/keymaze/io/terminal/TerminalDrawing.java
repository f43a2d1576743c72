package dev.keymaze.io.terminal;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.io.terminal.Symbols.Symbol;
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
    private final Maze maze;
    private final boolean colour;
    private final Symbols symbols;
    private final Trail trail;
    private final StringBuilder text = new StringBuilder();
    private String style = "";

    private TerminalDrawing(Maze maze, List<Position> route, boolean colour) {
        this.maze = maze;
        this.colour = colour;
        this.symbols = new Symbols(maze);
        this.trail = new Trail(maze, route);
    }

    /**
     * Returns the drawing, each line ended by {@code \n}.
     *
     * @param route cells of the maze, or none
     * @param colour whether to use ANSI colours; equal labels, such as a key's and its door's, then match, and each
     *     walker has its own
     */
    public static String of(Maze maze, List<Position> route, boolean colour) {
        TerminalDrawing drawing = new TerminalDrawing(maze, route, colour);
        drawing.drawCells();
        drawing.drawLegend();
        return drawing.text.toString();
    }

    private void drawCells() {
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                drawCell(row, column);
            }
            endLine();
        }
    }

    private void drawCell(int row, int column) {
        Symbol symbol = symbols.at(row, column);
        int walker = trail.walker(row, column);
        int used = symbol.width();
        if (walker == 0 || symbol.role() == Symbols.Role.LANDMARK) {
            append(symbol.text(), walker == 0 ? symbol.style() : symbol.style() + ";7");
        } else {
            append(trail.within(row, column), Symbols.styleOf(walker));
            append(symbol.besideLine(), symbol.style());
            used = 1 + Symbols.widthOf(symbol.besideLine());
        }
        for (; used < symbols.width(); used++) {
            String line = trail.onward(row, column, used == symbols.width() - 1);
            if (line.isEmpty()) {
                append(symbol.role() == Symbols.Role.SOLID ? symbol.text() : " ", symbol.style());
            } else {
                append(line, Symbols.styleOf(walker));
            }
        }
    }

    private void drawLegend() {
        int column = 0;
        for (Symbol symbol : symbols.legend()) {
            int length = symbol.width() + 1 + symbol.meaning().length();
            if (column > 0 && column + length > 78) {
                endLine();
                column = 0;
            }
            append(column == 0 ? "  " : "   ", "");
            append(symbol.text(), symbol.style());
            append(" " + symbol.meaning(), "");
            column += length + 3;
        }
        endLine();
    }

    private void append(String piece, String pieceStyle) {
        if (colour && !piece.isEmpty() && !pieceStyle.equals(style)) {
            style = pieceStyle;
            text.append("\033[0")
                    .append(style.isEmpty() ? "" : ";")
                    .append(style)
                    .append('m');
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
