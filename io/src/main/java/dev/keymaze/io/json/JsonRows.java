package dev.keymaze.io.json;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.SymbolGrid;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rectangle of rows in a json map, which begins at an offset. It is parsed anew for each use, and never held. */
record JsonRows(MapSource source, int offset, int rows, int columns) implements SymbolGrid {
    /** Two escapes that spell one code point. */
    private static final Pattern PAIR = Pattern.compile("(?i)\\\\ud[89ab]..\\\\ud[c-f]..");

    /** Checks the shape of the rows that the parser stands on. */
    static JsonRows measure(Json json) {
        int offset = json.offset();
        if (!json.parser.isExpectedStartArrayToken()) {
            throw json.error("\"rows\" must be an array");
        }
        int rows = 0;
        int columns = 0;
        for (json.parser.nextToken(); !json.parser.hasToken(JsonToken.END_ARRAY); rows++) {
            int row = json.offset();
            int cells = measureRow(json);
            json.parser.nextToken(); // This finds a fault in a string, which would explain an odd width.

            if (rows > 0 && cells != columns) {
                String found = "this row has " + Words.count(cells, "cell") + ", but the first has " + columns;
                throw json.source.errorAt(row, found + " (in a string, each code point is a cell)");
            }
            columns = cells;
        }
        json.source.checkSize(offset, rows, columns);
        return new JsonRows(json.source, offset, rows, columns);
    }

    /** A string is measured in the file, since one that is over the limit may not fit in memory. */
    private static int measureRow(Json json) {
        JsonParser parser = json.parser;
        int cells = 0;
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            byte quote = json.source.byteAt(json.offset());
            for (int at = json.offset() + 1; at < json.source.end() && json.source.byteAt(at) != quote; cells++) {
                at = nextCell(json.source, at);
            }
            return cells;
        } else if (!parser.isExpectedStartArrayToken()) {
            throw json.error("a row must be a string or an array of symbols");
        }
        for (; parser.nextToken() != JsonToken.END_ARRAY; cells++) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)
                    && !parser.currentToken().isNumeric()) {
                throw json.error("a symbol must be a string or a number");
            }
        }
        return cells;
    }

    /** Returns the offset after one code point of a string: itself, an escape, or a pair of escapes. */
    private static int nextCell(MapSource source, int at) {
        if (source.byteAt(at) != '\\') {
            return source.next(at);
        }
        boolean isPair =
                at + 12 < source.end() && PAIR.matcher(source.text(at, at + 12)).matches();
        return at + (isPair ? 12 : source.byteAt(at + 1) == 'u' ? 6 : 2);
    }

    @Override
    public void forEachRow(Consumer<Iterable<String>> reader) {
        Json.read(source, offset, json -> {
            while (json.parser.nextToken() != JsonToken.END_ARRAY) {
                boolean isPacked = json.parser.hasToken(JsonToken.VALUE_STRING);
                reader.accept(isPacked ? new PackedRow(json.parser.getString()) : json.items(json.parser::getString));
            }
            return this;
        });
    }

    @Override
    public MapFileException errorAt(Position cell, String reason) {
        return Json.read(source, offset, json -> {
            for (int row = 1; row < cell.row(); row++) {
                json.parser.nextToken();
                json.parser.skipChildren();
            }
            if (json.parser.nextToken() == JsonToken.VALUE_STRING) {
                int at = json.offset() + 1;
                for (int column = 1; column < cell.column(); column++) {
                    at = nextCell(source, at);
                }
                return source.errorAt(at, reason);
            }
            for (int column = 0; column < cell.column(); column++) {
                json.parser.nextToken();
            }
            return json.error(reason);
        });
    }
}
