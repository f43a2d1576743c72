package dev.keymaze.io.editor;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.keymaze.core.cell.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a legend can know a tile, an object or a layer by.
 *
 * @param keys the legend keys that match it, such as {@code gid:7} and {@code class:Door}, the strongest first
 * @param className its own class, which must have a meaning; empty if it has none
 * @param name an object's Name field; empty if it has none
 */
public record Traits(List<String> keys, String className, String name, CustomProperties properties) {
    /** Returns what the editor shows it as: its name, or else its class. */
    public String caption() {
        return name.isEmpty() ? className : name;
    }

    /** Returns a property as a parameter takes it, or null if it is missing or empty. */
    @Nullable
    String argument(String property, Parameter<?> parameter) {
        String value = Strings.nullToEmpty(properties.get(property));
        return Strings.emptyToNull(
                asArgument(value.isEmpty() && property.equalsIgnoreCase("name") ? name : value, parameter));
    }

    /** A choice may be in any letter case, and a bool does for on and off. */
    static String asArgument(String value, Parameter<?> parameter) {
        String word = Ascii.toLowerCase(value);
        String setting = word.equals("true") ? "on" : word.equals("false") ? "off" : word;
        List<String> choices = parameter.choices();
        return choices.contains(word) ? word : choices.contains(setting) ? setting : value;
    }
}
