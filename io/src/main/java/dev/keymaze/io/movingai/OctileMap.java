package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Line;
import dev.keymaze.io.text.Alphabet;
import dev.keymaze.io.text.SymbolGrid;
import dev.keymaze.io.text.TextGrid;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code .map} file: the lines {@code type octile}, {@code height H}, {@code width W} and {@code map}, then the rows.
 */
record OctileMap(TextGrid grid, boolean isOctile) {
    private static final Pattern FIELD = Pattern.compile("(type|height|width)[\\s\\h]+(\\S+?)[\\s\\h]*");
    private static final Alphabet ALPHABET = new Alphabet(symbols(), "the movingai format (. G S floor; @ O T W wall)");

    /** The benchmarks' own loader takes either letter case. */
    private static Map<String, Cell> symbols() {
        Map<String, Cell> symbols = new HashMap<>();
        new SymbolGrid.PackedRow(".GSgs").forEach(symbol -> symbols.put(symbol, Cell.FLOOR));
        new SymbolGrid.PackedRow("@OTWotw").forEach(symbol -> symbols.put(symbol, Cell.WALL));
        return symbols;
    }

    static OctileMap measure(MapSource source, ReadOptions options) {
        Map<String, String> header = new HashMap<>();
        Line line = Line.first(source);
        for (Matcher field = FIELD.matcher("");
                field.reset(Ascii.toLowerCase(line.head())).matches();
                line = line.next()) {
            header.putIfAbsent(field.group(1), field.group(2));
        }
        Long height = Longs.tryParse(header.getOrDefault("height", ""));
        Long width = Longs.tryParse(header.getOrDefault("width", ""));
        if (height == null || width == null || !line.head().matches("(?i)map[\\s\\h]*")) {
            throw line.error(
                    "a Moving AI map begins with the lines \"type octile\", \"height H\", \"width W\" and \"map\", where H and W are whole numbers");
        }
        line.checkSize(height, width);
        TextGrid grid = TextGrid.below(line, ALPHABET.with(options.symbolLegend()));
        if (grid.rows() != height || grid.columns() != width) {
            throw grid.errorAt(
                    new Position((int) Math.min(grid.rows(), height + 1), 1),
                    "the header promises " + height + " rows of " + width + " cells, but the file has " + grid.rows()
                            + " rows of " + grid.columns());
        }
        return new OctileMap(grid, "octile".equals(header.get("type")));
    }

    MazeBuilder read(ReadOptions options) {
        if (!isOctile && options.moves() == null) {
            throw grid.source().error("the header does not say \"type octile\", so give the map's moves with --moves");
        }
        return grid.read(options).moves(Neighbourhood.OCTILE);
    }
}
