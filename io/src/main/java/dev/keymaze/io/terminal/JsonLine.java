package dev.keymaze.io.terminal;

import com.google.common.collect.Iterables;
import dev.keymaze.core.Atlas;
import dev.keymaze.core.Part;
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
    private final Atlas atlas;

    /** Creates an object with no fields. */
    public JsonLine() {
        this(Atlas.NONE);
    }

    /** Creates an object whose positions, on a world, are written {@code [row, column, "part"]}. */
    public JsonLine(Atlas atlas) {
        this.atlas = atlas;
    }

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

    private String written(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof Number) {
            return String.valueOf(value);
        } else if (value instanceof Optional<?> optional) {
            return written(optional.orElse(null));
        } else if (value instanceof Position position) {
            Part part = atlas.partAt(position).orElse(null);
            Position own = part == null ? position : part.toOwn(position);
            return "[" + own.row() + "," + own.column() + (part == null ? "" : "," + Json.quote(part.name())) + "]";
        } else if (value instanceof Iterable<?> items) {
            return "[" + String.join(",", Iterables.transform(items, this::written)) + "]";
        } else if (value instanceof JsonLine object) {
            StringJoiner text = new StringJoiner(",", "{", "}");
            object.fields.forEach((name, field) -> text.add(Json.quote(name) + ":" + written(field)));
            return text.toString();
        }
        return Json.quote(value.toString());
    }
}
