package dev.keymaze.io.support;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.MapFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The one grammar of legends, whether in a json map or on their own. */
public final class LegendReader {
    private static final String TYPE = "type";
    private static final String FROM = "from";
    private static final Pattern TILED_KEY = Pattern.compile("(?is)(gid|name|class|property|layer):.*|collision|empty");

    private LegendReader() {}

    public static List<LegendLine> read(JsonValue legend, Registry<CellType> types) {
        List<LegendLine> lines = new ArrayList<>();
        legend.fields("a legend").forEach((key, entry) -> {
            List<JsonValue> parts = entry.content() instanceof JsonValue.Items items ? items.values() : List.of(entry);
            lines.add(new Line(
                    legend, key, parts.stream().map(part -> part(part, types)).toList()));
        });
        return List.copyOf(lines);
    }

    public static List<Parameter<?>> parametersOf(CellType type) {
        try {
            return List.copyOf(type.parameters());
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(type, e);
        }
    }

    private static Part part(JsonValue value, Registry<CellType> types) {
        Part part = value.content() instanceof String name
                ? new Part(value.checked(() -> types.get(name)), Map.of(), Map.of())
                : withParameters(value, types);
        if (part.lookedUp.isEmpty()) {
            value.checked(() -> Feature.of(part.type, part.stated));
        }
        return part;
    }

    private static Part withParameters(JsonValue part, Registry<CellType> types) {
        part.as(JsonValue.Fields.class, "a legend entry", "a type such as \"wall\", or an object with a \"type\"");
        JsonValue typeName = part.field(TYPE);
        if (typeName == null) {
            throw part.error("a legend entry needs a \"type\", but this has only "
                    + part.fields("").keySet().stream().map(Words::quoted).toList());
        }
        CellType type = typeName.checked(() -> types.get(typeName.string("\"type\"")));
        List<String> known = new ArrayList<>(List.of(TYPE));
        parametersOf(type).forEach(parameter -> known.add(parameter.name()));
        part.allowOnly(known, type.name() + " parameter");
        Map<String, Object> stated = new HashMap<>();
        Map<Parameter<?>, String> lookedUp = new LinkedHashMap<>();
        for (Parameter<?> parameter : parametersOf(type)) {
            JsonValue value = part.field(parameter.name());
            if (value != null && (value.content() instanceof String || value.content() instanceof Number)) {
                stated.put(parameter.name(), value.content());
            } else if (value != null) {
                lookedUp.put(parameter, from(value, parameter));
            }
        }
        return new Part(type, stated, lookedUp);
    }

    private static String from(JsonValue value, Parameter<?> parameter) {
        value.as(JsonValue.Fields.class, Words.quoted(parameter.name()), "a string, a number or {\"from\": ...}");
        value.allowOnly(List.of(FROM), "field");
        JsonValue from = value.field(FROM);
        if (from == null) {
            throw value.error(Words.quoted(parameter.name()) + " needs a value, or a \"from\" that says where it is");
        }
        return from.string("\"from\"");
    }

    private record Part(CellType type, Map<String, Object> stated, Map<Parameter<?>, String> lookedUp) {
        Feature feature(LegendLine.Lookup lookup) {
            Map<String, Object> arguments = new HashMap<>(stated);
            lookedUp.forEach((parameter, from) -> {
                String value = lookup.valueOf(from, parameter);
                if (value == null) {
                    throw new IllegalArgumentException("the legend takes the " + type.name() + "'s " + parameter.name()
                            + " from " + Words.quoted(from) + ", which is missing");
                }
                arguments.put(parameter.name(), value);
            });
            return Feature.of(type, arguments);
        }
    }

    private record Line(JsonValue legend, String key, List<Part> parts) implements LegendLine {
        @Override
        public boolean isForTiled() {
            return TILED_KEY.matcher(key).matches();
        }

        @Override
        public List<CellType> types() {
            return parts.stream().map(Part::type).toList();
        }

        @Override
        public List<Feature> features(Lookup lookup) {
            return parts.stream().map(part -> part.feature(lookup)).toList();
        }

        @Override
        public MapFileException error(String reason) {
            return legend.errorAtName(key, reason);
        }
    }
}
