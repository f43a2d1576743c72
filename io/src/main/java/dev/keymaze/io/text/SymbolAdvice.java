package dev.keymaze.io.text;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.keymaze.core.Position;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Tells the writer of a grid in symbols of their own what legend it needs. It proposes only what convention makes likely,
 * and leaves the rest as {@code "?"}, which no legend accepts, so using the offer unread gives no wrong answer.
 */
record SymbolAdvice(Set<String> symbols, Alphabet alphabet) {
    /** Shells differ in how they quote JSON, but a file's name is the same to all. */
    private static final String SAVE = "save this in a file and give --legend FILE: ";

    /** If 1 is the floor, this puts the start on a wall, which is an error. */
    static final String ZERO_ONE = SAVE
            + "{\"0\": \"floor\", \"1\": \"wall\"}; add --from R,C and --to R,C, and swap the two if 0 is the wall";

    private static final String UNDECIDED = '"' + LegendReader.UNDECIDED + '"';
    private static final Map<String, String> ENDS = Map.of("S", "\"start\"", "E", "\"exit\"");
    private static final int MOST_LINES = 72;
    private static final int LONGEST_SYMBOL = 40;

    /** Refuses a grid that would pass for keys and doors, but whose letters seem to mean something else, such as S and E. */
    void refuseForeignLetters(SymbolGrid grid, ReadOptions options) {
        if (options.from() == null && !symbols.contains("@")) {
            throw grid.source().error("the map has no start: mark it with @ or give --from R,C; " + offer());
        }
        if (!options.hasExits() && !symbols.contains("$") && !hasAny('a', 'z') && hasAny('A', 'Z')) {
            throw grid.source()
                    .error("the map has no exit and no key: mark an exit with $ or give --to R,C; " + offer());
        }
        if (options.format() == null) {
            refuseDoorWithoutKey(grid, "--from", options.from());
            refuseDoorWithoutKey(grid, "--to", options.to());
        }
    }

    private boolean hasAny(char first, char last) {
        return Iterables.any(symbols, symbol -> symbol.charAt(0) >= first && symbol.charAt(0) <= last);
    }

    private void refuseDoorWithoutKey(SymbolGrid grid, String option, @Nullable Position end) {
        if (end == null || end.column() < 1 || !hasAny('A', 'Z')) {
            return;
        }
        int[] row = {0};
        grid.forEachRow(cells -> {
            String symbol =
                    ++row[0] == end.row() ? Strings.nullToEmpty(Iterables.get(cells, end.column() - 1, "")) : "";
            if (!symbol.isEmpty() && !symbols.contains(Ascii.toLowerCase(symbol))) {
                throw grid.errorAt(
                        end,
                        "the map is ambiguous: " + option + " is on " + Words.quoted(symbol)
                                + ", a door that has no key; if it is one, name the format with --input-format; "
                                + offer());
            }
        });
    }

    String offer() {
        boolean isLetters = alphabet.isLetters();
        // Under a legend the letters lose their meaning, so they need lines too.
        List<String> lacking = symbols.stream()
                .filter(symbol -> isLetters ? !symbol.matches("[#.@$!]") : !alphabet.defines(symbol))
                .map(Alphabet::plainly)
                .limit(MOST_LINES)
                .toList();
        if (isLetters && symbols.stream().map(Alphabet::plainly).allMatch(Set.of("0", "1")::contains)) {
            return "if it is a grid of walls and floor, " + ZERO_ONE;
        }
        boolean hasEnds =
                isLetters && symbols.containsAll(ENDS.keySet()) && Collections.disjoint(symbols, Set.of("@", "$"));
        Map<String, String> lines = new LinkedHashMap<>();
        for (String symbol : lacking) {
            if (LegendReader.isTiledKey(symbol)) {
                return "in a --legend " + Words.quoted(symbol) + " is a key for Tiled, so rename it in the map";
            }
            boolean isPaired = isLetters && isPaired(symbol);
            if (isPaired) {
                lines.put("a-z", "{\"type\": \"key\", \"name\": {\"from\": \"symbol\"}}");
                lines.put("A-Z", "{\"type\": \"door\", \"name\": {\"from\": \"symbol\"}}");
            }
            // An S that has its s is as likely an end as a door.
            if (!isPaired || (hasEnds && ENDS.containsKey(symbol))) {
                lines.put(symbol, hasEnds && !isPaired ? ENDS.getOrDefault(symbol, UNDECIDED) : UNDECIDED);
            }
        }
        return lines.isEmpty() ? "other symbols need a --legend" : inWords(lines);
    }

    private boolean isPaired(String symbol) {
        return symbol.matches("[a-zA-Z]")
                && symbols.contains(Ascii.toLowerCase(symbol))
                && symbols.contains(Ascii.toUpperCase(symbol));
    }

    private String inWords(Map<String, String> lines) {
        StringJoiner legend = new StringJoiner(", ", "{", "}");
        lines.forEach((symbol, meaning) ->
                legend.add(Json.quote(Ascii.truncate(symbol, LONGEST_SYMBOL, "...")) + ": " + meaning));
        String decide = " and decide each \"?\": a type such as \"wall\", \"floor\", \"start\" or \"exit\"";
        String check = "; check the keys and doors, which are guessed from pairs of letters";
        return (alphabet.hasLegend() ? "add these to the legend: " : "if the map has symbols of its own, " + SAVE)
                + legend
                + (lines.containsValue(UNDECIDED) ? decide : "")
                + (lines.containsKey("a-z") ? check : "");
    }
}
