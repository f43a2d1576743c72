package dev.keymaze.io.terminal;

import dev.keymaze.core.Position;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** One JSON object on one line, with its fields in the order that they were put. */
public final class JsonLine {
    private static final JsonFactory JSON = new JsonFactory();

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
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            write(this, json);
        }
        return TerminalText.safe(text.toString());
    }

    private static void write(@Nullable Object value, JsonGenerator json) {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), json);
        } else if (value instanceof Position position) {
            json.writeArray(new int[] {position.row(), position.column()}, 0, 2);
        } else if (value instanceof JsonLine object) {
            json.writeStartObject();
            object.fields.forEach((name, field) -> write(field, json.writeName(name)));
            json.writeEndObject();
        } else if (value instanceof Iterable<?> items) {
            json.writeStartArray();
            items.forEach(item -> write(item, json));
            json.writeEndArray();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number number) {
            json.writeNumber(number.toString());
        } else {
            json.writeString(value.toString());
        }
    }
}
