package dev.keymaze.io;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.cells.Arrow;
import dev.keymaze.testkit.cells.Sentry;
import dev.keymaze.testkit.cells.ThinDoor;
import dev.keymaze.testkit.cells.Water;
import org.assertj.core.api.ThrowableAssertAlternative;

/** Shorthand for tests that read a text. */
public final class Reading {
    public static final MapFormats FORMATS = MapFormats.installed();

    /** Knows the plugins' cell types that random maps have. */
    public static final MapFormats WITH_PLUGINS = MapFormats.of(
            CellTypes.with(Mazes.ICE.features().get(0).type(), new Arrow(), new Sentry(), new ThinDoor(), new Water()));

    private Reading() {}

    public static Maze parse(String text, ReadOptions options) {
        return FORMATS.read(MapSource.of("map", text), options);
    }

    public static ThrowableAssertAlternative<MapFileException> refusal(String text) {
        return refusal(text, ReadOptions.NONE);
    }

    public static ThrowableAssertAlternative<MapFileException> refusal(String text, ReadOptions options) {
        return assertThatExceptionOfType(MapFileException.class).isThrownBy(() -> parse(text, options));
    }

    /** Takes the legend in single quotes. */
    public static ReadOptions withLegend(String legend) {
        return ReadOptions.NONE.withLegend(FORMATS.readLegend(json(legend)));
    }

    public static String at(int line, int column) {
        return "map: line " + line + ", column " + column + ": ";
    }

    /** Lets a test write JSON with single quotes. */
    public static String json(String text) {
        return text.replace('\'', '"');
    }
}
