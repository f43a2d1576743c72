package dev.keymaze.io.editor;

import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.LegendLine;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Function;

/**
 * A line of the legend, or a class that is a cell type.
 *
 * @param conditions the parts of its key, all of which a thing must meet; letter case makes no difference
 * @param meansNothing whether its meaning is {@code []}
 * @param features throws an {@link IllegalArgumentException} if a parameter is missing or will not do
 */
record Rule(SortedSet<String> conditions, boolean meansNothing, Function<LegendLine.Lookup, List<Feature>> features) {
    String key() {
        return String.join(" & ", conditions);
    }

    /** Returns whether a condition begins with this, such as {@code class:}. */
    boolean asksFor(String prefix) {
        return conditions.stream().anyMatch(condition -> condition.regionMatches(true, 0, prefix, 0, prefix.length()));
    }

    boolean isJoined() {
        return conditions.size() > 1;
    }
}
