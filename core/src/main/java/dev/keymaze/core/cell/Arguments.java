package dev.keymaze.core.cell;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.plugin.Spelling;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values for some {@link Parameter}s: those of a cell type, or a solver's options. Immutable. */
public final class Arguments {
    private final String owner;
    private final List<Parameter<?>> parameters;
    private final Map<String, Object> values;

    private Arguments(String owner, List<Parameter<?>> parameters, Map<String, Object> values) {
        this.owner = owner;
        this.parameters = parameters;
        this.values = values;
    }

    /**
     * Reads strings, numbers or enum constants, by parameter name, and fills in the defaults.
     *
     * @param owner the name of what declares the parameters, for messages
     * @param noun what messages call one of them
     * @throws IllegalArgumentException if one is unknown, missing or out of range
     */
    public static Arguments of(String owner, String noun, List<Parameter<?>> parameters, Map<String, ?> given) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            Object argument = given.get(parameter.name());
            Object value = argument == null ? parameter.fallback() : parameter.read(argument);
            if (value != null) {
                values.put(parameter.name(), value);
            }
        }
        for (String name : given.keySet()) {
            if (!values.containsKey(name)) {
                List<String> known = parameters.stream().map(Parameter::name).toList();
                throw new IllegalArgumentException(Spelling.unknown(owner + " " + noun, name, known));
            }
        }
        for (Parameter<?> parameter : parameters) {
            String name = parameter.name();
            checkArgument(values.containsKey(name), "%s needs \"%s\": %s", owner, name, parameter.expected());
        }
        return new Arguments(owner, List.copyOf(parameters), values);
    }

    /** Returns the value of one of the parameters. */
    public <T> T get(Parameter<T> parameter) {
        Object value = values.get(parameter.name());
        checkArgument(value != null, "%s does not declare the parameter \"%s\"", owner, parameter.name());
        return parameter.cast(value);
    }

    Map<String, Object> asWritten() {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            if (!parameter.isLeftOut(get(parameter))) {
                plain.put(parameter.name(), Parameter.plain(get(parameter)));
            }
        }
        return Collections.unmodifiableMap(plain);
    }

    Optional<String> label() {
        for (Parameter<?> parameter : parameters) {
            if (values.get(parameter.name()) instanceof String text && parameter.isLabel()) {
                return Optional.of(text);
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Arguments arguments && owner.equals(arguments.owner) && values.equals(arguments.values);
    }

    @Override
    public int hashCode() {
        return 31 * owner.hashCode() + values.hashCode();
    }
}
