package dev.keymaze.io.support;

import com.google.common.math.DoubleMath;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.MapFileException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The one grammar of legends, whether in a json map or on their own. */
public final class LegendReader {
    /** What the legend that an error offers has in the lines that are the user's to decide. */
    public static final String UNDECIDED = "?";

    private static final String TYPE = "type";
    private static final String FROM = "from";
    private static final Pattern TILED_KEY =
            Pattern.compile("(?is)(gid|name|class|property|layer):.*|collision( *&.*)?|empty");

    private LegendReader() {}

    /** Reads the legend that the parser stands on, a line at a time, so that a flood of names is stopped early. */
    public static List<LegendLine> read(Json json, Registry<CellType> types) {
        if (!json.parser.isExpectedStartObjectToken()) {
            throw json.error("a legend must be an object, not " + json.value().describe());
        }
        Map<String, LegendLine> lines = new LinkedHashMap<>();
        NameLimit names = new NameLimit();
        for (String key = json.parser.nextName(); key != null; key = json.parser.nextName()) {
            JsonValue place = new JsonValue(json.source, json.offset(), key);
            json.parser.nextToken();
            Line line = line(key, place, json.value(), types);
            if (lines.put(key, line) != null) {
                throw line.error(Words.quoted(key) + " is given twice");
            }
            for (Part part : line.parts) {
                if (part.lookedUp.isEmpty()) {
                    names.count(Feature.of(part.type, part.stated), line::error);
                }
            }
        }
        return List.copyOf(lines.values());
    }

    private static Line line(String key, JsonValue place, JsonValue entry, Registry<CellType> types) {
        if (UNDECIDED.equals(entry.content())) {
            throw entry.error(
                    Words.quoted(key)
                            + " is still to be decided: give it a cell type such as \"wall\" or \"floor\", or [] if it stands for nothing");
        }
        List<JsonValue> parts = entry.content() instanceof JsonValue.Items items ? items.values() : List.of(entry);
        boolean isForTiled = isTiledKey(key);
        return new Line(
                place,
                key,
                isForTiled,
                parts.stream().map(part -> part(part, types, isForTiled)).toList());
    }

    public static boolean isTiledKey(String key) {
        return TILED_KEY.matcher(key).matches();
    }

    public static List<Parameter<?>> parametersOf(CellType type) {
        try {
            return List.copyOf(type.parameters());
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(type, e);
        }
    }

    /** For Tiled, a parameter that is needed and left out comes from the property of its name. */
    private static Part part(JsonValue value, Registry<CellType> types, boolean isForTiled) {
        Part part = value.content() instanceof String name
                ? new Part(value.checked(() -> types.get(name)), Map.of(), new LinkedHashMap<>())
                : withParameters(value, types);
        for (Parameter<?> parameter : parametersOf(part.type)) {
            if (parameter.defaultValue().isEmpty() && !part.has(parameter)) {
                if (!isForTiled) {
                    throw value.error(
                            part.type.name() + " needs \"" + parameter.name() + "\": " + parameter.expected());
                }
                part.lookedUp.put(parameter, parameter.name());
            }
        }
        if (part.lookedUp.isEmpty()) {
            value.checked(() -> Feature.of(part.type, part.stated)).arguments().forEach((name, read) -> {
                if (read instanceof Integer
                        && part.stated.get(name) instanceof String text
                        && !text.matches("-?[0-9]+")) {
                    throw value.error(Words.quoted(name) + " must be a whole number, not " + Words.quoted(text));
                }
            });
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
            if (value == null) {
                continue;
            }
            if (value.content() instanceof String text) {
                stated.put(parameter.name(), text);
            } else if (value.content() instanceof Number number) {
                stated.put(parameter.name(), digitsIfWhole(number));
            } else {
                lookedUp.put(parameter, from(value, parameter));
            }
        }
        return new Part(type, stated, lookedUp);
    }

    /** JSON does not tell 7.0 from 7, and either will do for a name as well as for a number. */
    private static Object digitsIfWhole(Number number) {
        if (!(number instanceof Double real)) {
            return number.toString();
        }
        return DoubleMath.isMathematicalInteger(real)
                ? BigDecimal.valueOf(real).toBigInteger().toString()
                : real;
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
        boolean has(Parameter<?> parameter) {
            return stated.containsKey(parameter.name())
                    || lookedUp.keySet().stream().map(Parameter::name).anyMatch(parameter.name()::equals);
        }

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

    private record Line(JsonValue place, String key, boolean isForTiled, List<Part> parts) implements LegendLine {
        @Override
        public List<CellType> types() {
            return parts.stream().map(Part::type).toList();
        }

        @Override
        public List<String> lookups() {
            return parts.stream()
                    .flatMap(part -> part.lookedUp.values().stream())
                    .toList();
        }

        @Override
        public List<Feature> features(Lookup lookup) {
            return parts.stream().map(part -> part.feature(lookup)).toList();
        }

        @Override
        public MapFileException error(String reason) {
            return place.error(reason);
        }
    }
}
