package dev.keymaze.io.json;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.SymbolCodes;
import dev.keymaze.io.text.SymbolGrid;
import java.io.Writer;
import java.util.function.ObjIntConsumer;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rectangle of rows in a json map, which begins at an offset. It is streamed, and never held as text.
 *
 * @param isPacked whether each row is a string with a byte for each cell, so that it needs no second parse
 */
record JsonRows(MapSource source, int offset, int rows, int columns, boolean isPacked) implements SymbolGrid {
    /** Checks the shape of the rows that the parser stands on. */
    static JsonRows measure(Json json) {
        int offset = json.offset();
        if (!json.parser.isExpectedStartArrayToken()) {
            throw json.error("\"rows\" must be an array");
        }
        int count = 0;
        int width = 0;
        boolean isPacked = true;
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
            isPacked &= json.parser.hasToken(JsonToken.VALUE_STRING) && json.offsetAfter() == row + cells + 2;
        }
        json.source.checkSize(offset, count, width);
        return new JsonRows(json.source, offset, count, width, isPacked);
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
            if (!parser.hasToken(JsonToken.VALUE_STRING)
                    && !parser.currentToken().isNumeric()) {
                throw json.error("a symbol must be a string or a number");
            }
        }
        return cells;
    }

    @Override
    public void readRows(SymbolCodes codes, ObjIntConsumer<int[]> reader) {
        int[] row = new int[columns];
        if (!isPacked) {
            Json.read(source, offset, json -> {
                for (int number = 1; number <= rows; number++) {
                    readRow(json.parser, codes, row);
                    reader.accept(row, number);
                }
                return row;
            });
            return;
        }
        for (int number = 1, at = offset; number <= rows; number++, at += columns + 2) {
            while (source.byteAt(at) != '"') {
                at++;
            }
            codes.ofAscii(source, at + 1, row);
            reader.accept(row, number);
        }
    }

    private static void readRow(JsonParser parser, SymbolCodes codes, int[] row) {
        if (parser.nextToken() == JsonToken.VALUE_STRING) {
            String text = parser.getString();
            for (int i = 0, at = 0; i < row.length; i++) {
                int character = text.codePointAt(at);
                at += Character.charCount(character);
                row[i] = codes.of(character);
            }
        } else {
            for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                row[i] = codes.of(parser.getString());
            }
        }
    }

    @Override
    public int offsetOf(Position cell) {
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
