package dev.keymaze.io.text;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import java.util.List;

/** Decides whether a text is one bare grid, or grids under size lines. */
final class TextLayout {
    private TextLayout() {}

    /**
     * Returns one grid or more.
     *
     * @param isNamed whether the user named the format, so that a line that could be a row is one
     */
    static List<TextGrid> grids(MapSource source, Alphabet alphabet, boolean isNamed) {
        if (SizedGrids.firstGrid(source).isEmpty()) {
            return List.of(bare(source, alphabet));
        }
        boolean mayBeRow = TextGrid.opensWithRow(source, alphabet, source.start());
        List<TextGrid> sized;
        try {
            sized = SizedGrids.measure(source, alphabet);
        } catch (MapFileException mismatch) {
            if (mayBeRow || isRectangle(source, alphabet)) {
                return List.of(TextGrid.measure(source, alphabet, source.start()));
            }
            throw mismatch;
        }
        if (!mayBeRow || !isRectangle(source, alphabet)) {
            return sized;
        }
        if (isNamed) {
            return List.of(bare(source, alphabet));
        }
        throw source.errorAt(
                source.skipSpace(source.start()),
                "this line is ambiguous: it is the size of the grid below, but the --legend makes it a row too; if it"
                        + " is the size, delete it or add one more number to it, and if it is a row, give"
                        + " --input-format letters");
    }

    private static TextGrid bare(MapSource source, Alphabet alphabet) {
        try {
            return TextGrid.measure(source, alphabet, source.start());
        } catch (MapFileException ragged) {
            // If the spaces are cells, what the text lacks is a meaning for them, and the reader will say so.
            Alphabet spaced = new Alphabet(symbol -> symbol == ' ' ? Cell.FLOOR : null, "");
            if (!alphabet.defines(" ") && isRectangle(source, spaced)) {
                TextGrid grid = TextGrid.measure(source, spaced, source.start());
                new GridReader(grid, alphabet).read();
            }
            throw ragged;
        }
    }

    private static boolean isRectangle(MapSource source, Alphabet alphabet) {
        try {
            TextGrid.measure(source, alphabet, source.start());
            return true;
        } catch (MapFileException ragged) {
            return false;
        }
    }
}
