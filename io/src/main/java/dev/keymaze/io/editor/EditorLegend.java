package dev.keymaze.io.editor;

import static java.lang.String.CASE_INSENSITIVE_ORDER;

import com.google.common.collect.Iterables;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.Legend;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that give things their meanings: the lines of the user's legend, and a class for each cell type. */
final class EditorLegend {
    static final String EMPTY = "empty";
    static final String COLLISION = "collision";
    static final String ANY_CLASS = "class:*";
    static final String VALUE = "value:";

    private static final List<String> FORMS = List.of(
            "gid:N", "value:N", "name:NAME", "class:NAME", "property:NAME=VALUE", COLLISION, "layer:NAME", EMPTY);
    private static final Pattern CONDITION = Pattern.compile(
            "(?is)gid:[1-9][0-9]{0,8}|(value|name|class):.+|property:(?<name>[^=]+)=(?<value>.*)|collision|layer:.*|empty");

    /** Only another condition may follow, so that a layer can be called "Doors & keys". */
    private static final Pattern AND = Pattern.compile("(?i) *& *(?=[a-z]+:|(collision|empty) *(&|$))");

    /** A legend may serve text maps too, but a longer key is more likely an editor's that went wrong. */
    private static final Pattern TEXT_SYMBOL = Pattern.compile("(?s).{1,3}|[-0-9]+");

    /** The user's lines, in the order written. */
    final List<Rule> lines = new ArrayList<>();

    private final Map<String, Rule> byKey = new TreeMap<>(CASE_INSENSITIVE_ORDER);
    private final Set<String> propertyNames = new TreeSet<>(CASE_INSENSITIVE_ORDER);
    private final List<Rule> joinedLines = new ArrayList<>();
    private final List<Rule> propertyLines = new ArrayList<>();

    EditorLegend(MapFormat.Context context) {
        Legend legend = Objects.requireNonNullElse(context.options().legend(), Legend.NONE);
        for (LegendLine line : legend.lines()) {
            if (line.isForTiled() || !TEXT_SYMBOL.matcher(line.key()).matches()) {
                add(line);
            }
        }
        for (CellType type : context.cellTypes().all()) {
            byKey.putIfAbsent("class:" + type.name(), Rule.of("class:", type));
            byKey.putIfAbsent(VALUE + type.name(), Rule.of(VALUE, type));
        }
        joinedLines.sort(Comparator.comparing(rule -> -rule.conditions().size()));
    }

    private void add(LegendLine line) {
        SortedSet<String> conditions = new TreeSet<>(CASE_INSENSITIVE_ORDER);
        for (String written : AND.split(line.key(), -1)) {
            Matcher condition = CONDITION.matcher(written);
            if (!condition.matches()) {
                throw line.error(Spelling.unknown("legend key", written, FORMS));
            }
            String property = condition.group("name");
            conditions.add(property == null ? written : propertyKey(property, condition.group("value")));
            if (property != null) {
                propertyNames.add(property.strip());
            }
        }
        Rule rule = new Rule(conditions, line.parts(), true);
        if (rule.isJoined() && conditions.contains(EMPTY)) {
            throw line.error("\"empty\" is for cells with nothing in them, so it cannot be joined to another key");
        }
        if (byKey.put(rule.key(), rule) != null) {
            throw line.error(Words.quoted(line.key()) + " is given twice, since letter case makes no difference");
        }
        lines.add(rule);
        if (rule.isJoined() || rule.asksFor("property:")) {
            (rule.isJoined() ? joinedLines : propertyLines).add(rule);
        }
    }

    /** Leaves out spaces, since people type {@code solid = true} too. */
    static String propertyKey(String name, String value) {
        return "property:" + name.strip() + "=" + value.strip();
    }

    @Nullable
    Rule rule(String key) {
        return byKey.get(key);
    }

    /**
     * Returns the conditions that a thing meets.
     *
     * @param setting those that it meets other than by its own traits, such as its layer's key
     */
    Set<String> facts(Traits traits, List<String> setting) {
        Set<String> facts = new TreeSet<>(CASE_INSENSITIVE_ORDER);
        facts.addAll(traits.keys());
        facts.addAll(setting);
        for (String name : propertyNames) {
            String value = traits.properties().get(name);
            List<Object> items = Objects.requireNonNullElse(traits.properties().items(name), List.of());
            Iterables.filter(items, String.class).forEach(item -> facts.add(propertyKey(name, item)));
            if (value != null && (items.isEmpty() || !value.isEmpty())) {
                facts.add(propertyKey(name, value));
            }
        }
        return facts;
    }

    /** Lists the rules that would give a thing a meaning of its own, the strongest first. */
    List<Rule> matches(Traits traits, Set<String> facts) {
        return Stream.of(joinedLines.stream(), traits.keys().stream().map(byKey::get), propertyLines.stream())
                .flatMap(rules -> rules)
                .filter(rule -> rule != null && facts.containsAll(rule.conditions()))
                .toList();
    }
}
