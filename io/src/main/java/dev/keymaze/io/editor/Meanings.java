package dev.keymaze.io.editor;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.keymaze.core.cell.StandardType.GUARD;
import static dev.keymaze.core.cell.StandardType.LANDING;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.LegendLine.Part;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.editor.CustomProperties.Reference;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides what each thing is, by the strongest rule that matches it. The levels of a world share one. */
public final class Meanings {

    /** The rule of a layer, or of the nearest group round it that has one, with that one's traits. */
    private record LayerRule(Rule rule, Traits traits) {}

    static final List<Feature> PLAIN_FLOOR = List.of(Feature.of(StandardType.FLOOR));

    private static final Rule WALL = Rule.of("class:", StandardType.WALL);

    private final EditorLegend legend;
    private final IdleLines idleLines;
    private References references = new References();
    final Gaps gaps = new Gaps();
    private final Map<Layer, Optional<LayerRule>> layerRules = new HashMap<>();

    Meanings(MapFormat.Context context) {
        this.legend = new EditorLegend(context);
        this.idleLines = new IdleLines(legend.lines);
    }

    /**
     * Takes all the objects that may refer to each other, before any is asked about, since one that another refers to has
     * a meaning by that. It forgets the earlier ones: each Tiled map counts its ids from 1.
     */
    public void relate(List<Thing> objects) {
        references = new References();
        objects.forEach(references::add);
        for (Thing object : objects) {
            Rule rule = Optional.ofNullable(match(object.traits(), settingOf(object), object))
                    .or(() -> ruleOf(object.layer()).map(LayerRule::rule))
                    .orElse(legend.rule(EditorLegend.ANY_CLASS));
            for (Part part : rule == null ? List.<Part>of() : rule.parts()) {
                part.lookedUp().values().forEach(property -> references.follow(part.type(), object, property));
            }
        }
        references.shareNames();
    }

    /** Returns whether a thing is more than decoration. */
    public boolean counts(Thing thing) {
        return !of(thing).isDecoration();
    }

    /** Refuses the level if the legend leaves too much open about the things so far. */
    void check() {
        idleLines.check(gaps);
        gaps.check();
    }

    Meaning of(Thing thing) {
        Meaning meaning = ownMeaning(thing);
        references.addRoles(thing, meaning.features());
        return meaning;
    }

    private Meaning ownMeaning(Thing thing) {
        Traits traits = thing.traits();
        boolean isTile = thing.tile() != null;
        LayerRule ofLayer = ruleOf(thing.layer()).orElse(null);
        Rule own = match(traits, settingOf(thing), thing);
        if (own != null) {
            Meaning meaning = apply(own, thing, traits);
            return isAboutImage(thing, meaning.features()) ? turned(meaning, thing) : meaning;
        }
        if (!references.rolesOf(thing).isEmpty()) {
            gaps.addMeaningful(thing, List.of());
            return Meaning.blank(isTile);
        }
        if (ofLayer != null && ofLayer.rule.parts().isEmpty()) {
            return Meaning.blank(false);
        }
        if (ofLayer != null) {
            idleLines.noteInLayer(ofLayer.rule, thing);
        }
        if (thing.figure().hasHitbox()) {
            Rule stated = legend.rule(EditorLegend.COLLISION);
            gaps.addKnownByHitbox(thing, stated != null);
            return turned(apply(Objects.requireNonNullElse(stated, WALL), thing, traits), thing);
        }
        if (ofLayer != null) {
            return apply(ofLayer.rule, thing, ofLayer.traits);
        }
        Rule anyClass = legend.rule(EditorLegend.ANY_CLASS);
        if (anyClass != null && !traits.className().isEmpty()) {
            return apply(anyClass, thing, traits);
        }
        gaps.addMeaningless(thing);
        return Meaning.blank(isTile);
    }

    List<Feature> ofEmptyCell(Place map) {
        Rule rule = legend.rule(EditorLegend.EMPTY);
        List<Part> parts = rule == null ? List.of() : rule.parts();
        Place line = map.saying("for the legend's \"empty\", ");
        return Lists.transform(parts, part -> line.checked(() -> part.feature(Map.of())));
    }

    private @Nullable Rule match(Traits traits, List<String> setting, Place place) {
        Set<String> facts = legend.facts(traits, setting);
        List<Rule> matches = legend.matches(traits, facts);
        idleLines.note(traits, facts, matches, place);
        return Iterables.getFirst(matches, null);
    }

    /** Returns the conditions that count for a thing's own meaning only as parts of a joined key. */
    private static List<String> settingOf(Thing thing) {
        List<String> setting = thing.layer().path();
        if (thing.figure().hasHitbox()) {
            setting.add(EditorLegend.COLLISION);
        }
        if (!thing.traits().className().isEmpty()) {
            setting.add(EditorLegend.ANY_CLASS);
        }
        return setting;
    }

    private Optional<LayerRule> ruleOf(Layer layer) {
        Optional<LayerRule> known = layerRules.get(layer);
        if (known == null) {
            Optional<LayerRule> ofGroup = Optional.ofNullable(layer.group()).flatMap(this::ruleOf);
            Rule rule = match(layer.traits(), layer.path(), layer.place());
            known = rule == null ? ofGroup : Optional.of(new LayerRule(rule, layer.traits()));
            layerRules.put(layer, known);
        }
        return known;
    }

