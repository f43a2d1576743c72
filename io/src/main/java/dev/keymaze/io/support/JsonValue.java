package dev.keymaze.io.support;

import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its place. Asking for the wrong type of content is an error in the file.
 *
 * @param content {@link Fields}, {@link Items}, a string, number or boolean, {@link #NULL}, or what a
 *     {@link Json.Bulk} made
 */
public record JsonValue(MapSource source, int offset, Object content) implements Place {
    public static final Object NULL = new Object();

    public record Fields(Map<String, JsonValue> values, Map<String, Integer> nameOffsets) {}

    public record Items(List<JsonValue> values) {}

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

    /** Returns a field of this object, which {@link #fields} has shown to be one. */
    @Nullable
    public JsonValue field(String name) {
        return ((Fields) content).values().get(name);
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
        JsonValue field = fields("this").get(name);
        return field == null || field.content == NULL ? List.of() : field.items(Words.quoted(name));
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
        return content instanceof String || content instanceof Number || content instanceof Boolean
                ? content.toString()
                : "";
    }

    public String describe() {
        if (content instanceof String text) {
            return Words.quoted(text);
        }
        if (content instanceof Number || content instanceof Boolean) {
            return content.toString();
        }
        return content == NULL ? "null" : content instanceof Fields ? "an object" : "an array";
    }
}
