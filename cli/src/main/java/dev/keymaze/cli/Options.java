package dev.keymaze.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.ITypeConverter;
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
    private final CommandSpec spec;

    Options(CommandSpec spec) {
        this.spec = spec;
    }

    /** Sets the command's help: one line that says what it does, and command lines that show it. */
    void describe(String summary, String... examples) {
        spec.usageMessage()
                .description(summary)
                .footerHeading("%nExamples:%n")
                .footer("  " + String.join("%n  ", examples));
    }

    Supplier<Boolean> flag(String name, String help) {
        Supplier<Object> value = add(OptionSpec.builder(name).description(help).type(boolean.class));
        return () -> Boolean.TRUE.equals(value.get());
    }

    <T> Supplier<Optional<T>> optional(String synopsis, Function<String, T> parser, String help) {
        OptionSpec option = valued(synopsis, parser, help).build();
        spec.addOption(option);
        return () -> Optional.ofNullable(option.getValue());
    }

    <T> Supplier<T> withDefault(String synopsis, Function<String, T> parser, String fallback, String help) {
        return add(
                valued(synopsis, parser, help + " Default: " + fallback + ".").defaultValue(fallback));
    }

    <T> Supplier<T> required(String synopsis, Function<String, T> parser, String help) {
        return add(valued(synopsis, parser, help).required(true));
    }

    /** Declares {@code -o}, to be passed to {@link Context#write}. */
    Supplier<String> output() {
        return withDefault(
                "-o --output FILE",
                path -> path,
                Context.STANDARD_STREAM,
                "The file to write, or - for standard output.");
    }

    /** Declares an option that may be given any number of times. */
    <T> Supplier<List<T>> repeated(String synopsis, Function<String, T> parser, String help) {
        OptionSpec option = valued(synopsis, parser, help)
                .type(List.class)
                .auxiliaryTypes(Object.class)
                .build();
        spec.addOption(option);
        return () -> option.getValue() == null ? List.of() : option.getValue();
    }

    /** Declares the next positional argument, which must be given. */
    Supplier<String> argument(String label, String help) {
        return add(positional(label, "", help).arity("1").required(true).type(String.class));
    }

    /** Declares the next positional argument, which may be left out. */
    Supplier<String> argument(String label, String fallback, String help) {
        return add(positional(label, "", help).arity("0..1").type(String.class).defaultValue(fallback));
    }

    /** Declares all the remaining positional arguments. */
    Supplier<List<String>> arguments(String label, String help) {
        return add(positional(label, "..*", help)
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .initialValue(List.of()));
    }

    private PositionalParamSpec.Builder positional(String label, String upTo, String help) {
        return PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + upTo)
                .paramLabel(label)
                .description(help);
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

    /** Not a lambda: a class-data archive cannot hold one for an interface as old as picocli's. */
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

    private <T> Supplier<T> add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option::getValue;
    }

    private <T> Supplier<T> add(PositionalParamSpec.Builder builder) {
        PositionalParamSpec positional = builder.build();
        spec.addPositional(positional);
        return positional::getValue;
    }
}
