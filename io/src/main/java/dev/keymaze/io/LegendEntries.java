package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what a legend says a symbol or tile holds: {@code {"type": "key", "name": "red"}}, or an array of such. */
final class LegendEntries {
    static final String TYPE = "type";

    private LegendEntries() {}

    static List<Feature> read(JsonValue entry, Registry<CellType> types) {
        List<JsonValue> parts = entry.content() instanceof JsonValue.Items items ? items.values() : List.of(entry);
        return parts.stream().map(part -> feature(part, types)).toList();
    }

    static List<String> parameterNames(CellType type) {
        try {
            return type.parameters().stream().map(Parameter::name).toList();
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(type, e);
        }
    }

    private static Feature feature(JsonValue part, Registry<CellType> types) {
        part.as(JsonValue.Fields.class, "a legend entry", "an object such as {\"type\": \"wall\"}");
        JsonValue typeName = part.field(TYPE);
        if (typeName == null) {
            throw part.error("a legend entry needs a \"type\", but this has only "
                    + part.fields("").keySet().stream().map(Words::quoted).toList());
        }
        CellType type = typeName.checked(() -> types.get(typeName.string("\"type\"")));
        List<String> known = new ArrayList<>(parameterNames(type));
        known.add(TYPE);
        part.allowOnly(known, type.name() + " parameter");
        Map<String, Object> arguments = new HashMap<>();
        part.fields("").forEach((name, value) -> {
            if (!(value.content() instanceof String || value.content() instanceof Number)) {
                throw value.error(Words.quoted(name) + " must be a string or a number, not " + value.describe());
            }
            arguments.put(name, value.content());
        });
        arguments.remove(TYPE);
        return part.checked(() -> Feature.of(type, arguments));
    }
}
