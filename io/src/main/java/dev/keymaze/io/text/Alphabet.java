package dev.keymaze.io.text;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.support.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the symbols of a grid mean: a format's own, under any number of legends. Immutable. */
public final class Alphabet {
    static final char NO_BREAK_SPACE = '\u00A0';

    private static final String SYMBOL = "symbol";

    private final IntFunction<@Nullable Cell> builtIn;
    private final String description;

    /** The one that overrides the others comes first. */
    private final List<Layer> legends;

    /** A legend's lines by their keys, and those that are ranges, the narrowest first. */
    private record Layer(Map<String, LegendLine> lines, List<SymbolRange> ranges) {
        @Nullable
        LegendLine lineFor(String symbol) {
            LegendLine line = lines.get(symbol);
            for (int i = 0; line == null && i < ranges.size(); i++) {
                line = ranges.get(i).contains(symbol) ? lines.get(ranges.get(i).key()) : null;
            }
            return line;
        }
    }

    /**
     * Takes a format's own symbols.
     *
     * @param builtIn gives null for a character that is none
     * @param description follows "… is not a symbol of"
     */
    public Alphabet(IntFunction<@Nullable Cell> builtIn, String description) {
        this(builtIn, description, List.of());
    }

    private Alphabet(IntFunction<@Nullable Cell> builtIn, String description, List<Layer> legends) {
        this.builtIn = builtIn;
        this.description = description;
        this.legends = legends;
    }

    /** Returns this alphabet under a legend that adds to it and overrides it. */
    public Alphabet with(List<LegendLine> legend) {
        if (legend.isEmpty()) {
            return this;
        }
        Map<String, LegendLine> lines = new HashMap<>();
        List<SymbolRange> ranges = new ArrayList<>();
        for (LegendLine line : legend) {
            for (String from : line.lookups()) {
                if (!from.equals(SYMBOL)) {
                    throw line.error(
                            "in a grid of symbols, \"from\" can only be \"symbol\", not " + Words.quoted(from));
                }
            }
            lines.put(line.key(), line);
            SymbolRange.parse(line.key()).ifPresent(ranges::add);
        }
        ranges.sort(Comparator.comparingInt(SymbolRange::span));
        List<Layer> all = new ArrayList<>(legends);
        all.add(0, new Layer(lines, ranges));
        return new Alphabet(builtIn, description, all);
    }

    /** Returns this alphabet as it is for one grid, where a key such as {@code a-f} is no range if a row has it. */
    Alphabet fittedTo(SymbolGrid grid) {
        Set<String> unused = new HashSet<>();
        for (Layer legend : legends) {
            legend.ranges.forEach(range -> unused.add(range.key()));
        }
        if (unused.isEmpty()) {
            return this;
        }
        grid.readRows(new SymbolCodes(symbol -> unused.remove(symbol) ? 1 : 0), (codes, row) -> {});
        List<Layer> fitted = new ArrayList<>();
        for (Layer legend : legends) {
            fitted.add(new Layer(
                    legend.lines,
                    legend.ranges.stream()
                            .filter(range -> unused.contains(range.key()))
                            .toList()));
        }
        return new Alphabet(builtIn, description, fitted);
    }

    boolean hasLegend() {
        return !legends.isEmpty();
    }

    boolean defines(String symbol) {
        return lineFor(symbol) != null || builtInCell(symbol) != null;
    }

    /** Returns null for a symbol with no meaning. */
    @Nullable
    Cell cell(String written) {
        Cell cell = cellOfExactly(written);
        return cell != null ? cell : cellOfExactly(plainly(written));
    }

    private @Nullable Cell cellOfExactly(String symbol) {
        LegendLine line = lineFor(symbol);
        if (line == null) {
            return builtInCell(symbol);
        }
        try {
            return Cell.of(line.features((from, parameter) -> symbol.toLowerCase(Locale.ROOT)));
        } catch (IllegalArgumentException e) {
            throw line.error("for the symbol " + Words.quoted(symbol) + ", " + e.getMessage());
        }
    }

    String description() {
        return hasLegend() ? "the legend, nor of " + description : description;
    }

    private @Nullable LegendLine lineFor(String symbol) {
        LegendLine line = null;
        for (int i = 0; line == null && i < legends.size(); i++) {
            line = legends.get(i).lineFor(symbol);
        }
        return line;
    }

    private @Nullable Cell builtInCell(String symbol) {
        return symbol.length() == 1 ? builtIn.apply(symbol.charAt(0)) : null;
    }

    /** Undoes what saving does to a symbol: a no-break space for a space, 12.0 or 1.2e+01 for 12, a typographic minus. */
    static String plainly(String symbol) {
        if (symbol.equals(String.valueOf(NO_BREAK_SPACE))) {
            return " ";
        }
        String number = symbol.replaceFirst("^[" + Numbers.MINUSES + "]", "-");
        if (!number.matches("-?[0-9]{1,9}(\\.[0-9]{1,20}([eE]\\+?0?[0-9])?)?")) {
            return symbol;
        }
        return number.contains(".")
                ? new BigDecimal(number).stripTrailingZeros().toPlainString()
                : number;
    }
}
