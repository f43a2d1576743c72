package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Grids as judges lay them out: each under a line {@code ROWS COLUMNS}, perhaps after their count, and perhaps closed
 * by {@code 0 0}.
 */
final class SizedGrids {
    private static final int MOST_GRIDS = 100_000;

    private final MapSource source;
    private final Alphabet alphabet;
    private final RowCursor cursor;
    private final List<TextGrid> grids = new ArrayList<>();

    private SizedGrids(MapSource source, Alphabet alphabet) {
        this.source = source;
        this.alphabet = alphabet;
        this.cursor = new RowCursor(source, alphabet, source.start());
    }

    /** Returns the offset after the first size line, if the text opens with one, or with a count and one. */
    static OptionalInt firstGrid(MapSource source) {
        NumberLine line = NumberLine.at(source, Numbers.skipSeparators(source, source.start()));
        if (line != null && line.isCount()) {
            line = NumberLine.at(source, Numbers.skipSeparators(source, source.lineEnd(line.offset())));
        }
        return line != null && line.isSize() ? OptionalInt.of(source.lineEnd(line.offset())) : OptionalInt.empty();
    }

    /** Measures the grids of a text that has a {@link #firstGrid}, and refuses it unless each matches its size. */
    static List<TextGrid> measure(MapSource source, Alphabet alphabet) {
        return new SizedGrids(source, alphabet).measureAll();
    }

    private List<TextGrid> measureAll() {
        NumberLine count = null;
        while (cursor.nextRow()) {
            NumberLine line = NumberLine.at(source, cursor.rowStart());
            if (line != null && line.isSize()) {
                grids.add(measureBelow(line));
            } else if (line != null && line.isCount() && count == null && grids.isEmpty()) {
                count = line;
            } else if (line == null || !line.isClosing() || cursor.nextRow()) {
                throw source.errorAt(
                        cursor.rowStart(),
                        "the rows that the size line promises have ended, so only another size line \"ROWS COLUMNS\""
                                + " or a last line \"0 0\" can follow");
            }
        }
        if (count != null && count.first() != grids.size()) {
            throw source.errorAt(
                    count.offset(),
                    "this line promises " + Words.count(count.first(), "grid") + ", but the file has " + grids.size());
        }
        return grids;
    }

    private TextGrid measureBelow(NumberLine size) {
        if (grids.size() == MOST_GRIDS) {
            throw source.errorAt(size.offset(), "the file has more than the limit of 100,000 grids");
        }
        source.checkSize(size.offset(), size.first(), size.second());
        TextGrid grid = new TextGrid(source, alphabet, cursor.nextLine(), size.first(), size.second(), false);
        for (int rows = 0; rows < grid.rows(); rows++) {
            if (!cursor.nextRow()) {
                throw source.errorAt(size.offset(), promise(grid) + "the file ends after " + Words.count(rows, "row"));
            }
            int cells = cursor.countCells();
            if (cells != grid.columns()) {
                throw source.errorAt(
                        cursor.rowStart(),
                        promise(grid) + "this row has " + Words.count(cells, "cell")
                                + (cells == grid.rows() ? "; the number of rows must come first" : "")
                                + TextGrid.causeOfRaggedness(alphabet, cursor.isSplit(), false));
            }
        }
        return grid;
    }

    private static String promise(TextGrid grid) {
        return "the size line promises " + Words.count(grid.rows(), "row") + " of "
                + Words.count(grid.columns(), "cell") + ", but ";
    }
}
