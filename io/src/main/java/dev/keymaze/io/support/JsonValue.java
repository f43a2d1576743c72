package dev.keymaze.io.support;

import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A JSON value that knows its place. Asking for the wrong type of content is an error in the file.
 *
 * @param content {@link Fields}, {@link Items}, {@link Skipped}, a string, number or boolean, or {@link #NULL}
 */
public record JsonValue(MapSource source, int offset, Object content) implements Place {
    public static final Object NULL = new Object();

    /** What is more than one token. */
    private interface Structure {}

    public record Fields(Map<String, JsonValue> values, Map<String, Integer> nameOffsets) implements Structure {}

    public record Items(List<JsonValue> values) implements Structure {}

    /**
     * An object, an array or a string that is left in the file until it is {@linkplain #read read}.
     *
     * @param last the offset of its last token
     */
    public record Skipped(int last) implements Structure {}

    /** Parses this value again, as a stream. */
    public <T> T read(Function<Json, T> reader) {
        return Json.read(source, offset, reader);
    }

    /** Returns the items of an array, or else this value alone. */
    public List<JsonValue> oneOrMore() {
        return content instanceof Items items ? items.values : List.of(this);
    }

    @Override
    public MapFileException error(String reason) {
        return source.errorAt(offset, reason);
    }

    public Map<String, JsonValue> fields(String what) {
        return as(Fields.class, what, "an object").values();
    }

    public List<JsonValue> items(String what) {
        return as(Items.class, what, "an array").values();
    }

    public String string(String what) {
        return as(String.class, what, "a string");
    }

    /** Returns a field of this object. One that is missing is {@link #NULL}. */
    public JsonValue find(String name) {
        return fields("this").getOrDefault(name, new JsonValue(source, offset, NULL));
    }

    public boolean isNull() {
        return content == NULL;
    }

    /** Returns a field that this object must have. */
    public JsonValue get(String name) {
        JsonValue field = fields("this").get(name);
        if (field == null) {
            throw error(Words.quoted(name) + " is missing here");
        }
        return field;
    }

    public String text(String name) {
        return get(name).string(Words.quoted(name));
    }

    public int whole(String name) {
        return whole(name, Integer.MIN_VALUE);
    }

    public int whole(String name, int least) {
        String range = least == Integer.MIN_VALUE ? "" : " of at least " + least;
        return get(name).asWhole(least, Words.quoted(name) + " must be a whole number" + range);
    }

    public int asWhole(int least, String demand) {
        if (content instanceof Number number
                && number.intValue() >= least
                && number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        throw error(demand + ", not " + describe());
    }

    /** Returns the items of a field, which has none if it is null or missing. */
    public List<JsonValue> list(String name) {
        return find(name).isNull() ? List.of() : find(name).items(Words.quoted(name));
    }

    public void allowOnly(List<String> known, String kind) {
        if (content instanceof Fields fields) {
            fields.nameOffsets.forEach((name, at) -> {
                if (!known.contains(name)) {
                    throw source.errorAt(at, Spelling.unknown(kind, name, known));
                }
            });
        }
    }

    public <T> T as(Class<T> type, String what, String expected) {
        if (!type.isInstance(content)) {
            throw error(what + " must be " + expected + ", not " + describe());
        }
        return type.cast(content);
    }

    /** Returns a string, a number or a boolean as a person would type it, and the empty string for anything else. */
    public String plainText() {
        if (content instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return content instanceof Structure || isNull() ? "" : content.toString();
    }

    public String describe() {
        if (content instanceof Structure) {
            return content instanceof Fields ? "an object" : "an array";
        }
        return content instanceof String text ? Words.quoted(text) : isNull() ? "null" : content.toString();
    }
}
