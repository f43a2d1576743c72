package dev.keymaze.io.text;

import com.google.common.collect.Iterables;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Line;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.TextRows.Row;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run of rows in plain text. Measuring finds out whether they make a rectangle, and {@link #checked} insists on it.
 *
 * @param trimmedColumns where a space is a cell, the width without any trailing spaces
 * @param ragged the first row that is not as wide as those above it; where a space is a cell, none is
 * @param next the row after the last
 */
public record TextGrid(
        TextRows text,
        Row first,
        int rows,
        int columns,
        int trimmedColumns,
        @Nullable Row ragged,
        @Nullable Row next) implements SymbolGrid {

    private static final String TITLE_ADVICE =
            "; leave out any title, and any size line that is not the grid's ROWS COLUMNS";

    /** Returns the rectangle of all the rows below a header. */
    public static TextGrid below(Line header, Alphabet alphabet) {
        TextRows text = new TextRows(header.source(), alphabet);
        Row first = text.from(header.end());
        if (first == null) {
            throw header.error("there are no rows below this line");
        }
        return measure(text, first, Integer.MAX_VALUE, false).checked();
    }

    /** Measures at most so many rows, and if {@code endsAtBlank} only those up to a blank line. */
    static TextGrid measure(TextRows text, Row first, int mostRows, boolean endsAtBlank) {
        int rows = 0;
        int shortest = Integer.MAX_VALUE;
        int longestTrimmed = 0;
        Row ragged = null;
        Row row = first;
        do {
            if (text.spaceIsCell) {
                // Editors trim spaces from the ends of lines and people add them, so those decide as little as can be.
                shortest = text.isSpaces(row) ? shortest : Math.min(shortest, row.width());
                longestTrimmed = Math.max(longestTrimmed, text.widthWithoutTrailingSpaces(row));
            } else if (ragged == null && row.width() != first.width()) {
                ragged = row;
            }
            row = text.after(row);
        } while (++rows < mostRows && row != null && !(endsAtBlank && row.followsBlank()));
        int columns = longestTrimmed == 0 ? first.width() : Math.max(shortest, longestTrimmed);
        return new TextGrid(text, first, rows, columns, longestTrimmed, ragged, row);
    }

    boolean hasSize(int rows, int columns) {
        return ragged == null && this.rows == rows && this.columns == columns;
    }

    /** Returns this grid, if it is a rectangle within the size limit. */
    private TextGrid checked() {
        if (ragged != null) {
            boolean mayHaveTitle = !text.isMeaningful(first) || SizeLine.at(source(), first.offset()) != null;
            String advice = adviceOn(ragged) + (mayHaveTitle ? TITLE_ADVICE : "");
            String found = "this row has " + Words.count(ragged.width(), "cell") + ", but the first has " + columns;
            throw text.errorAt(ragged, columns + 1, found + advice);
        }
        source().checkSize(first.offset(), rows, columns);
        return this;
    }

    /** Reads the symbols, once they have proved to be a rectangle within the size limit. */
    public MazeBuilder read(ReadOptions options) {
        return GridReader.read(checked(), text.alphabet, options);
    }

    /** Says what may have given a row an unexpected width. */
    String adviceOn(Row row) {
        return (row.isSplit() || first.isSplit()) && !text.spaceIsCell
                ? "; spaces, tabs, commas and semicolons part the cells, unless a --legend defines them, as {\" \": \"floor\"} does"
                : "";
    }

    @Override
    public MapSource source() {
        return text.source;
    }

    @Override
    public void forEachRow(Consumer<Iterable<String>> reader) {
        Row row = first;
        for (int read = 0; read < rows && row != null; read++) {
            Iterable<String> symbols = text.symbols(row);
            reader.accept(
                    row.width() == columns
                            ? symbols
                            : Iterables.limit(Iterables.concat(symbols, Iterables.cycle(" ")), columns));
            row = text.spaceIsCell ? text.after(row) : text.afterInRectangle(row);
        }
    }

    @Override
    public MapFileException errorAt(Position cell, String reason) {
        Row row = first;
        for (int number = 1; number < cell.row(); number++) {
            row = Objects.requireNonNull(text.after(row));
        }
        return text.errorAt(row, cell.column(), reason);
    }
}
