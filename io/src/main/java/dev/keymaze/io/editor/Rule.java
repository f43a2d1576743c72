package dev.keymaze.io.editor;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.support.LegendReader;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;

/**
 * A line of the legend, or a class that is a cell type.
 *
 * @param conditions the parts of its key, all of which a thing must meet; letter case makes no difference
 * @param parts what it stands for; there are none for {@code []}
 * @param isLine whether the user wrote it, so that each property that it names must be there
 */
record Rule(SortedSet<String> conditions, List<LegendLine.Part> parts, boolean isLine) {
    /** A class that is a cell type takes its parameters from the properties, and leaves the others to the game. */
    static Rule of(String prefix, CellType type) {
        Map<Parameter<?>, String> lookedUp = Maps.toMap(LegendReader.parametersOf(type), Parameter::name);
        SortedSet<String> key = ImmutableSortedSet.copyOf(String.CASE_INSENSITIVE_ORDER, List.of(prefix + type.name()));
        return new Rule(key, List.of(new LegendLine.Part(type, Map.of(), lookedUp, false)), false);
    }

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
