package dev.keymaze.io.editor;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a designer has given a thing, including those that it inherits. */
public interface CustomProperties {
    /** Returns the value of the property that has this name in any letter case, or null if there is none. */
    @Nullable
    String get(String name);

    /** A reference to another object, by its {@link Thing#id}. */
    record Reference(String id) {}

    /**
     * Returns the items of a property that is a list, a reference or a point: each is a {@link Reference}, a
     * {@link java.awt.geom.Point2D} in the level's pixels, or text. A field that is left empty has none. For any other
     * property this is null.
     */
    @Nullable
    List<Object> items(String name);

    /** Lists the properties by name, for messages. It may leave some out if there are very many. */
    Map<String, String> sample();
}
