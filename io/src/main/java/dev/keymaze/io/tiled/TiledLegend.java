package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.Legend;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules that give tiles and objects their meanings: a legend's lines, and a class for each cell type. */
final class TiledLegend {
    static final String EMPTY = "empty";
    static final String COLLISION = "collision";
    static final String ANY_CLASS = "class:*";

    private static final List<String> FORMS =
            List.of("gid:N", "name:NAME", "class:NAME", "property:NAME=VALUE", COLLISION, "layer:NAME", EMPTY);
    private static final Pattern KEY = Pattern.compile(
            "(?is)gid:[1-9][0-9]{0,8}|(name|class):.+|property:(?<name>[^=]+)=(?<value>.*)|collision|layer:.*|empty");

    /** A legend may serve text maps too, but a longer key is more likely one of Tiled's that went wrong. */
    private static final Pattern TEXT_SYMBOL = Pattern.compile("(?s).{1,3}|[-0-9]+");

    /** Gives a meaning to what it matches. */
    sealed interface Rule {
        /** Throws an {@link IllegalArgumentException} if a parameter is missing or will not do. */
        List<Feature> features(Traits traits);
    }

    /** A line of the user's legend. */
    record Stated(LegendLine line) implements Rule {
        @Override
        public List<Feature> features(Traits traits) {
            return line.features(traits::argument);
        }
    }

    /** A class that is a cell type. It takes its parameters from the properties, and leaves the others to the game. */
    record TypeAsClass(CellType type) implements Rule {
        @Override
        public List<Feature> features(Traits traits) {
            Map<String, String> arguments = new HashMap<>();
            for (Parameter<?> parameter : LegendReader.parametersOf(type)) {
                arguments.compute(parameter.name(), (name, none) -> traits.argument(name, parameter));
            }
            return List.of(Feature.of(type, arguments));
        }
    }

    private record PropertyLine(String name, String value, Stated rule) {
        /** People type {@code solid = true} too. */
        boolean matches(Traits traits) {
            return value.equalsIgnoreCase(traits.property(name))
                    || value.strip().equalsIgnoreCase(traits.property(name.strip()));
        }
    }

    private final Map<String, Rule> rules = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<PropertyLine> propertyLines = new ArrayList<>();
    private final Set<String> unused = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    TiledLegend(Legend legend, Registry<CellType> types) {
        for (LegendLine line : legend.lines()) {
            if (line.isForTiled() || !TEXT_SYMBOL.matcher(line.key()).matches()) {
                add(line);
            }
        }
        types.all().forEach(type -> rules.putIfAbsent("class:" + type.name(), new TypeAsClass(type)));
    }

    private void add(LegendLine line) {
        Matcher key = KEY.matcher(line.key());
        if (!key.matches()) {
            throw line.error(Spelling.unknown("legend key", line.key(), FORMS));
        }
        Stated rule = new Stated(line);
        if (rules.put(line.key(), rule) != null) {
            throw line.error(Words.quoted(line.key()) + " is given twice, since letter case makes no difference");
        }
        if (key.group("name") != null) {
            propertyLines.add(new PropertyLine(key.group("name"), key.group("value"), rule));
        }
        if (!line.key().equalsIgnoreCase(ANY_CLASS) && !line.key().regionMatches(true, 0, "gid:", 0, 4)) {
            unused.add(line.key());
        }
    }

    @Nullable
    Rule rule(String key) {
        return rules.get(key);
    }

    /** Returns the first rule that matches. The later ones are looked at too, to know which lines match nothing. */
    @Nullable
    Rule match(Traits traits) {
        Rule first = null;
        for (String key : traits.keys()) {
            unused.remove(key);
            first = first != null ? first : rules.get(key);
        }
        for (PropertyLine line : propertyLines) {
            if (line.matches(traits)) {
                unused.remove(line.rule.line.key());
                first = first != null ? first : line.rule;
            }
        }
        return first;
    }

    /** Returns the keys that have matched nothing so far, but for those that no misspelling could explain. */
    Set<String> unusedKeys() {
        return unused;
    }
}
