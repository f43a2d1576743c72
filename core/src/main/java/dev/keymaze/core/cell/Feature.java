package dev.keymaze.core.cell;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Spelling;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link CellType} with values for its parameters, such as "the key named red". Immutable. */
public final class Feature {
    private final CellType type;
    private final Map<String, Object> values;
    private final int hash;

    private Feature(CellType type, Map<String, Object> values) {
        this.type = type;
        this.values = values;
        this.hash = 31 * type.name().hashCode() + values.hashCode();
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
        List<Parameter<?>> parameters = parametersOf(type);
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            Object given = arguments.get(parameter.name());
            Object value = given == null ? parameter.fallback() : parameter.read(given);
            if (value != null) {
                values.put(parameter.name(), value);
            }
        }
        for (String name : arguments.keySet()) {
            if (!values.containsKey(name)) {
                List<String> known = parameters.stream().map(Parameter::name).toList();
                throw new IllegalArgumentException(Spelling.unknown(type.name() + " parameter", name, known));
            }
        }
        for (Parameter<?> parameter : parameters) {
            String name = parameter.name();
            checkArgument(values.containsKey(name), "%s needs \"%s\": %s", type.name(), name, parameter.expected());
        }
        return new Feature(type, values);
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
        Object value = values.get(parameter.name());
        checkArgument(value != null, "%s does not declare the parameter \"%s\"", type.name(), parameter.name());
        return parameter.cast(value);
    }

    /**
     * Returns every argument as a map would write it, a {@code String} or an {@code Integer}, in declared order. An
     * optional text that is empty is left out.
     */
    public Map<String, Object> arguments() {
        Map<String, Object> plain = new LinkedHashMap<>(values);
        plain.replaceAll((name, value) -> Parameter.plain(value));
        plain.values().removeAll(List.of(""));
        return Collections.unmodifiableMap(plain);
    }

    /** Returns the first text argument that is not optional, such as a key's name. Drawings give equal labels the same colour. */
    public Optional<String> label() {
        for (Parameter<?> parameter : parametersOf(type)) {
            if (values.get(parameter.name()) instanceof String text && !"".equals(parameter.fallback())) {
                return Optional.of(text);
            }
        }
        return Optional.empty();
    }

    /** Returns the character that stands for this feature in a drawing. */
    public String glyph() {
        try {
            return Character.toString(type.glyph(this).codePointAt(0));
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(type, e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Feature feature
                && type.name().equals(feature.type.name())
                && values.equals(feature.values);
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
