package dev.keymaze.io.json;

import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.Letters;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rectangle of rows in a json map, which begins at an offset. It is streamed, and never held as text. */
record JsonRows(int offset, int count, int width) {
    private static final int UNSEEN = -1;

    /** Checks the shape of the rows that the parser stands on. */
    static JsonRows measure(Json json) {
        int offset = json.offset();
        if (!json.parser.isExpectedStartArrayToken()) {
            throw json.error("\"rows\" must be an array");
        }
        int count = 0;
        int width = 0;
        while (json.parser.nextToken() != JsonToken.END_ARRAY) {
            int row = json.offset();
            int cells = measureRow(json);
            if (count++ > 0 && cells != width) {
                throw json.source.errorAt(
                        row,
                        "this row has " + Words.count(cells, "cell") + ", but the first has " + width
                                + " (in a string, each code point is a cell)");
            }
            width = cells;
        }
        json.source.checkSize(offset, count, width);
        return new JsonRows(offset, count, width);
    }

    private static int measureRow(Json json) {
        JsonParser parser = json.parser;
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            CodePointCounter counter = new CodePointCounter();
            parser.readString(counter);
            return counter.count;
        }
        if (!parser.isExpectedStartArrayToken()) {
            throw json.error("a row must be a string or an array of symbols");
        }
        int cells = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; cells++) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                throw json.error("a symbol must be a string");
            }
        }
        return cells;
    }

    MazeBuilder read(Json json, Map<String, Cell> legend, MazeBuilder builder) {
        Codes codes = new Codes(legend, builder);
        JsonParser parser = json.parser;
        int[] row = new int[width];
        for (int number = 1; number <= count; number++) {
            String text = parser.nextToken() == JsonToken.VALUE_STRING ? parser.getString() : null;
            for (int i = 0, at = 0; i < width; i++) {
                int character = text == null ? 0 : text.codePointAt(at);
                at += Character.charCount(character);
                row[i] = text == null ? codes.of(parser.nextStringValue()) : codes.of(character);
                if (row[i] == UNSEEN) {
                    String symbol = text == null ? parser.getString() : Character.toString(character);
                    throw json.source.errorAt(
                            offsetOf(json.source, new Position(number, i + 1)),
                            "the symbol " + Words.quoted(symbol) + " is neither in the legend nor built in ("
                                    + Letters.SUMMARY + ")");
                }
            }
            if (text == null) {
                parser.nextToken();
            }
            builder.setRow(number, row);
        }
        return builder;
    }

    int offsetOf(MapSource source, Position cell) {
        return Json.read(source, offset, json -> {
            for (int row = 1; row < cell.row(); row++) {
                json.parser.nextToken();
                json.parser.skipChildren();
            }
            if (json.parser.nextToken() == JsonToken.VALUE_STRING) {
                return skipCodePoints(source, json.offset() + 1, cell.x());
            }
            for (int column = 0; column < cell.column(); column++) {
                json.parser.nextToken();
            }
            return json.offset();
        });
    }

    /** Walks a string as the file spells it, where an escape is one character and two may make a surrogate pair. */
    private static int skipCodePoints(MapSource source, int from, int count) {
        int at = from;
        for (int i = 0; i < count; i++) {
            if (source.byteAt(at) != '\\') {
                at = source.next(at);
            } else if (source.byteAt(at + 1) != 'u') {
                at += 2;
            } else {
                at += Character.isSurrogatePair(escaped(source, at), escaped(source, at + 6)) ? 12 : 6;
            }
        }
        return at;
    }

    private static char escaped(MapSource source, int at) {
        boolean isEscape = source.byteAt(at) == '\\' && source.byteAt(at + 1) == 'u';
        return isEscape ? (char) Integer.parseInt(source.text(at + 2, at + 6), 16) : 0;
    }

    /** Gives symbols the builder's codes as they turn up, or {@link #UNSEEN} if they have no meaning. */
    private static final class Codes {
        private final Map<String, Cell> legend;
        private final MazeBuilder builder;
        private final Map<String, Integer> ofSymbol = new HashMap<>();
        private int[] ofCharacter = {};

        Codes(Map<String, Cell> legend, MazeBuilder builder) {
            this.legend = legend;
            this.builder = builder;
        }

        int of(int character) {
            if (character >= ofCharacter.length) {
                int known = ofCharacter.length;
                ofCharacter = Arrays.copyOf(ofCharacter, 2 * character + 1);
                Arrays.fill(ofCharacter, known, ofCharacter.length, UNSEEN);
            }
            if (ofCharacter[character] == UNSEEN) {
                ofCharacter[character] = of(Character.toString(character));
            }
            return ofCharacter[character];
        }

        int of(String symbol) {
            return ofSymbol.computeIfAbsent(symbol, this::lookUp);
        }

        private int lookUp(String symbol) {
            Cell cell = legend.getOrDefault(symbol, symbol.length() == 1 ? Letters.cell(symbol.charAt(0)) : null);
            return cell == null ? UNSEEN : builder.code(cell);
        }
    }

    private static final class CodePointCounter extends Writer {
        private int count;
        private char last;

        @Override
        public void write(char[] characters, int from, int length) {
            for (int i = from; i < from + length; i++) {
                count += Character.isSurrogatePair(last, characters[i]) ? 0 : 1;
                last = characters[i];
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
