package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.Legend;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what each tile and object of a Tiled map holds, and keeps track of what has no meaning. */
final class TiledMeanings {
    private static final int MOST_LISTED = 20;

    private final TiledLegend legend;
    private final Registry<CellType> types;

    /** The legend keys that are lacking, each with where it was first needed. */
    private final Map<String, TiledElement> lacking = new LinkedHashMap<>();

    private final Set<TiledElement> layersWithContent = new LinkedHashSet<>();
    private final Set<TiledElement> layersAccountedFor = new LinkedHashSet<>();

    /** A class and custom properties, with the element to blame for them. */
    private record Traits(String className, Map<String, String> properties, TiledElement owner) {
        /** An object inherits from its tile whatever it does not state itself. */
        Traits and(@Nullable TiledElement part) {
            if (part == null) {
                return this;
            }
            Map<String, String> all = new HashMap<>(properties);
            all.putAll(part.properties());
            return new Traits(part.className().isEmpty() ? className : part.className(), all, part);
        }
    }

    TiledMeanings(MapFormat.Context context) {
        this.legend =
                new TiledLegend(Objects.requireNonNullElse(context.options().legend(), Legend.NONE));
        this.types = context.cellTypes();
    }

    List<Feature> ofEmptyCell() {
        return Objects.requireNonNullElse(legend.get("empty"), List.of());
    }

    /** Returns the features of a tile, an object, or an object that shows a tile. Decoration has none. */
    List<Feature> of(Tilesets.@Nullable Tile tile, @Nullable TiledElement object, TiledLayer layer) {
        Traits ofTile = new Traits("", Map.of(), layer.element()).and(tile == null ? null : tile.definition());
        Traits traits = ofTile.and(object);
        List<Feature> meaning = tile == null ? null : legend.get("gid:" + tile.gid());
        boolean isByGid = meaning != null;
        meaning = isByGid ? meaning : ofTraits(traits);
        // What an object or a layer says of direction is about the map, and what a tile says is about its picture.
        if (meaning != null && tile != null && !tile.turn().isNone() && (isByGid || means(ofTile, meaning))) {
            TiledElement user = object != null ? object : layer.element();
            meaning = meaning.stream()
                    .map(feature -> tile.turn().apply(feature, user))
                    .toList();
        }
        meaning = meaning != null ? meaning : ofLayer(layer);

        layersWithContent.add(layer.element());
        if (meaning != null) {
            layersAccountedFor.add(layer.element());
        } else if (!traits.className.isEmpty()) {
            lacking.putIfAbsent("class:" + traits.className, object != null ? object : layer.element());
        }
        return meaning == null ? List.of() : meaning;
    }

    /** Refuses the map if a class or a whole layer has no meaning: it might be the walls. */
    void checkComplete() {
        for (TiledElement layer : layersWithContent) {
            if (!layersAccountedFor.contains(layer)) {
                lacking.putIfAbsent("layer:" + layer.text("name"), layer);
            }
        }
        if (lacking.isEmpty()) {
            return;
        }
        List<String> names = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String key : lacking.keySet().stream().limit(MOST_LISTED).toList()) {
            String name = key.substring(key.indexOf(':') + 1);
            names.add(
                    key.startsWith("class:") ? "the class \"" + name + "\"" : "anything in the layer \"" + name + "\"");
            lines.add(Json.quote(key) + ": " + suggest(Ascii.toLowerCase(name)));
        }
        if (lacking.size() > MOST_LISTED) {
            names.add((lacking.size() - MOST_LISTED) + " more");
        }
        throw lacking.values()
                .iterator()
                .next()
                .error("no meaning is known for " + String.join(", ", names)
                        + "; say what each is in a --legend file, with a cell type such as {\"type\": \"wall\"} or"
                        + " with [] to ignore it: {" + String.join(", ", lines) + "}");
    }

    /** A wrong wall shows itself and a wrong floor does not, so only what sounds like ground is offered as floor. */
    private String suggest(String name) {
        String type =
                types.find(name).isPresent() ? name : name.matches("(floor|ground|background)s?") ? "floor" : "wall";
        return "{\"type\": " + Json.quote(type) + "}";
    }

    private @Nullable List<Feature> ofTraits(Traits traits) {
        List<Feature> meaning = ofClass(traits.className, traits.properties, traits.owner);
        return meaning != null ? meaning : legend.firstOf(traits.properties);
    }

    private boolean means(Traits traits, List<Feature> meaning) {
        try {
            return meaning.equals(ofTraits(traits));
        } catch (MapFileException e) {
            // The tile leaves a parameter to its objects.
            return false;
        }
    }

    private @Nullable List<Feature> ofClass(String className, Map<String, String> properties, TiledElement owner) {
        List<Feature> stated = legend.get("class:" + className);
        CellType type = types.find(className).orElse(null);
        if (stated != null || type == null) {
            return stated;
        }
        // The other properties are the game's own business.
        Map<String, String> arguments = new HashMap<>(properties);
        arguments
                .keySet()
                .retainAll(LegendReader.parametersOf(type).stream()
                        .map(Parameter::name)
                        .toList());
        try {
            return List.of(Feature.of(type, arguments));
        } catch (IllegalArgumentException e) {
            throw owner.error(e.getMessage() + " (a class takes its parameters from the custom properties)");
        }
    }

    private @Nullable List<Feature> ofLayer(TiledLayer innermost) {
        for (TiledLayer layer = innermost; layer != null; layer = layer.group()) {
            TiledElement element = layer.element();
            List<Feature> meaning = legend.get("layer:" + layer.name());
            meaning = meaning != null ? meaning : ofClass(element.text("class"), element.properties(), element);
            if (meaning != null) {
                return meaning;
            }
        }
        return null;
    }
}
