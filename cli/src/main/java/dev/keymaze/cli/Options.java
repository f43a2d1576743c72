package dev.keymaze.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/**
 * Arguments that picocli is to parse. A subclass declares each as a field: a supplier, to be read once they are parsed.
 * Annotations would say the same, but reading them takes longer than starting the JVM. Nor are there
 * lambdas that name picocli's types: one would keep its largest classes out of the class-data archive.
 *
 * <p>An option is declared as its help shows it: {@code "--json"}, {@code "--solver NAME"} or
 * {@code "-o --output FILE"}. A parser refuses a value by throwing {@link IllegalArgumentException}.
 */
class Options {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

    /** Declares, at this place in the help, a group of options that several commands share. */
    <T extends Options> T include(T group) {
        spec.addMixin(group.getClass().getName(), group.spec);
        return group;
    }

    Supplier<Boolean> flag(String name) {
        return add(OptionSpec.builder(name).type(boolean.class).build(), false);
    }

    <T> Supplier<Optional<T>> optional(String synopsis, Function<String, T> parser) {
        return add(valued(synopsis, parser).type(Optional.class).build(), Optional.empty());
    }

    Supplier<Optional<String>> optional(String synopsis) {
        return optional(synopsis, Function.identity());
    }

    <T> Supplier<T> withDefault(String synopsis, Function<String, T> parser, String fallback) {
        return add(valued(synopsis, parser).defaultValue(fallback).build(), parser.apply(fallback));
    }

    Supplier<String> required(String synopsis) {
        return add(valued(synopsis, Function.identity()).required(true).build(), "");
    }

    /** Declares {@code -o}, to be passed to {@link Context#write}. */
    Supplier<String> output() {
        return withDefault("-o --output FILE", Values::output, "-");
    }

    /** Declares an option that may be given any number of times. */
    <T> Supplier<List<T>> repeated(String synopsis, Function<String, T> parser) {
        return add(valued(synopsis, parser).type(List.class).build(), List.of());
    }

    /** Declares the next positional argument, which must be given. */
    Supplier<String> argument(String label) {
        return add(positional(label, "1").type(String.class).build(), "");
    }

    /** Declares the next positional arguments. Their count is {@code 1}, {@code 1..*} or {@code 0..*}. */
    Supplier<List<String>> arguments(String label, String count) {
        return add(positional(label, count).type(List.class).build(), List.of());
    }

    /** Returns whether the value of an option is directly followed by a positional argument. */
    boolean comesBeforeAnArgument(String option) {
        List<ArgSpec> given = spec.commandLine().getParseResult().matchedArgs();
        int next = given.indexOf(spec.findOption(option)) + 1;
        return next > 0 && next < given.size() && given.get(next).isPositional();
    }

    private <T> Supplier<T> add(ArgSpec argument, T fallback) {
        spec.add(argument);
        return new Value<>(argument, fallback);
    }

    private PositionalParamSpec.Builder positional(String label, String count) {
        return PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + (count.endsWith("*") ? "..*" : ""))
                .arity(count)
                .required(count.startsWith("1"))
                .paramLabel(label)
                .auxiliaryTypes(String.class);
    }

    private static <T> OptionSpec.Builder valued(String synopsis, Function<String, T> parser) {
        int label = synopsis.lastIndexOf(' ');
        return OptionSpec.builder(synopsis.substring(0, label).split(" ", -1))
                .paramLabel(synopsis.substring(label + 1))
                .auxiliaryTypes(Object.class)
                .arity("1")
                .converters(new Converter<>(parser));
    }

    private record Value<T>(ArgSpec argument, T fallback) implements Supplier<T> {
        @Override
        public T get() {
            return Objects.requireNonNullElse(argument.getValue(), fallback);
        }
    }

    private record Converter<T>(Function<String, T> parser) implements ITypeConverter<T> {
        @Override
        public T convert(String text) {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
