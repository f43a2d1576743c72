package dev.keymaze.io.json;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.SymbolGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rectangle of rows in a json map, which begins at an offset. It is parsed anew for each use, and never held. */
record JsonRows(MapSource source, int offset, int rows, int columns) implements SymbolGrid {
    /** One code point as a JSON string spells it: two escapes that make a pair, one escape, or itself. */
    private static final Pattern SPELLING = Pattern.compile("(?is)\\\\ud[89ab]..\\\\u....|\\\\u....|\\\\.|.");

    /** Checks the shape of the rows that the parser stands on. */
    static JsonRows measure(Json json) {
        int offset = json.offset();
        if (!json.parser.isExpectedStartArrayToken()) {
            throw json.error("\"rows\" must be an array");
        }
        int rows = 0;
        int columns = 0;
        for (; json.parser.nextToken() != JsonToken.END_ARRAY; rows++) {
            int row = json.offset();
            int cells = measureRow(json);
            if (rows > 0 && cells != columns) {
                throw json.source.errorAt(
                        row,
                        "this row has " + Words.count(cells, "cell") + ", but the first has " + columns
                                + " (in a string, each code point is a cell)");
            }
            columns = cells;
        }
        json.source.checkSize(offset, rows, columns);
        return new JsonRows(json.source, offset, rows, columns);
    }

    private static int measureRow(Json json) {
        JsonParser parser = json.parser;
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            return new PackedRow(parser.getString()).length();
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
    public void forEachRow(Consumer<Iterable<String>> reader) {
        Json.read(source, offset, json -> {
            while (json.parser.nextToken() != JsonToken.END_ARRAY) {
                reader.accept(readRow(json.parser));
            }
            return this;
        });
    }

    private static Iterable<String> readRow(JsonParser parser) {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            return new PackedRow(parser.getString());
        }
        List<String> symbols = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            symbols.add(parser.getString());
        }
        return symbols;
    }

    @Override
    public MapFileException errorAt(Position cell, String reason) {
        return Json.read(source, offset, json -> {
            for (int row = 1; row < cell.row(); row++) {
                json.parser.nextToken();
                json.parser.skipChildren();
            }
            if (json.parser.nextToken() == JsonToken.VALUE_STRING) {
                int start = json.offset() + 1;
                json.parser.finishToken();
                String spelt = source.text(start, json.offsetAfter());
                int index = SPELLING.matcher(spelt)
                        .results()
                        .skip(cell.x())
                        .findFirst()
                        .map(MatchResult::start)
                        .orElse(0);
                return source.errorAt(start, spelt, index, reason);
            }
            for (int column = 0; column < cell.column(); column++) {
                json.parser.nextToken();
            }
            return json.error(reason);
        });
    }
}
