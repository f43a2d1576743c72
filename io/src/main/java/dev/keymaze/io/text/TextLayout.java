package dev.keymaze.io.text;

import dev.keymaze.core.Position;
import dev.keymaze.io.text.TextRows.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * The grids of a text: one bare grid, several parted by blank lines, or any number under size lines.
 *
 * @param isBlocks whether only blank lines part them, which is a guess at what the writer meant
 */
record TextLayout(List<TextGrid> grids, boolean isBlocks) {
    private static final int MOST_GRIDS = 100_000;

    /** Shorter blocks are more likely one grid with blank lines in it. */
    private static final int FEWEST_BLOCK_ROWS = 3;

    /** Finds the grids. If the user {@code isNamed} the format, a line that could be a row or a size is a row. */
    static TextLayout of(TextRows text, boolean isNamed) {
        Row first = text.from(text.source.start());
        if (first == null) {
            throw text.source.error("the map is empty: it has separators but no symbols");
        }
        SizeLine size = SizeLine.at(text.source, first.offset());
        if (size == null) {
            return bare(text, first);
        }
        SizedGrids sized = SizedGrids.measure(text, first, size);
        if (sized.misfit() != null) {
            if (text.isMeaningful(first) || isTopRow(text, first)) {
                return bare(text, first);
            }
            throw sized.misfit();
        } else if (!text.isMeaningful(first) || !isTopRow(text, first)) {
            return new TextLayout(sized.grids(), false);
        } else if (isNamed) {
            return bare(text, first);
        }
        throw text.errorAt(
                first,
                "this line is ambiguous: it is the size of the grid below, but the --legend makes it a row too;"
                        + " if it is the size, delete it or add one more number to it, and if it is a row, give --input-format letters");
    }

    /** Returns whether the whole text is a rectangle as wide as its first line. */
    private static boolean isTopRow(TextRows text, Row first) {
        TextGrid whole = TextGrid.measure(text, first, Integer.MAX_VALUE, false);
        return whole.ragged() == null && whole.columns() <= first.width();
    }

    private static TextLayout bare(TextRows text, Row first) {
        TextGrid top = TextGrid.measure(text, first, Integer.MAX_VALUE, true);
        List<TextGrid> blocks = new ArrayList<>(List.of(top));
        for (Row row = top.next();
                row != null;
                row = blocks.get(blocks.size() - 1).next()) {
            TextGrid block = TextGrid.measure(text, row, Integer.MAX_VALUE, true);
            if (block.rows() == top.rows() && block.rows() >= FEWEST_BLOCK_ROWS) {
                add(block, blocks);
            } else if (text.spaceIsCell) {
                throw text.errorAt(
                        row, "the line above is empty, and a space is a cell: delete the line, or put back its spaces");
            } else {
                return new TextLayout(List.of(TextGrid.measure(text, first, Integer.MAX_VALUE, false)), false);
            }
        }
        if (text.spaceIsCell) {
            blocks.replaceAll(TextLayout::withoutStrayLines);
        }
        return new TextLayout(blocks, blocks.size() > 1);
    }

    /**
     * A blank line with a stray space on it must not be filled out to a row, which would open a way round or across. So a
     * line of spaces above or below a grid is a row only if it is just as wide, and a short one within it is an error.
     */
    private static TextGrid withoutStrayLines(TextGrid grid) {
        TextRows text = grid.text();
        Row top = null;
        Row stray = null;
        int rows = 0;
        int seen = 0;
        for (Row row = grid.first(); row != null && !row.equals(grid.next()); row = text.after(row)) {
            if (!text.isSpaces(row) || row.width() == grid.columns()) {
                if (stray != null) {
                    throw text.errorAt(
                            stray,
                            "this line has only spaces, and a space is a cell: delete the line, or make it a whole row");
                }
                top = top == null ? row : top;
                rows = seen + 1;
            } else if (top != null && row.width() < grid.columns()) {
                stray = row;
            }
            seen += top == null ? 0 : 1;
        }
        return top == null ? grid : TextGrid.measure(text, top, rows, false);
    }

    static void add(TextGrid grid, List<TextGrid> grids) {
        if (grids.size() == MOST_GRIDS) {
            throw grid.errorAt(new Position(1, 1), "the file has more than the limit of 100,000 grids");
        }
        grids.add(grid);
    }
}
