package dev.keymaze.io.text;

import com.google.common.base.Ascii;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Words the legend that an error offers. It proposes only what convention makes likely and a mistake in which would
 * show. The rest is left as {@code "?"}, which no legend accepts, so pasting it unread gives no wrong answer.
 */
final class SymbolAdvice {
    /** If 1 is the floor, this puts the start on a wall, which is an error. */
    static final String ZERO_ONE =
            "try --legend '{\"0\": \"floor\", \"1\": \"wall\"}' with --from R,C and --to R,C, and swap the two if 0 is the wall";

    private static final String UNDECIDED = Json.quote(LegendReader.UNDECIDED);
    private static final int LONGEST_SYMBOL = 40;

    private final Set<String> symbols;
    private final Map<String, String> lines = new LinkedHashMap<>();

    private SymbolAdvice(Set<String> symbols) {
        this.symbols = symbols;
    }

    static String forSymbols(List<String> written, Alphabet alphabet) {
        Set<String> symbols = new LinkedHashSet<>();
        for (String symbol : written) {
            symbols.add(alphabet.defines(symbol) ? symbol : Alphabet.plainly(symbol));
        }
        SymbolAdvice offer = new SymbolAdvice(symbols);
        for (String symbol : symbols) {
            if (LegendReader.isTiledKey(symbol) && !alphabet.defines(symbol)) {
                return "in a --legend " + Words.quoted(symbol) + " is a key for Tiled, so rename it in the map";
            }
        }
        if (alphabet != Letters.ALPHABET) {
            symbols.stream()
                    .filter(symbol -> !alphabet.defines(symbol))
                    .forEach(symbol -> offer.add(symbol, UNDECIDED));
            return (alphabet.hasLegend() ? "add these to the legend: " : "try --legend ") + offer;
        }
        if (Set.of("0", "1").containsAll(symbols)) {
            return "if it is a grid of walls and floor, " + ZERO_ONE;
        }
        symbols.forEach(offer::propose);
        if (offer.lines.isEmpty()) {
            return "other symbols need a legend, such as --legend '{\"S\": \"start\", \"E\": \"exit\"}'";
        }
        return "if the map has symbols of its own, try --legend " + offer;
    }

    /** Under a legend the letters lose their meaning, so they need lines too. */
    private void propose(String symbol) {
        String lower = Ascii.toLowerCase(symbol);
        if (symbol.matches("[a-zA-Z]") && symbols.contains(lower) && symbols.contains(Ascii.toUpperCase(symbol))) {
            add("a-z", "{\"type\": \"key\", \"name\": {\"from\": \"symbol\"}}");
            add("A-Z", "{\"type\": \"door\", \"name\": {\"from\": \"symbol\"}}");
            if (!likelyType(symbol).equals(UNDECIDED)) {
                // It is as likely an end as a door.
                add(symbol, UNDECIDED);
            }
        } else if (!symbol.matches("[#.@$!]")) {
            add(symbol, likelyType(symbol));
        }
    }

    private String likelyType(String symbol) {
        boolean hasStartAndEnd =
                symbols.containsAll(Set.of("S", "E")) && Collections.disjoint(symbols, Set.of("@", "$"));
        return switch (symbol) {
            case "S" -> hasStartAndEnd ? "\"start\"" : UNDECIDED;
            case "E" -> hasStartAndEnd ? "\"exit\"" : UNDECIDED;
            case " " -> symbols.contains("#") && !symbols.contains(".") ? "\"floor\"" : UNDECIDED;
            default -> UNDECIDED;
        };
    }

    private void add(String symbol, String meaning) {
        lines.put(Ascii.truncate(symbol, LONGEST_SYMBOL, "..."), meaning);
    }

    /** Returns the legend as one word for a shell, and what is left to do. */
    @Override
    public String toString() {
        StringJoiner legend = new StringJoiner(", ", "'{", "}'");
        lines.forEach((symbol, meaning) -> legend.add(Json.quote(symbol).replace("'", "\\u0027") + ": " + meaning));
        return legend
                + (lines.containsValue(UNDECIDED)
                        ? " and decide each \"?\": a type such as \"wall\", \"floor\", \"start\" or \"exit\""
                        : "")
                + (lines.containsKey("a-z")
                        ? "; check the keys and doors, which are guessed from pairs of letters"
                        : "");
    }
}
