package dev.keymaze.core.cell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import dev.keymaze.core.plugin.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that a map gives a {@link CellType}, or a user gives a solver. Declare each one as a constant, and read it with {@link Feature#get} or {@link Arguments#get}.
 *
 * @param <T> the type of the value in Java
 */
public final class Parameter<T> {
    private static final String TEXT = "text";

    private final String name;
    private final String expected;
    private final Class<T> type;
    private final Function<Object, T> reader;
    private final @Nullable T fallback;

    /** Whether a map is written without it while it has its default. */
    private final boolean isOptional;

    private Parameter(String name, String expected, Class<T> type, Function<Object, T> reader) {
        this(name, expected, type, reader, null, false);
    }

    private Parameter(
            String name,
            String expected,
            Class<T> type,
            Function<Object, T> reader,
            @Nullable T fallback,
            boolean isOptional) {
        this.name = name;
        this.expected = expected;
        this.type = type;
        this.reader = reader;
        this.fallback = fallback;
        this.isOptional = isOptional;
    }

    /** Returns a parameter that takes any text but the empty one. */
    public static Parameter<String> text(String name) {
        return new Parameter<>(name, TEXT, String.class, value -> readText(name, value));
    }

    /** Returns a parameter that takes any text, and is the empty text if a map leaves it out. */
    public static Parameter<String> optionalText(String name) {
        return text(name).optional("");
    }

    /** Returns a parameter that takes a text made of these letters, which may be typed in either case. */
    public static Parameter<String> letters(String name, String alphabet) {
        String expected = "text of the letters " + String.join(" ", alphabet.split(""));
        Function<Object, String> reader = value -> {
            char[] letters = value.toString().toCharArray();
            checkArgument(letters.length > 0, "\"%s\" must be %s, but it is empty", name, expected);
            for (int i = 0; i < letters.length; i++) {
                int index = Ascii.toUpperCase(alphabet).indexOf(Ascii.toUpperCase(letters[i]));
                checkArgument(index >= 0, "\"%s\" must be %s, but it has a \"%s\"", name, expected, letters[i]);
                letters[i] = alphabet.charAt(index);
            }
            return new String(letters);
        };
        return new Parameter<>(name, expected, String.class, reader);
    }

    /** Returns a parameter that takes a whole number from {@code min} to {@code max}. */
    public static Parameter<Integer> integer(String name, int min, int max) {
        return bounded(name, "a whole number", Integer.class, min, max, Parameter::wholeNumber);
    }

    /** Returns a parameter that takes a number from {@code min} to {@code max}, whole or not. */
    public static Parameter<Double> number(String name, int min, int max) {
        // A default is a number already, and the parser takes milliseconds to load.
        Function<Object, @Nullable Double> parser =
                value -> value instanceof Double given ? given : Doubles.tryParse(value.toString());
        return bounded(name, "a number", Double.class, min, max, parser);
    }

    private static <N extends Number> Parameter<N> bounded(
            String name, String kind, Class<N> type, int min, int max, Function<Object, @Nullable N> parser) {
        String expected = kind + " from " + min + " to " + max;
        Function<Object, N> reader = value -> {
            N number = parser.apply(value);
            if (number == null || !(number.doubleValue() >= min && number.doubleValue() <= max)) {
                throw new IllegalArgumentException("\"" + name + "\" must be " + expected + ", not " + value);
            }
            return number;
        };
        return new Parameter<>(name, expected, type, reader);
    }

    /** Returns a parameter that takes a constant of an enum, which maps write in lower case with hyphens. */
    public static <E extends Enum<E>> Parameter<E> choice(String name, Class<E> type) {
        E[] constants = type.getEnumConstants();
        Function<Object, E> reader =
                value -> Spelling.constant(name, plain(value).toString(), constants);
        return new Parameter<>(name, "one of " + String.join(", ", wordsOf(type)), type, reader);
    }

    /** Returns this parameter, less any default, with a word that it takes too, such as {@code all} for a count. */
    public Parameter<Object> orWord(String word) {
        return new Parameter<>(
                name, expected + ", or " + word, Object.class, value -> value.equals(word) ? word : read(value));
    }

    /** Returns this parameter with a value for maps that leave it out. Without one, it is required. */
    public Parameter<T> orElse(T value) {
        return new Parameter<>(name, expected, type, reader, read(value), false);
    }

    /** As {@link #orElse}, and a map is written without the parameter while it has that value. */
    public Parameter<T> optional(T value) {
        return new Parameter<>(name, expected, type, given -> given.equals(value) ? value : read(given), value, true);
    }

    /** Returns the name that maps use. */
    public String name() {
        return name;
    }

    /** Returns what values it takes, in words. */
    public String expected() {
        return "".equals(fallback) ? expected + ", optional" : expected;
    }

    /** Returns the default as a map would write it, a {@code String} or a {@code Number}; empty if required. */
    public Optional<Object> defaultValue() {
        return Optional.ofNullable(fallback).map(Parameter::plain);
    }

    /** Returns the words that a {@linkplain #choice choice} takes. Other parameters have none. */
    public List<String> choices() {
        return type.isEnum() ? wordsOf(type) : List.of();
    }

    private static List<String> wordsOf(Class<?> type) {
        return Lists.transform(
                List.of(type.getEnumConstants()), choice -> plain(choice).toString());
    }

    @Nullable
    T fallback() {
        return fallback;
    }

    boolean isLeftOut(Object value) {
        return isOptional && value.equals(fallback);
    }

    /** Returns whether its value names something, as that of a key does. */
    boolean isLabel() {
        return expected.equals(TEXT) && !isOptional;
    }

    T read(Object value) {
        return reader.apply(value);
    }

    T cast(Object value) {
        return type.cast(value);
    }

    /** Returns a value as maps write it. */
    static Object plain(Object value) {
        return value instanceof Enum<?> choice ? Spelling.wordFor(choice) : value;
    }

    /** A whole number counts as text, since the contest names its keys 1, 2, 3. */
    private static String readText(String name, Object value) {
        boolean isText = value instanceof String text ? !text.isEmpty() : value instanceof Integer;
        checkArgument(isText, "\"%s\" must be text that is not empty, not \"%s\"", name, value);
        return Spelling.composed(value.toString());
    }

    /** Digits in a string count as a number, since editors keep untyped properties as text. */
    private static @Nullable Integer wholeNumber(Object value) {
        try {
            return new BigDecimal(value.toString()).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }
}
