package dev.keymaze.io.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.notation.Letters;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the symbols of a grid mean: a format's own, under any number of legends.
 *
 * @param description follows "… is not a symbol of"
 * @param lines the legends' lines by their keys
 * @param ranges those keys that are ranges, in the order in which they are tried
 */
public record Alphabet(
        Map<String, Cell> builtIn, String description, Map<String, LegendLine> lines, List<SymbolRange> ranges) {
    /** What a grid means when nothing else is said. */
    public static final Alphabet LETTERS = new Alphabet(Letters.CELLS, "the letters format (" + Letters.SUMMARY + ")");

    private static final Pattern SAVED_NUMBER =
            Pattern.compile("[" + Numbers.MINUSES + "]?[0-9]{1,9}(\\.[0-9]{1,20}([eE]\\+?0?[0-9])?)?");

    public Alphabet(Map<String, Cell> builtIn, String description) {
        this(builtIn, description, Map.of(), List.of());
    }

    /** Returns what a bare grid means. Under a legend, a letter that was left out must not pass for a key or a door. */
    public static Alphabet forBareGrid(ReadOptions options) {
        List<LegendLine> legend = options.symbolLegend();
        return legend.isEmpty() ? LETTERS : new Alphabet(Letters.SIGNS, "those built in (# . @ $ !)").with(legend);
    }

    /** Returns this alphabet under a legend that adds to it and overrides it. */
    public Alphabet with(List<LegendLine> legend) {
        if (legend.isEmpty()) {
            return this;
        }
        List<SymbolRange> allRanges = new ArrayList<>();
        legend.forEach(line -> SymbolRange.parse(line.key()).ifPresent(allRanges::add));
        allRanges.sort(Comparator.comparingInt(range -> range.last() - range.first()));
        Map<String, LegendLine> allLines = new HashMap<>(lines);
        allLines.keySet().removeIf(symbol -> allRanges.stream().anyMatch(range -> range.contains(symbol)));
        allRanges.addAll(ranges);
        for (LegendLine line : legend) {
            if (!Iterables.all(
                    line.parts(),
                    part -> Set.of("symbol").containsAll(part.lookedUp().values()))) {
                throw line.error("in a grid of symbols, \"from\" can only be \"symbol\"");
            }
            allLines.put(line.key(), line);
        }
        return new Alphabet(builtIn, description, allLines, allRanges);
    }

    /** Returns this alphabet as it is for one grid, where a key such as {@code a-f} is no range if a row has it. */
    Alphabet fittedTo(SymbolGrid grid) {
        if (ranges.isEmpty()) {
            return this;
        }
        Map<String, SymbolRange> unused = new LinkedHashMap<>();
        ranges.forEach(range -> unused.putIfAbsent(range.key(), range));
        grid.forEachRow(row -> {
            if (!(row instanceof SymbolGrid.PackedRow)) {
                row.forEach(unused::remove);
            }
        });
        return new Alphabet(builtIn, description, lines, List.copyOf(unused.values()));
    }

    /** Returns whether this is {@link #LETTERS}. A record's own {@code equals} would add a tenth to the time of a short run. */
    boolean isLetters() {
        return !hasLegend() && builtIn.equals(Letters.CELLS);
    }

    boolean hasLegend() {
        return !lines.isEmpty();
    }

    boolean defines(String written) {
        return definesExactly(written) || definesExactly(plainly(written));
    }

    private boolean definesExactly(String symbol) {
        return builtIn.containsKey(symbol) || lineFor(symbol) != null;
    }

    /** Returns null for a symbol with no meaning. */
    @Nullable
    Cell cell(String written) {
        String symbol = definesExactly(written) ? written : plainly(written);
        LegendLine line = lineFor(symbol);
        if (line == null) {
            return builtIn.get(symbol);
        }
        Place place = reason -> line.error("for the symbol " + Words.quoted(symbol) + ", " + reason);
        return place.checked(() -> Cell.of(Lists.transform(line.parts(), part -> featureOf(part, symbol))));
    }

    private static Feature featureOf(LegendLine.Part part, String symbol) {
        Iterable<String> names = Iterables.transform(part.lookedUp().keySet(), Parameter::name);
        return part.feature(Maps.toMap(names, name -> symbol.toLowerCase(Locale.ROOT)));
    }

    private @Nullable LegendLine lineFor(String symbol) {
        LegendLine line = lines.get(symbol);
        for (int i = 0; line == null && i < ranges.size(); i++) {
            line = ranges.get(i).contains(symbol) ? lines.get(ranges.get(i).key()) : null;
        }
        return line;
    }

    /** Undoes what saving does to a symbol: a no-break space for a space, 12.0 or 1.2e+01 for 12, a typographic minus. */
    static String plainly(String symbol) {
        if (symbol.length() == 1 || !SAVED_NUMBER.matcher(symbol).matches()) {
            return symbol.equals("\u00A0") ? " " : symbol;
        }
        String number = CharMatcher.anyOf(Numbers.MINUSES).replaceFrom(symbol, '-');
        return number.contains(".")
                ? new BigDecimal(number).stripTrailingZeros().toPlainString()
                : number;
    }
}
