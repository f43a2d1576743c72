package dev.keymaze.io.terminal;

import com.google.common.collect.Iterables;
import dev.keymaze.core.Position;
import dev.keymaze.io.support.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line, with its fields in the order that they were put. */
public final class JsonLine {

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** Creates an object with no fields. */
    public JsonLine() {}

    /**
     * Adds a field: null, text, a number, a boolean, a {@link Position}, another object, or a list of such. An
     * {@link Optional} stands for its value, or for null.
     */
    public JsonLine put(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Returns the object, without a line end. The escapes that make it safe for a terminal are JSON's own. */
    @Override
    public String toString() {
        return written(this);
    }

    private static String written(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof Number) {
            return String.valueOf(value);
        } else if (value instanceof Optional<?> optional) {
            return written(optional.orElse(null));
        } else if (value instanceof Position position) {
            return "[" + position.row() + "," + position.column() + "]";
        } else if (value instanceof Iterable<?> items) {
            return "[" + String.join(",", Iterables.transform(items, JsonLine::written)) + "]";
        } else if (value instanceof JsonLine object) {
            StringJoiner text = new StringJoiner(",", "{", "}");
            object.fields.forEach((name, field) -> text.add(Json.quote(name) + ":" + written(field)));
            return text.toString();
        }
        return Json.quote(value.toString());
    }
}
