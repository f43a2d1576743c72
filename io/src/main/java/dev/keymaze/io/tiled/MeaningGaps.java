package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Keeps track of what has no meaning, and refuses the map where that is too much to pass for decoration. */
final class MeaningGaps {
    private static final int MOST_CAUSES = 5;

    private final Registry<CellType> types;

    /** Each reason to refuse the map, with where it first arose. */
    private final Map<String, TiledElement> causes = new LinkedHashMap<>();

    /** What the user may want to give a line. */
    private final List<TileOrObject> open = new ArrayList<>();

    private final Set<TiledLayer> withMeaningless = new LinkedHashSet<>();
    private final Map<TiledLayer, Integer> firstMeaninglessGid = new HashMap<>();
    private final Set<TiledLayer> withMeaning = new HashSet<>();
    private final Set<TiledLayer> withPlainFloor = new HashSet<>();
    private final Set<TiledLayer> faulty = new HashSet<>();
    private final Set<String> meaningfulNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private boolean hasWalls;
    private boolean needsCollisionLine;

    MeaningGaps(Registry<CellType> types) {
        this.types = types;
    }

    void addMeaningful(TileOrObject thing, List<Feature> features) {
        withMeaning.add(thing.layer());
        if (!thing.traits().name().isEmpty()) {
            meaningfulNames.add(thing.traits().name());
        }
        hasWalls |= features.containsAll(Cell.WALL.features());
        if (thing.use() != null && features.equals(Meanings.PLAIN_FLOOR)) {
            withPlainFloor.add(thing.layer());
        }
    }

    void addMeaningless(TileOrObject thing) {
        open.add(thing);
        withMeaningless.add(thing.layer());
        if (thing.use() != null) {
            firstMeaninglessGid.putIfAbsent(thing.layer(), thing.use().gid());
        }
        String className = thing.traits().className();
        if (!className.isEmpty()) {
            causes.putIfAbsent("the class " + Words.quoted(className) + " has no meaning", thing.place());
        }
    }

    /** Notes a thing whose class is a cell type, but which has no value for one of its parameters. */
    void addIncomplete(TileOrObject thing, CellType type, Parameter<?> parameter) {
        open.add(thing);
        withMeaning.add(thing.layer());
        causes.putIfAbsent(
                "a " + type.name() + " needs \"" + parameter.name() + "\" as a custom property", thing.place());
    }

    /** Notes a tile that is known only by its collision shapes, of which the legend says nothing. */
    void addUnstatedCollision(TileOrObject thing, boolean isCentreCovered) {
        // A player or a chest has a collision shape too.
        if (thing.object() != null
                && !(thing.traits().className() + thing.traits().name()).isEmpty()) {
            open.add(thing);
        }
        if (!isCentreCovered && !needsCollisionLine) {
            needsCollisionLine = true;
            causes.put(
                    "a collision shape of the gid "
                            + Objects.requireNonNull(thing.use()).gid()
                            + " does not cover the tile's centre (a \"collision\" line rules every tile with a shape)",
                    thing.place());
        }
    }

    void check() {
        for (TiledLayer layer : withMeaningless) {
            String name = Words.quoted(layer.name());
            Integer gid = firstMeaninglessGid.get(layer);
            if (!withMeaning.contains(layer)) {
                faulty.add(layer);
                causes.putIfAbsent("nothing in the layer " + name + " has a meaning", layer.element());
            } else if (gid != null && withPlainFloor.contains(layer)) {
                faulty.add(layer);
                causes.putIfAbsent(
                        "the layer " + name + " marks some tiles as floor, but others, such as the gid " + gid
                                + ", have no meaning",
                        layer.element());
            }
        }
        if (!causes.isEmpty()) {
            String listed = causes.keySet().stream().limit(MOST_CAUSES).collect(Collectors.joining("; "));
            String rest = causes.size() > MOST_CAUSES ? "; and " + (causes.size() - MOST_CAUSES) + " more" : "";
            throw causes.values().iterator().next().error(listed + rest + offer());
        }
    }

    /** Returns the sentences that end a message with the legend lines to add, or nothing if there are none. */
    String offer() {
        TiledLegendOffer offer = new TiledLegendOffer(types, hasWalls);
        if (needsCollisionLine) {
            offer.addUndecided(TiledLegend.COLLISION);
        }
        for (TileOrObject thing : open) {
            TiledLayer layer = thing.layer();
            if (!offer.addOwnLines(thing.traits()) && faulty.contains(layer)) {
                if (withPlainFloor.contains(layer)) {
                    offer.addUndecided(layer.key());
                } else {
                    offer.addLayerLine(layer, thing.traits());
                }
            }
        }
        // A name line would overrule the class of a key or a door that has the same name.
        meaningfulNames.forEach(name -> offer.withdrawGuess("name:" + name));
        return offer.toString();
    }
}
