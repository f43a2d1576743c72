package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.SymbolRows;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Moving AI benchmarks: a {@code .map} file of terrain, or a {@code .scen} file of starts and exits on such maps. */
public final class MovingAiFormat implements MapFormat {
    private static final SymbolRows.Alphabet ALPHABET =
            new SymbolRows.Alphabet(symbol -> cell(symbol), "the movingai format (. G S floor; @ O T W wall)");

    @Override
    public String name() {
        return "movingai";
    }

    @Override
    public String description() {
        return "Moving AI benchmarks: a .map with --from and --to, or a .scen";
    }

    /** The second line tells these from a title such as "version 2" above a legacy map. */
    @Override
    public boolean recognises(MapSource source) {
        if (source.startsWith("type")) {
            String line = secondLine(source);
            return line.matches("(height|width)\\s.*");
        }
        if (source.startsWith("version ") || source.startsWith("version\t")) {
            String line = secondLine(source);
            return line.isEmpty() || line.matches("\"?[0-9].*\\p{L}.*");
        }
        return false;
    }

    private static String secondLine(MapSource source) {
        int at = source.skipSpace(source.lineEnd(source.skipSpace(source.start())));
        return source.text(at, Math.min(source.lineEnd(at), at + 1000));
    }

    @Override
    public Optional<List<MapEntry>> readList(MapSource source, Context context) {
        return source.startsWith("version") ? Optional.of(Scenarios.read(source, context.options())) : Optional.empty();
    }

    @Override
    public List<Path> references(MapSource source) {
        return source.startsWith("version") ? Scenarios.maps(source) : List.of();
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        MazeBuilder builder = readMap(source);
        if (context.options().from() == null || context.options().to() == null) {
            throw source.error("a Moving AI map has no start or exit of its own: give --from R,C and --to R,C, or"
                    + " read its .scen file");
        }
        return builder;
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.errorAt(new Header(source).rows.offsetOf(cell), reason);
    }

    static MazeBuilder readMap(MapSource source) {
        Header header = new Header(source);
        SymbolRows rows = header.rows;
        String promise = "the header promises " + header.height + " rows of " + header.width + " cells, but ";
        if (rows.width() != header.width) {
            throw source.errorAt(rows.offsetOf(new Position(1, 1)), promise + "the first row has " + rows.width());
        }
        MazeBuilder builder = rows.read(ALPHABET);
        int count = rows.count();
        if (count != header.height) {
            int row = (int) Math.min(count, header.height + 1);
            throw source.errorAt(rows.offsetOf(new Position(row, 1)), promise + "the file has " + count + " rows");
        }
        return builder;
    }

    private static @Nullable Cell cell(int symbol) {
        return switch (symbol) {
            case '.', 'G', 'S' -> Cell.FLOOR;
            case '@', 'O', 'T', 'W' -> Cell.WALL;
            default -> null;
        };
    }

    /** The lines {@code type octile}, {@code height H}, {@code width W} and {@code map}. */
    private static final class Header {
        private static final int LONGEST_LINE = 100;

        final SymbolRows rows;
        long height = -1;
        long width = -1;

        Header(MapSource source) {
            int at = source.skipSpace(source.start());
            int sized = at;
            while (true) {
                int end = source.trimEnd(at, source.lineEnd(at));
                String line = source.text(at, Math.min(end, at + LONGEST_LINE));
                String[] words = Ascii.toLowerCase(line).split("[\\s\\h]+", -1);
                if (line.equals("map") && height >= 0 && width >= 0) {
                    source.checkSize(sized, height, width);
                    rows = new SymbolRows(source, end);
                    return;
                }
                if (words.length != 2 || !take(words[0], Longs.tryParse(words[1]))) {
                    throw source.errorAt(
                            at,
                            "a Moving AI map begins with the lines \"type octile\", \"height H\", \"width W\" and"
                                    + " \"map\", but here it has " + Words.quoted(line));
                }
                sized = at;
                at = source.skipSpace(end);
            }
        }

        private boolean take(String field, @Nullable Long number) {
            if (number != null && number >= 0 && field.equals("height") && height < 0) {
                height = number;
            } else if (number != null && number >= 0 && field.equals("width") && width < 0) {
                width = number;
            } else {
                return field.equals("type");
            }
            return true;
        }
    }
}
