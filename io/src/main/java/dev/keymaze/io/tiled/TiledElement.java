package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import com.google.common.io.ByteSource;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An element of a Tiled file, in the shape that the XML syntax gives it. The JSON syntax is read into the same. */
final class TiledElement {
    /** Pixel coordinates stay far inside the range where arithmetic on them is exact enough. */
    private static final double MAX_PIXELS = 1e12;

    /** Each member repeats the name of its property, so a long one would multiply. */
    private static final int LONGEST_PREFIX = 256;

    final MapSource source;
    final String tag;
    final Map<String, String> attributes = new HashMap<>();
    final List<TiledElement> children = new ArrayList<>();

    /** The text inside a {@code data} or {@code chunk} element, unless that is only white space. */
    @Nullable
    ByteSource content;

    private final Function<String, MapFileException> place;
    private @Nullable Map<String, String> properties;

    TiledElement(MapSource source, String tag, Function<String, MapFileException> place) {
        this.source = source;
        this.tag = tag;
        this.place = place;
    }

    static TiledElement parse(MapSource source) {
        return source.startsWith("<") ? TiledXml.parse(source) : TiledJson.parse(source);
    }

    MapFileException error(String reason) {
        return place.apply(reason);
    }

    List<TiledElement> all(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    Optional<TiledElement> first(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).findFirst();
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    /** Returns the empty string for an absent attribute. */
    String text(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    long whole(String attribute, long min, long max) {
        Long value = Longs.tryParse(text(attribute).strip());
        if (value == null || value < min || value > max) {
            throw wrong(attribute, "a whole number from " + min + " to " + max);
        }
        return value;
    }

    double pixels(String attribute, double fallback) {
        return has(attribute) ? pixels(attribute, text(attribute)) : fallback;
    }

    double pixels(String attribute, String number) {
        Double value = Doubles.tryParse(number.strip());
        if (value == null || !(Math.abs(value) <= MAX_PIXELS)) {
            throw wrong(attribute, "a number of pixels");
        }
        return value;
    }

    /** Tiled 1.9 alone wrote the class of a tile or an object as {@code class}; other versions write {@code type}. */
    String className() {
        return text("class").isEmpty() ? text("type") : text("class");
    }

    /** Returns the custom properties that have a plain value, by name in any letter case. A member is {@code a.b}. */
    Map<String, String> properties() {
        if (properties == null) {
            properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            collectProperties("", properties);
        }
        return properties;
    }

    private void collectProperties(String prefix, Map<String, String> values) {
        for (TiledElement group : all("properties")) {
            if (prefix.length() > LONGEST_PREFIX + 1) {
                throw error(
                        "the name of a property with members is over the limit of " + LONGEST_PREFIX + " characters");
            }
            for (TiledElement property : group.all("property")) {
                String name = prefix + property.text("name");
                // Parameters are named in lower case, so of two spellings that one counts.
                if (!values.containsKey(name) || name.equals(Ascii.toLowerCase(name))) {
                    values.put(name, property.text("value"));
                }
                property.collectProperties(name + ".", values);
            }
        }
    }

    private MapFileException wrong(String attribute, String expected) {
        return error("the " + tag + "'s \"" + attribute + "\" must be " + expected + ", but is "
                + (has(attribute) ? Words.quoted(text(attribute)) : "missing"));
    }
}
