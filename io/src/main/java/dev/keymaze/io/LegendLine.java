package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key of a {@link Legend}, and what it stands for. */
public interface LegendLine {
    /** Gives the value of a parameter that is written {@code {"from": X}}. */
    interface Lookup {
        /** Returns the value that X names, for a parameter, or null if there is none. */
        @Nullable
        String valueOf(String from, Parameter<?> parameter);
    }

    /** Returns the key, as written. */
    String key();

    /** Returns whether the key is one of Tiled's, such as {@code layer:Walls} or {@code empty}, in any letter case. */
    boolean isForTiled();

    /** Returns the types that are stacked here. There are none for {@code []}. */
    List<CellType> types();

    /** Returns each X of the {@code {"from": X}} here. */
    List<String> lookups();

    /**
     * Returns a feature for each of the {@link #types}.
     *
     * @throws IllegalArgumentException if a value that is looked up is missing or will not do; the format knows where
     */
    List<Feature> features(Lookup lookup);

    /** Returns an error, for the caller to throw, at the key. */
    MapFileException error(String reason);
}
