package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.editor.Outline;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An element of a Tiled file, as the XML syntax has it. The JSON syntax is read into the same. */
final class Element implements Place {
    static final Splitter NUMBERS =
            Splitter.on(CharMatcher.is(',').or(CharMatcher.whitespace())).omitEmptyStrings();

    /** Pixel coordinates stay far inside the range where arithmetic on them is exact enough. */
    private static final double MAX_PIXELS = 1e12;

    final MapSource source;
    final String tag;
    final Map<String, String> attributes = new HashMap<>();

    /** By tag, in the order written. */
    final ListMultimap<String, Element> children = LinkedListMultimap.create();

    /** The custom properties, or the members of one, by name in any letter case. */
    final Map<String, Element> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The gids of a layer or a chunk, still encoded. */
    Supplier<CharSequence> data = () -> "";

    private final Place place;
    private @Nullable Outline path;

    Element(MapSource source, String tag, Place place) {
        this.source = source;
        this.tag = tag;
        this.place = place;
    }

    static Element parse(MapSource source) {
        return source.startsWith("<") ? TiledXml.parse(source) : TiledJson.parse(source);
    }

    /** Returns the first text that is not empty, of those that some elements have. */
    static String firstText(List<Element> elements, Function<Element, String> text) {
        return Iterables.tryFind(Lists.transform(elements, text::apply), found -> !found.isEmpty())
                .or("");
    }

    void add(Element child) {
        String name = child.text("name").strip();
        if (!child.tag.equals("property")) {
            children.put(child.tag, child);
        } else if (!properties.containsKey(name) || name.equals(Ascii.toLowerCase(name))) {
            // Parameters are named in lower case, so of two spellings that one counts.
            properties.put(name, child);
        }
    }

    @Override
    public MapFileException error(String reason) {
        return place.error(reason);
    }

    List<Element> all(String childTag) {
        return children.get(childTag);
    }

    Optional<Element> first(String childTag) {
        return all(childTag).stream().findFirst();
    }

    boolean has(String attribute) {
        return !text(attribute).isEmpty();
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

    /** Returns a size, which must be there. */
    int positive(String attribute) {
        return (int) whole(attribute, 1, Integer.MAX_VALUE);
    }

    double pixels(String attribute, double fallback) {
        return has(attribute) ? pixels(attribute, text(attribute)) : fallback;
    }

    private double pixels(String attribute, String number) {
        Double value = Doubles.tryParse(number.strip());
        if (value == null || !(Math.abs(value) <= MAX_PIXELS)) {
            throw wrong(attribute, "a number of pixels");
        }
        return value;
    }

    /** Returns a polygon or a polyline. It is read once, since every object of a template has the same. */
    Outline path() {
        if (path == null) {
            List<String> numbers = NUMBERS.splitToList(has("points") ? text("points") : "0,0");
            if (numbers.isEmpty() || numbers.size() % 2 != 0) {
                throw wrong("points", "pairs such as 0,0 16,0 16,16");
            }
            Path2D points = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            points.moveTo(pixels("points", numbers.get(0)), pixels("points", numbers.get(1)));
            for (int i = 2; i < numbers.size(); i += 2) {
                points.lineTo(pixels("points", numbers.get(i)), pixels("points", numbers.get(i + 1)));
            }
            path = new Outline(points, numbers.size() / 2, tag.equals("polyline"), new AffineTransform());
        }
        return path;
    }

    /** Tiled 1.9 alone wrote the class of a tile or an object as {@code class}; other versions write {@code type}. */
    String className() {
        return has("class") ? text("class") : text("type");
    }

    private MapFileException wrong(String attribute, String expected) {
        return error("the " + tag + "'s \"" + attribute + "\" must be " + expected + ", but is "
                + (has(attribute) ? Words.quoted(text(attribute)) : "missing"));
    }
}
