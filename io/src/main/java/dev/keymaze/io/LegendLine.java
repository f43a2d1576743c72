package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A key of a {@link Legend}, and what it stands for.
 *
 * @param key the key, as written
 * @param isForTiled whether the key is one for editors' levels, such as {@code layer:Walls} or {@code empty}
 * @param parts what is stacked here; there are none for {@code []}
 * @param place makes an error at the key
 */
public record LegendLine(String key, boolean isForTiled, List<Part> parts, Function<String, MapFileException> place) {

    /**
     * One cell type of a line.
     *
     * @param type the type
     * @param stated the arguments that the line gives, by name
     * @param lookedUp the X of each parameter that is written {@code {"from": X}}
     * @param isBeside whether, in an editor's level, it goes in the cells beside the thing and not in its own
     */
    public record Part(
            CellType type, Map<String, Object> stated, Map<Parameter<?>, String> lookedUp, boolean isBeside) {
        /**
         * Returns the feature, given values for the parameters that are looked up.
         *
         * @throws IllegalArgumentException if a value is missing or will not do; the format knows where
         */
        public Feature feature(Map<String, String> values) {
            Map<String, Object> arguments = new HashMap<>(stated);
            arguments.putAll(values);
            return Feature.of(type, arguments);
        }
    }

    /** Returns an error, for the caller to throw, at the key. */
    public MapFileException error(String reason) {
        return place.apply(reason);
    }
}
