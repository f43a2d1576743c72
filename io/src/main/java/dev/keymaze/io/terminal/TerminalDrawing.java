package dev.keymaze.io.terminal;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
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
    /** Indexed by a bit for each side that the route crosses, in the order of {@link Direction}. */
    private static final String LINES = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

    private static final int ON_ROUTE = 1 << 4;
    private static final String ROUTE_STYLE = "1;32";

    private final Maze maze;
    private final boolean colour;
    private final Symbols symbols;
    private final byte[] sides;
    private final StringBuilder text = new StringBuilder();
    private String style = "";

    private TerminalDrawing(Maze maze, boolean colour) {
        this.maze = maze;
        this.colour = colour;
        this.symbols = new Symbols(maze);
        this.sides = new byte[maze.rows() * maze.columns()];
    }

    /**
     * Returns the drawing, each line ended by {@code \n}.
     *
     * @param route cells of the maze, or none
     * @param colour whether to use ANSI colours; equal labels, such as a key's and its door's, then match
     */
    public static String of(Maze maze, List<Position> route, boolean colour) {
        TerminalDrawing drawing = new TerminalDrawing(maze, colour);
        drawing.trace(route);
        drawing.drawCells();
        drawing.drawLegend();
        return drawing.text.toString();
    }

    private void trace(List<Position> route) {
        Position from = null;
        for (Position to : route) {
            sides[index(to)] |= ON_ROUTE;
            if (from != null) {
                link(from, to);
                link(to, from);
            }
            from = to;
        }
    }

    private void link(Position from, Position to) {
        for (Direction direction : Direction.values()) {
            if (from.step(direction).equals(to)) {
                sides[index(from)] |= bit(direction);
            }
        }
    }

    private static byte bit(Direction side) {
        return switch (side) {
            case UP -> 1;
            case DOWN -> 2;
            case LEFT -> 4;
            case RIGHT -> 8;
        };
    }

    private int index(Position position) {
        return position.y() * maze.columns() + position.x();
    }

    private void drawCells() {
        int index = 0;
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                drawCell(symbols.at(row, column), sides[index++]);
            }
            endLine();
        }
    }

    private void drawCell(Symbol symbol, int crossed) {
        boolean onRoute = crossed != 0;
        int used = symbol.width();
        if (!onRoute || symbol.role() == Symbols.Role.LANDMARK) {
            append(symbol.text(), onRoute ? symbol.style() + ";7" : symbol.style());
        } else {
            append(String.valueOf(LINES.charAt(crossed & ~ON_ROUTE)), ROUTE_STYLE);
            append(symbol.besideLine(), symbol.style());
            used = 1 + Symbols.widthOf(symbol.besideLine());
        }
        for (; used < symbols.width(); used++) {
            if ((crossed & bit(Direction.RIGHT)) != 0) {
                append("─", ROUTE_STYLE);
            } else {
                append(symbol.role() == Symbols.Role.SOLID ? symbol.text() : " ", symbol.style());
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
