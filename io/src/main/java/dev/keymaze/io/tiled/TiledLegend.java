package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.Legend;
import dev.keymaze.io.LegendLine;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a game's own classes, properties, layers and tiles mean. */
final class TiledLegend {
    private static final List<String> FORMS =
            List.of("class:NAME", "property:NAME=VALUE", "layer:NAME", "gid:N", "empty");
    private static final Pattern KEY =
            Pattern.compile("class:.+|property:[^=]+=.*|layer:.*|gid:[1-9][0-9]{0,8}|empty", Pattern.DOTALL);

    private final Map<String, List<Feature>> meanings = new LinkedHashMap<>();

    TiledLegend(Legend legend) {
        for (LegendLine line : legend.lines()) {
            if (!KEY.matcher(line.key()).matches()) {
                throw line.error(Spelling.unknown("legend key", line.key(), FORMS));
            }
            try {
                meanings.put(line.key(), line.features((from, parameter) -> null));
            } catch (IllegalArgumentException e) {
                throw line.error(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Returns no features for "ignore", and null if the legend has no such key. */
    @Nullable
    List<Feature> get(String key) {
        return meanings.get(key);
    }

    /** Returns the meaning of the legend's first line that names one of these properties, or null if none does. */
    @Nullable
    List<Feature> firstOf(Map<String, String> properties) {
        Set<String> keys = new HashSet<>();
        properties.forEach((name, value) -> keys.add("property:" + name + "=" + value));
        for (Map.Entry<String, List<Feature>> line : meanings.entrySet()) {
            if (keys.contains(line.getKey())) {
                return line.getValue();
            }
        }
        return null;
    }
}
