package dev.keymaze.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the symbols of a text map, or the classes, layers and tiles of a Tiled level, stand for. Immutable; see
 * {@link MapFormats#readLegend(MapSource)}. The legend gives the meanings, and each format matches the keys.
 *
 * <pre>{@code
 * {"S": "start", "g": ["exit", "guard"], "a-f": {"type": "key", "name": {"from": "symbol"}}, "layer:Shadows": []}
 * }</pre>
 *
 * @param lines the lines, in the order written
 * @param file the file that the legend was read from, if any
 */
public record Legend(List<LegendLine> lines, Optional<Path> file) {
    /** The legend with no lines. */
    public static final Legend NONE = new Legend(List.of(), Optional.empty());
}
