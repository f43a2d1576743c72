package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.io.support.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A key of a {@link Legend}, and what it stands for.
 *
 * @param key the key, as written
 * @param isForTiled whether the key is one for editors' levels, such as {@code layer:Walls} or {@code empty}
 * @param parts what is stacked here; there are none for {@code []}
 * @param place makes an error at the key
 */
public record LegendLine(String key, boolean isForTiled, List<Part> parts, Function<String, MapFileException> place) {
    /** Gives the value of a parameter that is written {@code {"from": X}}. */
    public interface Lookup {
        /** Returns the value that X names, for a parameter, or null if there is none. */
        @Nullable
        String valueOf(String from, Parameter<?> parameter);
    }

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
        private Feature feature(Lookup lookup) {
            Map<String, Object> arguments = new HashMap<>(stated);
            lookedUp.forEach((parameter, from) -> {
                String value = lookup.valueOf(from, parameter);
                if (value == null) {
                    throw new IllegalArgumentException("the legend takes the " + type.name() + "'s " + parameter.name()
                            + " from " + Words.quoted(from) + ", which is missing");
                }
                arguments.put(parameter.name(), value);
            });
            return Feature.of(type, arguments);
        }
    }

    /**
     * Returns a feature for each of the parts.
     *
     * @throws IllegalArgumentException if a value that is looked up is missing or will not do; the format knows where
     */
    public List<Feature> features(Lookup lookup) {
        return parts.stream().map(part -> part.feature(lookup)).toList();
    }

    /** Returns an error, for the caller to throw, at the key. */
    public MapFileException error(String reason) {
        return place.apply(reason);
    }
}
