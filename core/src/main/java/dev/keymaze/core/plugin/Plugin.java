package dev.keymaze.core.plugin;

/** A named part that {@link java.util.ServiceLoader} can find. Plugins are stateless and shared between threads. */
public interface Plugin {
    /** Returns the name that users type, such as {@code one-way}. */
    String name();

    /** Returns one line that says what this is, for {@code keymaze list}. */
    default String description() {
        return "";
    }
}
