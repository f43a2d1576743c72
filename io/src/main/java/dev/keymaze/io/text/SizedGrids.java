package dev.keymaze.io.text;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.TextRows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text taken as judges lay one out: each grid under a size line, perhaps after their count, and perhaps closed by
 * {@code 0 0}.
 *
 * @param misfit why the text is not laid out so, or null if it is
 */
record SizedGrids(List<TextGrid> grids, @Nullable MapFileException misfit) {

    /** Measures a text whose first row is a {@link SizeLine}. One number there is a count, or else a square's size. */
    static SizedGrids measure(TextRows text, Row first, SizeLine line) {
        Row second = text.after(first);
        if (!line.isOneNumber() || second == null || SizeLine.at(text.source, second.offset()) == null) {
            return from(text, first);
        }
        SizedGrids counted = from(text, second);
        if (counted.misfit == null && counted.grids.size() != line.first()) {
            String promise = "this line promises " + Words.count(line.first(), "grid");
            counted = misfit(text, first, promise + ", but the file has " + counted.grids.size());
        }
        SizedGrids uncounted = counted.misfit == null ? counted : from(text, first);
        return uncounted.misfit == null ? uncounted : counted;
    }

    private static SizedGrids from(TextRows text, Row start) {
        List<TextGrid> grids = new ArrayList<>();
        for (Row row = start;
                row != null;
                row = text.skipSpaces(grids.get(grids.size() - 1).next())) {
            SizeLine size = SizeLine.at(text.source, row.offset());
            Row below = text.after(row);
            if (size != null && size.second() == 0 && text.skipSpaces(below) == null && !grids.isEmpty()) {
                break;
            }
            if (size == null || size.first() == 0 || below == null) {
                return misfit(text, row, "only another size line and its rows, or a last line \"0 0\", can stand here");
            }
            TextGrid grid = gridOf(size, text, below);
            if (grid == null) {
                return misfit(text, row, mismatch(size, TextGrid.measure(text, below, size.first(), false)));
            }
            TextLayout.add(grid, grids);
        }
        return new SizedGrids(grids, null);
    }

    /** Returns the grid that a size line describes, as {@code ROWS COLUMNS}, {@code COLUMNS ROWS} or a square's side. */
    private static @Nullable TextGrid gridOf(SizeLine size, TextRows text, Row below) {
        TextGrid usual = TextGrid.measure(text, below, size.first(), false);
        if (usual.hasSize(size.first(), size.second())) {
            return usual;
        }
        if (fitsButForSpaces(size, usual)) {
            boolean isAlsoSquare = size.first() != size.second()
                    && (usual.columns() == size.first() || usual.trimmedColumns() == size.first());
            return isAlsoSquare
                    ? null
                    : new TextGrid(
                            text, below, size.first(), size.second(), usual.trimmedColumns(), null, usual.next());
        }
        // In both other readings the first number is the width, and the height is whichever number the rows stop at.
        TextGrid other = TextGrid.measure(text, below, Math.min(size.first(), size.second()), false);
        if (goesOn(other)) {
            other = TextGrid.measure(text, below, Math.max(size.first(), size.second()), false);
        }
        return other.hasSize(size.first(), size.first()) || other.hasSize(size.second(), size.first()) ? other : null;
    }

    /** Editors trim spaces from the ends of lines, and people add them. */
    private static boolean fitsButForSpaces(SizeLine size, TextGrid grid) {
        return grid.text().spaceIsCell
                && grid.rows() == size.first()
                && grid.trimmedColumns() <= size.second()
                && !goesOn(grid);
    }

    /** Returns whether the line after a grid is one more row. A line of numbers is, only if it is just like the rows. */
    private static boolean goesOn(TextGrid grid) {
        Row next = grid.text().skipSpaces(grid.next());
        return next != null
                && (SizeLine.at(grid.source(), next.offset()) == null
                        || (next.width() == grid.columns()
                                && next.isSplit() == grid.first().isSplit()
                                && grid.text().isMeaningful(next)));
    }

    private static String mismatch(SizeLine size, TextGrid grid) {
        if (fitsButForSpaces(size, grid)) {
            return "this line may give ROWS COLUMNS or a square's side, since trailing spaces may have been lost or added;"
                    + " write each row at its full width, or leave only the side on this line";
        }
        Row odd = Objects.requireNonNullElse(grid.ragged(), grid.first());
        String found = grid.ragged() != null
                ? "one row has " + Words.count(grid.columns(), "cell") + " and another " + odd.width()
                : "what follows is " + Words.count(grid.rows(), "row") + " of " + Words.count(grid.columns(), "cell");
        return (long) size.first() * size.second() > Maze.MAX_CELLS
                ? "this size is over the limit of 16,777,216 cells (4096 x 4096)"
                : "this line promises " + Words.count(size.first(), "row") + " of " + Words.count(size.second(), "cell")
                        + ", but " + found + grid.adviceOn(odd);
    }

    private static SizedGrids misfit(TextRows text, Row row, String reason) {
        return new SizedGrids(List.of(), text.errorAt(row, reason));
    }
}
