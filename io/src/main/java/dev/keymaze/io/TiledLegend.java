package dev.keymaze.io;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.core.plugin.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a game's own classes, properties, layers and tiles mean. Immutable; see {@link MapFormats#readLegend}. */
public final class TiledLegend {
    static final TiledLegend NONE = new TiledLegend(Map.of());

    private static final List<String> FORMS =
            List.of("class:NAME", "property:NAME=VALUE", "layer:NAME", "gid:N", "empty");
    private static final Pattern KEY =
            Pattern.compile("class:.+|property:[^=]+=.*|layer:.*|gid:[1-9][0-9]{0,8}|empty", Pattern.DOTALL);

    private final Map<String, List<Feature>> meanings;

    private TiledLegend(Map<String, List<Feature>> meanings) {
        this.meanings = meanings;
    }

    static TiledLegend read(MapSource source, Registry<CellType> types) {
        JsonValue root = Json.tree(source, (field, json) -> null);
        Map<String, List<Feature>> meanings = new LinkedHashMap<>();
        root.fields("a legend").forEach((key, entry) -> {
            if (!KEY.matcher(key).matches()) {
                throw root.errorAtName(key, Spelling.unknown("legend key", key, FORMS));
            }
            meanings.put(key, LegendEntries.read(entry, types));
        });
        return new TiledLegend(meanings);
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
