package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the symbols of a text map, or the classes, layers and tiles of a Tiled level, stand for. Immutable; see
 * {@link MapFormats#readLegend(MapSource)}. The legend gives the meanings, and each format matches the keys.
 *
 * <pre>{@code
 * {"S": "start", "g": ["exit", "guard"], "a-f": {"type": "key", "name": {"from": "symbol"}}, "layer:Shadows": []}
 * }</pre>
 */
public final class Legend {
    /** The legend with no lines. */
    public static final Legend NONE = new Legend(List.of(), null);

    private final List<LegendLine> lines;
    private final @Nullable Path file;

    private Legend(List<LegendLine> lines, @Nullable Path file) {
        this.lines = lines;
        this.file = file;
    }

    static Legend read(MapSource source, Registry<CellType> types) {
        return new Legend(
                Json.whole(source, json -> LegendReader.read(json, types)),
                source.file().orElse(null));
    }

    /** Returns the lines, in the order written. */
    public List<LegendLine> lines() {
        return lines;
    }

    /** Returns the file that the legend was read from, if any. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
