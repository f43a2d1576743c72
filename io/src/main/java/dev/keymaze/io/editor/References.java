package dev.keymaze.io.editor;

import static dev.keymaze.core.cell.StandardType.DOOR;
import static dev.keymaze.core.cell.StandardType.GATE;
import static dev.keymaze.core.cell.StandardType.KEY;
import static dev.keymaze.core.cell.StandardType.LANDING;
import static dev.keymaze.core.cell.StandardType.SWITCH;
import static dev.keymaze.core.cell.StandardType.TELEPORT;
import static dev.keymaze.core.cell.StandardType.TIMER;
import static dev.keymaze.core.cell.StandardType.WALL;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.editor.CustomProperties.Reference;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Buttons, levers and warps that refer to other objects. Each object that is referred to gets a name, so
 * that any button which refers to it opens it, and a role: to be the door, the gate or the landing of that name.
 */
final class References {
    /** The role that each type gives to what it refers to. */
    static final Map<CellType, CellType> ROLES = Map.of(KEY, DOOR, SWITCH, GATE, TIMER, GATE, TELEPORT, LANDING);

    private final Map<String, String> names = new HashMap<>();
    private final Multiset<String> titles = HashMultiset.create();

    /** A property of an object, and the role that it gives to what it refers to. */
    private record Referrer(Place object, String property, CellType role) {}

    private final SetMultimap<String, Referrer> referrers = LinkedHashMultimap.create();

    /** Makes an object known. Two that look alike in one cell are still two. */
    void add(Thing object) {
        int earlier = titles.add(object.title(), 1);
        names.put(object.id(), object.title() + (earlier == 0 ? "" : " #" + (earlier + 1)));
    }

    /** Gives their role to the objects that a property refers to, if the type is one that has a role to give. */
    void follow(CellType type, Thing source, String property) {
        CellType role = ROLES.get(type);
        List<Object> items = source.traits().properties().items(property);
        if (role == null || items == null) {
            return;
        }
        Place place = source.saying(Words.quoted(property) + " refers to ");
        for (Reference reference : Iterables.filter(items, Reference.class)) {
            if (reference.id().isEmpty() || !names.containsKey(reference.id())) {
                throw place.error("nothing: there is no object " + Words.quoted(reference.id())
                        + " (a reference cannot leave its Tiled map or its LDtk world)");
            } else if (type == TELEPORT && items.size() > 1) {
                throw place.error("several things, but a teleport has one landing");
            }
            referrers.put(reference.id(), new Referrer(source.place(), property, role));
        }
    }

    /** Objects that have the same referrers always open together, so one of the map's few flags does for them all. */
    void shareNames() {
        for (Collection<String> ids :
                Multimaps.index(referrers.keySet(), referrers::get).asMap().values()) {
            String name = nameOf(ids.iterator().next()) + (ids.size() == 1 ? "" : " and " + (ids.size() - 1) + " more");
            ids.forEach(id -> names.put(id, name));
        }
    }

    String nameOf(String id) {
        return names.getOrDefault(id, id);
    }

    Set<CellType> rolesOf(Thing thing) {
        return ImmutableSet.copyOf(Iterables.transform(referrers.get(thing.id()), Referrer::role));
    }

    /** Adds an object's roles to its features. It stops being a wall, or a door that had no name but this one. */
    void addRoles(Thing thing, List<Feature> features) {
        String name = nameOf(thing.id());
        Predicate<Feature> hasName = feature -> feature.label().equals(Optional.of(name));
        for (CellType role : rolesOf(thing)) {
            features.removeIf(own ->
                    own.type() == WALL || (hasName.test(own) && !rolesOf(thing).contains(own.type())));
            if (features.stream().noneMatch(own -> own.type() == role && hasName.test(own))) {
                features.add(Feature.of(role, Map.of(role.parameters().get(0).name(), name)));
            }
        }
    }
}
