package dev.keymaze.io.editor;

import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer, or a group of layers.
 *
 * @param group the group that holds it, if any
 */
public record Layer(String name, Traits traits, @Nullable Layer group, Place place) {
    /** Returns the legend keys that name this layer and the groups round it, the outermost first. */
    List<String> path() {
        List<String> keys = group == null ? new ArrayList<>() : group.path();
        keys.add(key());
        return keys;
    }

    String key() {
        return "layer:" + name;
    }
}
