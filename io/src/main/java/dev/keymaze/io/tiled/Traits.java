package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.keymaze.core.cell.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a legend can know a tile, an object or a layer by.
 *
 * @param keys the legend keys that would match it, other than by a property, in the order that they are tried
 * @param sources the elements whose properties it has; the first that has a property gives its value
 * @param className its own class, which unlike its tileset's must have a meaning; empty if it has none
 * @param name an object's Name field
 */
record Traits(List<String> keys, List<TiledElement> sources, String className, String name) {
    private static final String NAME = "name";

    /** An object inherits from its template, then from its tile, and a tile from its tileset. */
    static Traits of(@Nullable TileUse use, @Nullable TiledObject object) {
        List<TiledElement> sources = new ArrayList<>();
        for (TiledObject part = object; part != null; part = part.template) {
            sources.add(part.element);
        }
        if (use != null && use.tile().definition() != null) {
            sources.add(use.tile().definition());
        }
        String className = sources.stream()
                .map(TiledElement::className)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        String name = object == null ? "" : object.name;

        List<String> keys = new ArrayList<>();
        addKey(keys, "gid:", use == null || use.gid() == 0 ? "" : Integer.toString(use.gid()));
        addKey(keys, "name:", name);
        addKey(keys, "class:", className);
        if (use != null) {
            sources.add(use.tile().tileset().element);
            addKey(keys, "class:", use.tile().tileset().element.text("class"));
        }
        return new Traits(keys, sources, className, name);
    }

    static Traits ofLayer(TiledLayer layer) {
        List<String> keys = new ArrayList<>(List.of(layer.key()));
        addKey(keys, "class:", layer.element().text("class"));
        return new Traits(keys, List.of(layer.element()), "", "");
    }

    private static void addKey(List<String> keys, String prefix, String value) {
        if (!value.isEmpty()) {
            keys.add(prefix + value);
        }
    }

    static String propertyKey(String name, String value) {
        return "property:" + name + "=" + value;
    }

    /** Returns the traits of something in a layer that gives it its meaning, and so has the first say. */
    Traits under(Traits layer) {
        return new Traits(keys, ImmutableList.copyOf(Iterables.concat(layer.sources, sources)), className, name);
    }

    @Nullable
    String property(String propertyName) {
        for (TiledElement source : sources) {
            String value = source.properties().get(propertyName);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** Returns a property as a parameter takes it, or null if it is missing or empty. */
    @Nullable
    String argument(String propertyName, Parameter<?> parameter) {
        String value = Strings.nullToEmpty(property(propertyName));
        if (value.isEmpty() && propertyName.equalsIgnoreCase(NAME)) {
            value = name;
        }
        String word = Ascii.toLowerCase(value);
        String setting = word.equals("true") ? "on" : word.equals("false") ? "off" : word;
        List<String> choices = parameter.choices();
        return choices.contains(word) ? word : choices.contains(setting) ? setting : Strings.emptyToNull(value);
    }
}
