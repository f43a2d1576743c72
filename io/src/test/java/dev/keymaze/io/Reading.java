package dev.keymaze.io;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import org.assertj.core.api.ThrowableAssertAlternative;

/** Shorthand for tests that read a text. */
final class Reading {
    static final MapFormats FORMATS = MapFormats.installed();

    private Reading() {}

    static Maze parse(String text, ReadOptions options) {
        return FORMATS.read(MapSource.of("map", text), options);
    }

    static ThrowableAssertAlternative<MapFileException> refusal(String text) {
        return refusal(text, ReadOptions.NONE);
    }

    static ThrowableAssertAlternative<MapFileException> refusal(String text, ReadOptions options) {
        return assertThatExceptionOfType(MapFileException.class).isThrownBy(() -> parse(text, options));
    }

    static String at(int line, int column) {
        return "map: line " + line + ", column " + column + ": ";
    }

    /** Lets a test write JSON with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }
}
