package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.Alphabet;
import dev.keymaze.io.text.GridReader;
import dev.keymaze.io.text.TextGrid;
import org.jspecify.annotations.Nullable;

/** A {@code .map} file: the lines {@code type octile}, {@code height H}, {@code width W} and {@code map}, then the rows. */
final class OctileMap {
    private static final int LONGEST_LINE = 100;
    private static final Alphabet ALPHABET =
            new Alphabet(OctileMap::cell, "the movingai format (. G S floor; @ O T W wall)");

    private final ReadOptions options;
    private boolean isOctile;
    private long height = -1;
    private long width = -1;
    private final TextGrid grid;

    OctileMap(MapSource source, ReadOptions options) {
        this.options = options;
        this.grid = TextGrid.measure(source, ALPHABET.with(options.symbolLegend()), readHeader(source));
        String promise = "the header promises " + height + " rows of " + width + " cells, but ";
        if (grid.columns() != width) {
            throw source.errorAt(offsetOf(new Position(1, 1)), promise + "the first row has " + grid.columns());
        }
        if (grid.rows() != height) {
            Position row = new Position((int) Math.min(grid.rows(), height + 1), 1);
            throw source.errorAt(offsetOf(row), promise + "the file has " + grid.rows() + " rows");
        }
    }

    int rows() {
        return grid.rows();
    }

    int columns() {
        return grid.columns();
    }

    MazeBuilder read() {
        if (!isOctile && options.moves() == null) {
            throw grid.source().error("the header does not say \"type octile\", so give the map's moves with --moves");
        }
        return GridReader.read(grid, grid.alphabet(), options).moves(Neighbourhood.OCTILE);
    }

    int offsetOf(Position cell) {
        return grid.offsetOf(cell);
    }

    /** The benchmarks' own loader takes either letter case. */
    private static @Nullable Cell cell(int symbol) {
        return switch (Ascii.toUpperCase((char) symbol)) {
            case '.', 'G', 'S' -> Cell.FLOOR;
            case '@', 'O', 'T', 'W' -> Cell.WALL;
            default -> null;
        };
    }

    /** Returns the offset at which the header ends. */
    private int readHeader(MapSource source) {
        int at = source.skipSpace(source.start());
        int sized = at;
        while (true) {
            int end = source.lineEnd(at);
            String line = source.text(at, Math.min(source.trimEnd(at, end), at + LONGEST_LINE));
            String[] words = Ascii.toLowerCase(line).split("[\\s\\h]+", -1);
            if (words.length == 1 && words[0].equals("map") && height >= 0 && width >= 0) {
                source.checkSize(sized, height, width);
                return end;
            }
            if (words.length != 2 || !take(words[0], words[1])) {
                throw source.errorAt(
                        at,
                        "a Moving AI map begins with the lines \"type octile\", \"height H\", \"width W\" and"
                                + " \"map\", but here it has " + Words.quoted(line));
            }
            sized = at;
            at = source.skipSpace(end);
        }
    }

    private boolean take(String field, String value) {
        Long number = Longs.tryParse(value);
        if (number != null && number >= 0 && field.equals("height") && height < 0) {
            height = number;
        } else if (number != null && number >= 0 && field.equals("width") && width < 0) {
            width = number;
        } else {
            isOctile = value.equals("octile");
            return field.equals("type");
        }
        return true;
    }
}
