package dev.keymaze.io.support;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.terminal.TerminalText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Jackson's parser on a source, with errors that give the place. It refuses repeated keys and deep nesting. */
public final class Json {
    public static final int MAX_DEPTH = 64;

    private static final Pattern NOTHING = Pattern.compile("");
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(MapSource.MAX_BYTES)
                    .build())
            .build();

    /** Arrays are pasted from Python and JavaScript, which may put their strings in single quotes. */
    private static final JsonFactory FOR_ARRAYS =
            FACTORY.rebuild().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    public final MapSource source;
    public final JsonParser parser;
    private final int base;

    private Json(MapSource source, int base) {
        this.source = source;
        this.base = base;
        this.parser = (source.byteAt(base) == '[' ? FOR_ARRAYS : FACTORY)
                .createParser(ObjectReadContext.empty(), source.openStream(base, source.end()));
    }

    /** Gives {@code reader} a parser that stands on the first token from an offset on. */
    public static <T> T read(MapSource source, int from, Function<Json, T> reader) {
        Json json = new Json(source, from);
        try (JsonParser parser = json.parser) {
            if (parser.nextToken() == null) {
                throw source.error("the file is empty");
            }
            return reader.apply(json);
        } catch (JacksonException e) {
            TokenStreamLocation place = e.getLocation();
            boolean isKnown = place != null && place.getByteOffset() >= 0;
            throw source.errorAt(isKnown ? from + (int) place.getByteOffset() : json.offset(), explain(e));
        }
    }

    /** Gives {@code reader} a whole file, which must end where the value that it reads does. */
    public static <T> T whole(MapSource source, Function<Json, T> reader) {
        return read(source, source.start(), json -> {
            T result = reader.apply(json);
            json.checkEnd(NOTHING);
            return result;
        });
    }

    /** Reads a whole file into a tree, but {@linkplain JsonValue.Skipped skips} the fields that may be too large for one. */
    public static JsonValue tree(MapSource source, Set<String> bulky) {
        return whole(source, json -> json.value(bulky));
    }

    /** Returns whether an object has one of a format's own fields before any that shows it to be another's. */
    public static boolean hasField(MapSource object, Set<String> own, Set<String> foreign) {
        Predicate<String> tells = name -> own.contains(name) || foreign.contains(name);
        return own.contains(read(object, object.start(), json -> json.seek(tells)));
    }

    /** Returns a JSON string. It also escapes what a terminal would obey, and half a surrogate pair, which UTF-8 cannot hold. */
    public static String quote(String text) {
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(text, escaped);
        return '"' + TerminalText.safe(escaped.toString()) + '"';
    }

    /** Returns the offset of the current token. */
    public int offset() {
        return base + (int) parser.currentTokenLocation().getByteOffset();
    }

    public MapFileException error(String reason) {
        return source.errorAt(offset(), reason);
    }

    /** Refuses any text after the closing bracket, unless all of it is of this form. */
    public void checkEnd(Pattern allowed) {
        int rest = source.skipSpace(base + (int) parser.currentLocation().getByteOffset());
        if (rest < source.end()
                && parser.currentToken().isStructEnd()
                && !allowed.matcher(source.text(rest, source.end())).matches()) {
            throw source.errorAt(rest, "this is not valid JSON: there is more text after the closing bracket");
        }
    }

    /** Moves to the value of the object's next field that passes a test, and returns its name, or else "". */
    public String seek(Predicate<String> isWanted) {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (isWanted.test(name)) {
                return name;
            }
            parser.skipChildren();
        }
        return "";
    }

    /** Reads the value that the parser stands on into a tree. */
    public JsonValue value() {
        return value(Set.of());
    }

    private JsonValue value(Set<String> bulky) {
        int offset = offset();
        Object content = switch (parser.currentToken()) {
            case START_OBJECT -> fields(bulky);
            case START_ARRAY -> new JsonValue.Items(items(() -> value(bulky)));
            case VALUE_STRING -> parser.getString();
            case VALUE_NUMBER_INT -> parser.getNumberValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> JsonValue.NULL;
        };
        return new JsonValue(source, offset, content);
    }

    private JsonValue.Fields fields(Set<String> bulky) {
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        Map<String, Integer> nameOffsets = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (nameOffsets.put(name, offset()) != null) {
                throw error(Words.quoted(name) + " is given twice");
            }
            boolean mayBeLarge = parser.nextToken().isStructStart() || parser.hasToken(JsonToken.VALUE_STRING);
            fields.put(name, mayBeLarge && bulky.contains(name) ? skip() : value(bulky));
        }
        return new JsonValue.Fields(fields, nameOffsets);
    }

    private JsonValue skip() {
        int from = offset();
        parser.skipChildren();
        return new JsonValue(source, from, new JsonValue.Skipped(offset()));
    }

    /** Jackson's messages end in advice for programmers, which is cut off. */
    private static String explain(JacksonException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (message.contains("nesting depth")) {
            return "the JSON is nested deeper than the limit of " + MAX_DEPTH + " levels";
        }
        String cause = e instanceof UnexpectedEndOfInputException
                ? "the file ends before its last bracket or quote is closed"
                : message.replaceFirst(
                        "(?s)( \\(not recognized| \\(for [A-Za-z]+ starting|[:,] (enable|from) `).*", "");
        return "this is not valid JSON: " + cause;
    }

    /** Reads each item of the array that the parser stands on. */
    public <T> List<T> items(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(reader.get());
        }
        return items;
    }
}