    /** A direction that a tile gives is about its image, but one that an object gives instead is about the map. */
    private boolean isAboutImage(Thing thing, List<Feature> features) {
        Traits tile = thing.tile();
        List<Rule> matches = tile == null ? List.of() : legend.matches(tile, legend.facts(tile, settingOf(thing)));
        try {
            return tile != null
                    && !matches.isEmpty()
                    && features.equals(read(matches.get(0), thing, name -> tile).features());
        } catch (IllegalArgumentException e) {
            // The tile leaves a parameter to its objects.
            return false;
        }
    }

    /** Turns each parameter that is a direction as the thing's image is turned, in a plugin's cell type too. */
    private static Meaning turned(Meaning meaning, Thing thing) {
        meaning.features().replaceAll(feature -> {
            Map<String, Object> arguments = new HashMap<>(feature.arguments());
            for (Parameter<?> parameter : LegendReader.parametersOf(feature.type())) {
                if (feature.get(parameter) instanceof Direction direction) {
                    arguments.put(parameter.name(), thing.figure().turn(direction, thing));
                }
            }
            return Feature.of(feature.type(), arguments);
        });
        return meaning;
    }

    static Feature with(Feature feature, String parameter, Object value) {
        Map<String, Object> arguments = new HashMap<>(feature.arguments());
        arguments.put(parameter, value);
        return Feature.of(feature.type(), arguments);
    }

    /** @param first has the first say in a parameter, as a layer has before the thing in it */
    private Meaning apply(Rule rule, Thing thing, Traits first) {
        Meaning meaning = Meaning.blank(thing.tile() != null);
        try {
            meaning = read(rule, thing, name -> first.properties().get(name) != null ? first : thing.traits());
        } catch (IllegalArgumentException e) {
            if (rule.isLine()) {
                throw thing.error(e.getMessage() + " (parameters come from the custom properties)");
            }
            // The game may have a class of this name, with properties of its own, that needs a line.
            String key = Iterables.tryFind(thing.traits().keys(), rule.key()::equalsIgnoreCase)
                    .or(rule.key());
            gaps.add(
                    thing,
                    Words.quoted(key) + " is named like a cell type, but its custom properties do not suit that ("
                            + e.getMessage() + ")",
                    key);
        }
        gaps.addMeaningful(thing, meaning.features());
        return meaning;
    }

    /**
     * Makes a feature of each type of a rule: one for each item of a list that it takes a parameter from, and so none for
     * an empty field.
     *
     * @param owner gives the traits to look a property up in
     * @throws IllegalArgumentException if a parameter is missing or will not do
     */
    private Meaning read(Rule rule, Thing thing, Function<String, Traits> owner) {
        Meaning meaning = Meaning.blank(thing.tile() != null);
        for (Part part : rule.parts()) {
            CellType type = part.type();
            List<List<Map.Entry<String, String>>> choices = new ArrayList<>();
            part.lookedUp().forEach((parameter, from) -> {
                List<Object> items = owner.apply(from).properties().items(from);
                String value = argument(type, parameter, from, owner.apply(from), thing);
                boolean isPath = type == GUARD && parameter.name().equals("path");
                if (items != null && isPath && Iterables.all(items, Point2D.class::isInstance)) {
                    Iterables.addAll(meaning.waypoints(), Iterables.filter(items, Point2D.class));
                } else if (items != null && (rule.isLine() || !items.isEmpty())) {
                    var values = Lists.transform(items, item -> Map.entry(parameter.name(), textOf(item, parameter)));
                    // Two coins are two, but many doors of one name need one key.
                    choices.add(References.ROLES.containsKey(type) ? List.copyOf(new LinkedHashSet<>(values)) : values);
                } else if (value != null) {
                    choices.add(List.of(Map.entry(parameter.name(), value)));
                } else if (rule.isLine()) {
                    throw new IllegalArgumentException("the legend takes the " + type.name() + "'s " + parameter.name()
                            + " from " + Words.quoted(from) + ", which is missing");
                }
            });
            List<List<Map.Entry<String, String>>> readings = Lists.cartesianProduct(choices);
            checkArgument(readings.size() <= Canvas.MOST_FEATURES, "a list has more than the limit of 64 items");
            List<Feature> features = part.isBeside() ? meaning.beside() : meaning.features();
            readings.forEach(reading -> features.add(part.feature(ImmutableMap.copyOf(reading))));
        }
        return meaning;
    }

    private String textOf(Object item, Parameter<?> parameter) {
        checkArgument(!(item instanceof Point2D), "a point will not do for a %s", parameter.name());
        return item instanceof Reference to
                ? references.nameOf(to.id())
                : Traits.asArgument(item.toString(), parameter);
    }

    /** A door or a gate that something opens has its name by that, unless a property gives it another. So has a landing. */
    private @Nullable String argument(CellType type, Parameter<?> parameter, String from, Traits traits, Thing thing) {
        Set<CellType> roles = references.rolesOf(thing);
        boolean isNamedByRole = from.equals(type == LANDING ? "channel" : "name")
                && References.ROLES.containsValue(type)
                && roles.stream().anyMatch(role -> (role == LANDING) == (type == LANDING))
                && Strings.isNullOrEmpty(traits.properties().get(from));
        return isNamedByRole ? references.nameOf(thing.id()) : traits.argument(from, parameter);
    }
}
