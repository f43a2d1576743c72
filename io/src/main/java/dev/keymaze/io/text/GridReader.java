package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.NameLimit;
import dev.keymaze.io.support.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one reader of symbols, whether they stand in plain text, in JSON or under a Moving AI header. */
public final class GridReader {
    /** A file of nothing but different symbols must not fill the memory. */
    private static final int MOST_REMEMBERED = 1 << 16;

    private static final int UNSEEN = -1;

    private final SymbolGrid grid;
    private final Alphabet alphabet;
    private final MazeBuilder builder;
    private final NameLimit names = new NameLimit();

    /** The builder's code for each symbol so far, and the same by character for those in ASCII. */
    private final Map<String, Integer> codeOfSymbol = new LinkedHashMap<>();

    private final int[] codeOfAscii = new int[128];

    private final int[] codes;
    private int row;
    private @Nullable Position firstUnknown;
    private String unknownSymbol = "";

    private GridReader(SymbolGrid grid, Alphabet alphabet) {
        this.grid = grid;
        this.alphabet = alphabet.fittedTo(grid);
        this.builder = Maze.builder(grid.rows(), grid.columns());
        this.codes = new int[grid.columns()];
        Arrays.fill(codeOfAscii, UNSEEN);
    }

    /** Reads a grid whose alphabet includes the user's legend. If that names an exit, the goal is to reach one. */
    public static MazeBuilder read(SymbolGrid grid, Alphabet alphabet, ReadOptions options) {
        GridReader reader = new GridReader(grid, alphabet);
        grid.forEachRow(reader::readRow);
        reader.refuseUnknownSymbols();
        if (alphabet.isLetters()) {
            new SymbolAdvice(reader.codeOfSymbol.keySet(), alphabet).refuseForeignLetters(grid, options);
        }
        Stream<LegendLine.Part> parts = options.symbolLegend().stream().flatMap(line -> line.parts().stream());
        return parts.anyMatch(part -> part.type() == StandardType.EXIT)
                ? reader.builder.goal(Goal.EXIT)
                : reader.builder;
    }

    private void readRow(Iterable<String> symbols) {
        row++;
        if (symbols instanceof SymbolGrid.PackedRow packed && packed.text().length() == codes.length) {
            String text = packed.text();
            for (int i = fillKnown(text, 0); i < codes.length; i = fillKnown(text, i + 1)) {
                codes[i] = code(text.substring(i, i + 1), i);
            }
        } else {
            int i = 0;
            for (String symbol : symbols) {
                codes[i] = code(symbol, i++);
            }
        }
        builder.setRow(row, codes);
    }

    /** This is the loop that nearly every cell goes through. It returns the index of the next character that is new. */
    private int fillKnown(String text, int from) {
        for (int i = from; i < codes.length; i++) {
            char character = text.charAt(i);
            int code = character < codeOfAscii.length ? codeOfAscii[character] : UNSEEN;
            if (code == UNSEEN) {
                return i;
            }
            codes[i] = code;
        }
        return codes.length;
    }

    private int code(String symbol, int index) {
        Integer known = codeOfSymbol.get(symbol);
        if (known != null) {
            return known;
        }
        int code = learn(symbol, new Position(row, index + 1));
        if (codeOfSymbol.size() < MOST_REMEMBERED) {
            codeOfSymbol.put(symbol, code);
        } else {
            refuseUnknownSymbols();
        }
        if (symbol.length() == 1 && symbol.charAt(0) < codeOfAscii.length) {
            codeOfAscii[symbol.charAt(0)] = code;
        }
        return code;
    }

    /** Reading goes on past a symbol with no meaning, so that one message can list them all. */
    private int learn(String symbol, Position at) {
        Cell cell = alphabet.cell(symbol);
        if (cell == null && firstUnknown == null) {
            firstUnknown = at;
            unknownSymbol = symbol;
        } else if (cell != null && alphabet.hasLegend()) {
            cell.features().forEach(feature -> names.count(feature, reason -> grid.errorAt(at, reason)));
        }
        return cell == null ? 0 : builder.code(cell);
    }

    private void refuseUnknownSymbols() {
        if (firstUnknown != null) {
            String known = (alphabet.hasLegend() ? "the legend, nor of " : "") + alphabet.description();
            String offer = new SymbolAdvice(codeOfSymbol.keySet(), alphabet).offer();
            throw grid.errorAt(
                    firstUnknown, Words.quoted(unknownSymbol) + " is not a symbol of " + known + "; " + offer);
        }
    }
}
