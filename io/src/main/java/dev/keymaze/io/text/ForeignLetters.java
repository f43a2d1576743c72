package dev.keymaze.io.text;

import com.google.common.base.Ascii;
import dev.keymaze.core.Position;
import dev.keymaze.io.ReadOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a grid that would pass for keys and doors, but whose letters seem to mean something else, such as S and E. */
record ForeignLetters(SymbolGrid grid, List<String> symbols) {
    void check(ReadOptions options) {
        if (options.from() == null && !symbols.contains("@")) {
            throw grid.source().error("the map has no start: mark it with @ or give --from R,C; " + offer());
        }
        if (options.to() == null && !hasAny('a', 'z') && !symbols.contains("$") && hasAny('A', 'Z')) {
            throw grid.source()
                    .error("the map has no exit and no key: mark an exit with $ or give --to R,C; " + offer());
        }
        if (options.format() == null) {
            checkEnd("--from", options.from());
            checkEnd("--to", options.to());
        }
    }

    private boolean hasAny(char first, char last) {
        for (String symbol : symbols) {
            if (symbol.charAt(0) >= first && symbol.charAt(0) <= last) {
                return true;
            }
        }
        return false;
    }

    private void checkEnd(String option, @Nullable Position end) {
        if (end == null
                || !hasAny('A', 'Z')
                || end.row() < 1
                || end.row() > grid.rows()
                || end.column() < 1
                || end.column() > grid.columns()) {
            return;
        }
        grid.readRows(new SymbolCodes(symbol -> symbol.charAt(0)), (characters, row) -> {
            int letter = characters[end.x()];
            if (row == end.row()
                    && Ascii.isUpperCase((char) letter)
                    && !symbols.contains(Character.toString(Character.toLowerCase(letter)))) {
                throw grid.source()
                        .errorAt(
                                grid.offsetOf(end),
                                "the map is ambiguous: " + option + " is on \"" + (char) letter
                                        + "\", a door that has no key;"
                                        + " if it is one, name the format with --input-format; " + offer());
            }
        });
    }

    private String offer() {
        return SymbolAdvice.forSymbols(symbols, Letters.ALPHABET);
    }
}
