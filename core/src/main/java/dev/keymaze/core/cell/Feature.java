package dev.keymaze.core.cell;

import dev.keymaze.core.plugin.PluginException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link CellType} with values for its parameters, such as "the key named red". Immutable. */
public final class Feature {
    private final CellType type;
    private final Arguments values;
    private final int hash;

    private Feature(CellType type, Arguments values) {
        this.type = type;
        this.values = values;
        this.hash = values.hashCode();
    }

    /**
     * Returns a feature of a type that has no required parameter.
     *
     * @throws IllegalArgumentException if it has one
     */
    public static Feature of(CellType type) {
        return of(type, Map.of());
    }

    /**
     * Returns a feature with these arguments, by parameter name: strings, numbers or enum constants.
     *
     * @throws IllegalArgumentException if one is unknown, missing or out of range
     */
    public static Feature of(CellType type, Map<String, ?> arguments) {
        return new Feature(type, Arguments.of(type.name(), "parameter", parametersOf(type), arguments));
    }

    private static List<Parameter<?>> parametersOf(CellType type) {
        try {
            return List.copyOf(type.parameters());
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(type, e);
        }
    }

    /** Returns the type. */
    public CellType type() {
        return type;
    }

    /** Returns the value of one of the type's parameters. */
    public <T> T get(Parameter<T> parameter) {
        return values.get(parameter);
    }

    /**
     * Returns every argument as a map would write it, a {@code String} or a {@code Number}, in declared order. One that is
     * {@linkplain Parameter#optional optional} is left out while it has its default.
     */
    public Map<String, Object> arguments() {
        return values.asWritten();
    }

    /** Returns the first text argument that is not optional, such as a key's name. Drawings give equal labels the same colour. */
    public Optional<String> label() {
        return values.label();
    }

    /** Returns the character that stands for this feature in a drawing. */
    public String glyph() {
        return PluginException.blaming(
                type, () -> Character.toString(type.glyph(this).codePointAt(0)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Feature feature && values.equals(feature.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        Map<String, Object> arguments = arguments();
        return arguments.isEmpty() ? type.name() : type.name() + arguments;
    }
}
