package dev.keymaze.io.support;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.math.DoubleMath;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.LegendLine.Part;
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
    private static final String BESIDE = "beside";
    private static final Pattern TILED_KEY =
            Pattern.compile("(?is)(gid|value|name|class|property|layer):.*|collision( *&.*)?|empty");

    private final Registry<CellType> types;
    private final NameLimit names = new NameLimit();

    private LegendReader(Registry<CellType> types) {
        this.types = types;
    }

    /** Reads the legend that the parser stands on, a line at a time, so that a flood of names is stopped early. */
    public static List<LegendLine> read(Json json, Registry<CellType> types) {
        if (!json.parser.isExpectedStartObjectToken()) {
            throw json.error("a legend must be an object, not " + json.value().describe());
        }
        Map<String, LegendLine> lines = new LinkedHashMap<>();
        LegendReader reader = new LegendReader(types);
        for (String key = json.parser.nextName(); key != null; key = json.parser.nextName()) {
            JsonValue place = new JsonValue(json.source, json.offset(), key);
            json.parser.nextToken();
            LegendLine line = reader.line(key, place, json.value());
            if (lines.put(key, line) != null) {
                throw line.error(Words.quoted(key) + " is given twice");
            }
        }
        return List.copyOf(lines.values());
    }

    private LegendLine line(String key, JsonValue place, JsonValue entry) {
        if (UNDECIDED.equals(entry.content())) {
            throw entry.error(Words.quoted(key) + " is still to be decided: give it a cell type such as \"wall\" or"
                    + " \"floor\", or [] if it stands for nothing");
        }

        boolean isForTiled = isTiledKey(key);
        List<Part> parts = Lists.transform(entry.oneOrMore(), value -> part(value, isForTiled));
        return new LegendLine(key, isForTiled, List.copyOf(parts), place::error);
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

    /** Reads a type's name, or an object with the type and its parameters. */
    private Part part(JsonValue value, boolean isForTiled) {
        String expected = "a type such as \"wall\", or an object with a \"type\"";
        Map<String, JsonValue> fields = value.content() instanceof String
                ? Map.of(TYPE, value)
                : value.as(JsonValue.Fields.class, "a legend entry", expected).values();
        JsonValue typeName = fields.get(TYPE);
        if (typeName == null) {
            throw value.error("a legend entry needs a \"type\", but this has only "
                    + Iterables.transform(fields.keySet(), Words::quoted));
        }
        CellType type = typeName.checked(() -> types.get(typeName.string("\"type\"")));
        List<String> known = new ArrayList<>(isForTiled ? List.of(TYPE, BESIDE) : List.of(TYPE));
        parametersOf(type).forEach(parameter -> known.add(parameter.name()));
        value.allowOnly(known, type.name() + " parameter");
        boolean isBeside = isForTiled
                && fields.containsKey(BESIDE)
                && value.get(BESIDE).as(Boolean.class, "\"beside\"", "true or false");
        Part part = new Part(type, new HashMap<>(), new LinkedHashMap<>(), isBeside);
        for (Parameter<?> parameter : parametersOf(type)) {
            JsonValue given = fields.get(parameter.name());
            if (given != null && (given.content() instanceof String || given.content() instanceof Number)) {
                // JSON does not tell 7.0 from 7, and either will do for a name as well as for a number.
                boolean isFraction = given.content() instanceof Double real && !DoubleMath.isMathematicalInteger(real);
                part.stated().put(parameter.name(), isFraction ? given.content() : given.plainText());
            } else if (given != null || (isForTiled && parameter.defaultValue().isEmpty())) {
                // For Tiled, a parameter that is needed and left out comes from the property of its name.
                part.lookedUp().put(parameter, given == null ? parameter.name() : from(given, parameter));
            } else if (parameter.defaultValue().isEmpty()) {
                throw value.error(type.name() + " needs \"" + parameter.name() + "\": " + parameter.expected());
            }
        }
        if (part.lookedUp().isEmpty()) {
            Feature feature = value.checked(() -> Feature.of(type, part.stated()));
            names.count(feature, value);
            feature.arguments().forEach((name, read) -> {
                if (read instanceof Integer
                        && part.stated().get(name) instanceof String text
                        && !text.matches("-?[0-9]+")) {
                    throw value.error(Words.quoted(name) + " must be a whole number, not " + Words.quoted(text));
                }
            });
        }
        return part;
    }

    private static String from(JsonValue value, Parameter<?> parameter) {
        value.as(JsonValue.Fields.class, Words.quoted(parameter.name()), "a string, a number or {\"from\": ...}");
        value.allowOnly(List.of(FROM), "field");
        if (value.find(FROM).isNull()) {
            throw value.error(Words.quoted(parameter.name()) + " needs a value, or a \"from\" that says where it is");
        }
        return value.text(FROM);
    }
}
