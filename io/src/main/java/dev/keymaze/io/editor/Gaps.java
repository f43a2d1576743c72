package dev.keymaze.io.editor;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Keeps track of what has no meaning, and refuses the map where that is too much to pass for decoration. */
final class Gaps {
    private static final int MOST_CAUSES = 5;
    private static final int MOST_LINES = 60;
    private static final int MOST_PROPERTIES = 4;

    /** Each reason to refuse the map, with where it first arose. */
    private final Map<String, Place> causes = new LinkedHashMap<>();

    /** The keys of the lines that would mend those. */
    private final Set<String> neededKeys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** What the user may want to give a line besides. */
    private final List<Thing> undecided = new ArrayList<>();

    private final List<Thing> meaningless = new ArrayList<>();
    private final Set<Layer> withMeaning = new HashSet<>();
    private final Set<Layer> withPlainFloor = new HashSet<>();

    /** Adds a reason to refuse the map, and the key of the line that mends it. */
    void add(Place place, String cause, String key) {
        causes.putIfAbsent(cause, place);
        neededKeys.add(key);
    }

    void addMeaningful(Thing thing, List<Feature> features) {
        withMeaning.add(thing.layer());
        if (thing.tile() != null && features.equals(Meanings.PLAIN_FLOOR)) {
            withPlainFloor.add(thing.layer());
        }
    }

    void addMeaningless(Thing thing) {
        List<String> keys = thing.traits().keys();
        if (!keys.isEmpty() && keys.get(0).startsWith(EditorLegend.VALUE)) {
            add(thing, thing.describe() + " has no meaning", keys.get(Math.min(1, keys.size() - 1)));
            return;
        }
        meaningless.add(thing);
        undecided.add(thing);
        addClass(thing, " has no meaning");
    }

    /** Notes a thing that only its collision shapes give a meaning. A coin or a player has such a shape too. */
    void addKnownByHitbox(Thing thing, boolean hasCollisionLine) {
        if (thing.isObject() && !thing.traits().className().isEmpty()) {
            addClass(thing, " has no meaning, and its collision shape need not make it a wall");
        } else if (!hasCollisionLine && !thing.figure().hitbox().isSolid()) {
            String cause = "the collision shape of " + thing.describe() + " does not cover the tile's centre";
            add(thing, cause, EditorLegend.COLLISION);
        }
        if (!thing.traits().name().isEmpty()) {
            undecided.add(thing);
        }
    }

    private void addClass(Thing thing, String fault) {
        String className = thing.traits().className();
        if (!className.isEmpty()) {
            add(thing, "the class " + Words.quoted(className) + fault, "class:" + className);
        }
    }

    void check() {
        Set<Layer> seen = new HashSet<>();
        for (Thing thing : meaningless) {
            Layer layer = thing.layer();
            boolean isBesideFloor = thing.tile() != null && withPlainFloor.contains(layer);
            if (isBesideFloor || !withMeaning.contains(layer)) {
                if (seen.add(layer)) {
                    String cause = isBesideFloor
                            ? "some tiles are marked as floor, but " + thing.describe() + " has no meaning"
                            : "nothing in the layer " + Words.quoted(layer.name()) + " has a meaning";
                    causes.putIfAbsent(cause, layer.place());
                }
                if (keysFor(thing.traits()).isEmpty()) {
                    neededKeys.add(layer.key());
                }
            }
        }

        if (!causes.isEmpty()) {
            String listed = causes.keySet().stream().limit(MOST_CAUSES).collect(joining("; "));
            String rest = causes.size() > MOST_CAUSES ? "; and " + (causes.size() - MOST_CAUSES) + " more" : "";
            throw causes.values().iterator().next().error(listed + rest + offer());
        }
    }

    /** Returns the sentence that ends a message with the legend lines to add, or nothing if there are none. */
    String offer() {
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        neededKeys.stream().limit(MOST_LINES).forEach(keys::add);
        undecided.stream()
                .flatMap(thing -> keysFor(thing.traits()).stream())
                .takeWhile(key -> keys.size() < MOST_LINES)
                .forEach(keys::add);
        String lines = String.join(", ", Iterables.transform(keys, key -> Json.quote(key) + ": \"?\""));
        return keys.isEmpty()
                ? ""
                : ". Add these lines to a --legend, and replace each \"?\" with a cell type such as \"wall\" or"
                        + " \"floor\", or with [] for nothing: {" + lines + "}";
    }

    /** Knows a thing by its class, or else its name, or else its properties. A number may differ for each thing. */
    private static List<String> keysFor(Traits traits) {
        if (!traits.className().isEmpty()) {
            return List.of("class:" + traits.className());
        }
        if (!traits.name().isEmpty()) {
            return List.of("name:" + traits.name());
        }
        return traits.properties().sample().entrySet().stream()
                .filter(property -> property.getKey().matches("[^=]+"))
                .filter(property -> !property.getValue().isEmpty() && Doubles.tryParse(property.getValue()) == null)
                .map(property -> EditorLegend.propertyKey(property.getKey(), property.getValue()))
                .limit(MOST_PROPERTIES)
                .toList();
    }
}
