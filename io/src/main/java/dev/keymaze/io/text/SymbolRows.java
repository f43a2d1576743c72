package dev.keymaze.io.text;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Words;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Rows of one-byte symbols, a row a line, that run to the end of a text. Blank lines and indents mean nothing. */
public final class SymbolRows {
    private static final int UNSEEN = -1;

    /**
     * The symbols of a format.
     *
     * @param cells gives null for a byte that is no symbol
     * @param advice follows "… is not a symbol of"
     */
    public record Alphabet(IntFunction<@Nullable Cell> cells, String advice) {}

    private final MapSource source;
    private final int first;
    private final int width;

    /** Takes the rows from an offset on, each as wide as the first. */
    public SymbolRows(MapSource source, int from) {
        this.source = source;
        this.first = source.skipSpace(from);
        this.width = source.trimEnd(first, source.lineEnd(first)) - first;
    }

    public int width() {
        return width;
    }

    /** Counts the rows by leaping from each to the next. That is right if {@link #read} finds no fault. */
    public int count() {
        int rows = 0;
        for (int at = first; at < source.end(); at = nextRow(at)) {
            rows++;
        }
        return rows;
    }

    public int offsetOf(Position cell) {
        int at = first;
        for (int row = 1; row < cell.row(); row++) {
            at = nextRow(at);
        }
        return at + cell.x();
    }

    public MazeBuilder read(Alphabet alphabet) {
        int rows = count();
        source.checkSize(first, rows, width);
        MazeBuilder builder = Maze.builder(rows, width);
        int[] codeOf = new int[256];
        Arrays.fill(codeOf, UNSEEN);
        int[] codes = new int[width];
        for (int row = 1, at = first; row <= rows; row++, at = nextRow(at)) {
            if (!endsLine(at + width)) {
                throw fault(at, alphabet);
            }
            if (!translate(at, codeOf, codes)) {
                learn(at, codeOf, codes, alphabet, builder);
            }
            builder.setRow(row, codes);
        }
        return builder;
    }

    /** Looks up a row with no branch for each cell, and returns whether every symbol had been seen before. */
    private boolean translate(int at, int[] codeOf, int[] codes) {
        int all = 0;
        for (int i = 0; i < codes.length; i++) {
            int code = codeOf[source.byteAt(at + i) & 0xFF];
            codes[i] = code;
            all |= code;
        }
        return all != UNSEEN;
    }

    private void learn(int at, int[] codeOf, int[] codes, Alphabet alphabet, MazeBuilder builder) {
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] == UNSEEN) {
                int symbol = source.byteAt(at + i) & 0xFF;
                Cell cell = alphabet.cells().apply(symbol);
                if (cell == null) {
                    throw fault(at, alphabet);
                }
                codeOf[symbol] = builder.code(cell);
                codes[i] = codeOf[symbol];
            }
        }
    }

    private int nextRow(int at) {
        return source.skipSpace(at + width);
    }

    private boolean endsLine(int at) {
        return at <= source.end() && (source.byteAt(at) == '\n' || source.skipSpace(at) >= source.lineEnd(at));
    }

    /** Says what is wrong with a row: a symbol if one is, or else its length. */
    private MapFileException fault(int row, Alphabet alphabet) {
        int end = source.trimEnd(row, source.lineEnd(row));
        for (int at = row; at < end; at++) {
            if (alphabet.cells().apply(source.byteAt(at) & 0xFF) == null) {
                String symbol = Words.quoted(source.text(at, source.next(at)));
                boolean separates = " \t,;".indexOf(source.byteAt(at)) >= 0;
                String hint = separates ? "; leave out any title, and anything between the cells of a row" : "";
                return source.errorAt(at, symbol + " is not a symbol of " + alphabet.advice() + hint);
            }
        }
        return source.errorAt(
                Math.min(end, row + width),
                "this row has " + Words.count(end - row, "cell") + ", but the first has " + width);
    }
}
