package dev.keymaze.io.tiled;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.keymaze.io.editor.CustomProperties;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Custom properties as Tiled resolves them. The first owner that has a property gives its whole value, members and
 * all, and a member that the value leaves out has the default of the property's class. A member is {@code a.b}.
 */
record InheritedProperties(List<Element> owners, Project project) implements CustomProperties {
    /** Classes can nest so that a small project has a vast number of members, with long names. */
    private static final int MOST_SAMPLED = 256;

    /** Returns the properties of a map, a layer or a property, with the defaults of its class. */
    static InheritedProperties of(Element owner, String use, String className, Project project) {
        List<Element> owners = new ArrayList<>(List.of(owner));
        project.defaults(use, className).ifPresent(owners::add);
        return new InheritedProperties(owners, project);
    }

    @Override
    public @Nullable String get(String name) {
        List<Element> values = find(name);
        return values.isEmpty() ? null : values.get(0).text("value");
    }

    /** In JSON, only the project says that a member of a class is a reference. */
    @Override
    public @Nullable List<Object> items(String name) {
        List<Element> values = find(name);
        return switch (Element.firstText(values, value -> value.text("type"))) {
            case "list" -> Lists.transform(values.get(0).all("item"), InheritedProperties::item);
            case "object" -> List.of(new Reference(values.get(0).text("value")));
            default -> null;
        };
    }

    private static Object item(Element item) {
        return item.text("type").equals("object") ? new Reference(item.text("value")) : item.text("value");
    }

    /** Returns what each owner has for a property or a member. The name of a property may have dots of its own. */
    private List<Element> find(String name) {
        List<Element> values = valuesOf(name);
        for (int dot = name.indexOf('.'); dot >= 0 && values.isEmpty(); dot = name.indexOf('.', dot + 1)) {
            List<Element> wholes = valuesOf(name.substring(0, dot));
            if (!wholes.isEmpty()) {
                return membersOf(wholes).find(name.substring(dot + 1));
            }
        }
        return values;
    }

    @Override
    public Map<String, String> sample() {
        Map<String, String> sample = new LinkedHashMap<>();
        collect("", sample);
        return sample;
    }

    private void collect(String prefix, Map<String, String> sample) {
        for (String name : Iterables.concat(Iterables.transform(owners, owner -> owner.properties.keySet()))) {
            if (sample.size() == MOST_SAMPLED || prefix.length() > MOST_SAMPLED) {
                return;
            }
            List<Element> values = valuesOf(name);
            if (sample.putIfAbsent(prefix + name, values.get(0).text("value")) == null) {
                membersOf(values).collect(prefix + name + ".", sample);
            }
        }
    }

    /** Returns what each owner has for a property. */
    private List<Element> valuesOf(String name) {
        return owners.stream()
                .map(owner -> owner.properties.get(name))
                .filter(Objects::nonNull)
                .toList();
    }

    /** In JSON, only the project says what class a member has, and it spells the field in its own way. */
    private InheritedProperties membersOf(List<Element> values) {
        String className = Element.firstText(values, value -> value.text("propertytype") + value.text("propertyType"));
        return of(values.get(0), "property", className, project);
    }
}
