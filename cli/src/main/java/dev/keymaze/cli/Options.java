package dev.keymaze.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/**
 * Declares a command's arguments to picocli. Each method returns a supplier, to be read once they are parsed.
 * Annotations would say the same, but reading them takes longer than starting the JVM.
 *
 * <p>An option is declared as its help shows it: {@code "--json"}, {@code "--solver NAME"} or
 * {@code "-o --output FILE"}. A parser refuses a value by throwing {@link IllegalArgumentException}.
 */
final class Options {
    final CommandSpec spec = CommandSpec.create();

    Options(String summary, String... examples) {
        spec.usageMessage()
                .description(summary)
                .footerHeading("%nExamples:%n")
                .footer("  " + String.join("%n  ", examples));
    }

    Supplier<Boolean> flag(String name, String help) {
        Supplier<Object> value = add(
                OptionSpec.builder(name).description(help).type(boolean.class).build());
        return () -> Boolean.TRUE.equals(value.get());
    }

    <T> Supplier<Optional<T>> optional(String synopsis, Function<String, T> parser, String help) {
        Supplier<@Nullable T> value = add(valued(synopsis, parser, help).build());
        return () -> Optional.ofNullable(value.get());
    }

    <T> Supplier<T> withDefault(String synopsis, Function<String, T> parser, String fallback, String help) {
        return add(valued(synopsis, parser, help + " Default: " + fallback + ".")
                .defaultValue(fallback)
                .build());
    }

    <T> Supplier<T> required(String synopsis, Function<String, T> parser, String help) {
        return add(valued(synopsis, parser, help).required(true).build());
    }

    /** Declares {@code -o}, to be passed to {@link Context#write}. */
    Supplier<String> output() {
        return withDefault("-o --output FILE", path -> path, "-", "The file to write, or - for standard output.");
    }

    /** Declares an option that may be given any number of times. */
    <T> Supplier<List<T>> repeated(String synopsis, Function<String, T> parser, String help) {
        OptionSpec.Builder option = valued(synopsis, parser, help).type(List.class);
        Supplier<List<T>> values = add(option.auxiliaryTypes(Object.class).build());
        return () -> Objects.requireNonNullElse(values.get(), List.of());
    }

    /** Declares the next positional argument, which must be given. */
    Supplier<String> argument(String label, String help) {
        Supplier<List<String>> values = arguments(label, "1", help);
        return () -> values.get().get(0);
    }

    /** Declares the next positional arguments, as many as {@code count} says: {@code 1}, {@code 0..1} or {@code 0..*}. */
    Supplier<List<String>> arguments(String label, String count, String help) {
        return add(PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + (count.endsWith("*") ? "..*" : ""))
                .arity(count)
                .required(count.equals("1"))
                .paramLabel(label)
                .description(help)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .initialValue(List.of())
                .build());
    }

    private <T> Supplier<T> add(ArgSpec argument) {
        spec.add(argument);
        return new Value<>(argument);
    }

    private static <T> OptionSpec.Builder valued(String synopsis, Function<String, T> parser, String help) {
        int label = synopsis.lastIndexOf(' ');
        return OptionSpec.builder(synopsis.substring(0, label).split(" ", -1))
                .paramLabel(synopsis.substring(label + 1))
                .description(help)
                .type(Object.class)
                .arity("1")
                .converters(new Converter<>(parser));
    }

    /** Not a lambda, and nor is the next: a class-data archive cannot hold one that names a class as old as picocli's. */
    private record Value<T>(ArgSpec argument) implements Supplier<T> {
        @Override
        public T get() {
            return argument.getValue();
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
