package dev.keymaze.io.editor;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a designer has given a thing, including those that it inherits. */
public interface CustomProperties {
    /** Returns the value of the property that has this name in any letter case, or null if there is none. */
    @Nullable
    String get(String name);

    /** Lists the properties by name, for messages. It may leave some out if there are very many. */
    Map<String, String> sample();
}
