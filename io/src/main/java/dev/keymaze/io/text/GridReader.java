package dev.keymaze.io.text;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one reader of symbols, whether they stand in plain text, in JSON or under a Moving AI header. */
public final class GridReader {
    /** Enough for every letter, and for as many other symbols as a message can list. */
    private static final int MOST_SYMBOLS_NOTED = 72;

    private static final int MEANINGLESS = Integer.MAX_VALUE;

    private final SymbolGrid grid;
    private final Alphabet alphabet;
    private final MazeBuilder builder;
    private final List<String> symbols = new ArrayList<>(MOST_SYMBOLS_NOTED);
    private @Nullable String firstUnknown;
    private @Nullable Position firstUnknownCell;

    GridReader(SymbolGrid grid, Alphabet alphabet) {
        this.grid = grid;
        this.alphabet = alphabet.fittedTo(grid);
        this.builder = Maze.builder(grid.rows(), grid.columns());
    }

    /** Reads a grid whose alphabet includes the user's legend. If that names an exit, the goal is to reach one. */
    public static MazeBuilder read(SymbolGrid grid, Alphabet alphabet, ReadOptions options) {
        GridReader reader = new GridReader(grid, alphabet);
        MazeBuilder builder = reader.read();
        if (alphabet == Letters.ALPHABET) {
            new ForeignLetters(grid, reader.symbols).check(options);
        }
        for (LegendLine line : options.symbolLegend()) {
            if (line.types().contains(StandardType.EXIT)) {
                builder.goal(Goal.EXIT);
            }
        }
        return builder;
    }

    MazeBuilder read() {
        grid.readRows(new SymbolCodes(this::code), this::take);
        if (firstUnknown != null && firstUnknownCell != null) {
            throw grid.source()
                    .errorAt(
                            grid.offsetOf(firstUnknownCell),
                            Words.quoted(firstUnknown) + " is not a symbol of " + alphabet.description() + "; "
                                    + SymbolAdvice.forSymbols(symbols, alphabet));
        }
        return builder;
    }

    /** Reading goes on past a symbol with no meaning, so that one message can list them all. */
    private int code(String symbol) {
        Cell cell = firstUnknown != null && symbols.size() >= MOST_SYMBOLS_NOTED ? null : alphabet.cell(symbol);
        if (symbols.size() < MOST_SYMBOLS_NOTED || (cell == null && firstUnknown == null)) {
            symbols.add(symbol);
        }
        if (cell == null && firstUnknown == null) {
            firstUnknown = symbol;
        }
        return cell == null ? MEANINGLESS : builder.code(cell);
    }

    private void take(int[] codes, int row) {
        if (firstUnknown == null) {
            builder.setRow(row, codes);
        } else if (firstUnknownCell == null) {
            firstUnknownCell = new Position(row, Ints.indexOf(codes, MEANINGLESS) + 1);
        }
    }
}
