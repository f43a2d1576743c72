package dev.keymaze.io.editor;

import com.google.common.collect.Iterables;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.support.LegendReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what each thing is, by the strongest rule that matches it. */
final class Meanings {
    /**
     * What a thing is. Decoration has no features.
     *
     * @param isGround whether it keeps its cells from being {@code empty}
     */
    record Meaning(List<Feature> features, boolean isGround) {}

    /** The rule of a layer, or of the nearest group round it that has one, with that one's traits. */
    private record LayerRule(Rule rule, Traits traits) {}

    static final List<Feature> PLAIN_FLOOR = List.of(Feature.of(StandardType.FLOOR));

    private static final Rule WALL = EditorLegend.asClass(StandardType.WALL);

    private final EditorLegend legend;
    final IdleLines idleLines;
    final Gaps gaps = new Gaps();
    private final Map<Layer, Optional<LayerRule>> layerRules = new HashMap<>();

    Meanings(EditorLegend legend) {
        this.legend = legend;
        this.idleLines = new IdleLines(legend.lines);
    }

    Meaning of(Thing thing) {
        Traits traits = thing.traits();
        boolean isTile = thing.tile() != null;
        LayerRule ofLayer = ruleOf(thing.layer()).orElse(null);
        Rule own = match(traits, settingOf(thing), thing.place());
        if (own != null) {
            List<Feature> features = apply(own, traits::argument, thing);
            return new Meaning(isAboutImage(thing, features) ? turned(features, thing) : features, isTile);
        }
        if (ofLayer != null && ofLayer.rule.meansNothing()) {
            return new Meaning(List.of(), false);
        }
        if (thing.figure().hasHitbox()) {
            Rule stated = legend.rule(EditorLegend.COLLISION);
            gaps.addKnownByHitbox(thing, stated != null);
            return new Meaning(
                    turned(apply(Objects.requireNonNullElse(stated, WALL), traits::argument, thing), thing), true);
        }
        if (ofLayer != null) {
            // The layer has the first say in a parameter, and then the thing in it.
            LegendLine.Lookup lookup = (name, parameter) ->
                    (ofLayer.traits.properties().get(name) != null ? ofLayer.traits : traits).argument(name, parameter);
            return new Meaning(apply(ofLayer.rule, lookup, thing), isTile);
        }
        Rule anyClass = legend.rule(EditorLegend.ANY_CLASS);
        if (anyClass != null && !traits.className().isEmpty()) {
            return new Meaning(apply(anyClass, traits::argument, thing), isTile);
        }
        gaps.addMeaningless(thing);
        return new Meaning(List.of(), isTile);
    }

    List<Feature> ofEmptyCell(Place map) {
        Rule rule = legend.rule(EditorLegend.EMPTY);
        return rule == null ? List.of() : features(rule, (name, parameter) -> null, map);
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
        try {
            return tile != null
                    && legend.matches(tile, legend.facts(tile, settingOf(thing))).stream()
                            .limit(1)
                            .anyMatch(rule ->
                                    rule.features().apply(tile::argument).equals(features));
        } catch (IllegalArgumentException e) {
            // The tile leaves a parameter to its objects.
            return false;
        }
    }

    /** Turns each parameter that is a direction as the thing's image is turned, in a plugin's cell type too. */
    private static List<Feature> turned(List<Feature> features, Thing thing) {
        List<Feature> turned = new ArrayList<>(features);
        for (int i = 0; i < turned.size(); i++) {
            for (Parameter<?> parameter :
                    LegendReader.parametersOf(turned.get(i).type())) {
                if (turned.get(i).get(parameter) instanceof Direction direction) {
                    turned.set(
                            i,
                            with(turned.get(i), parameter.name(), thing.figure().turn(direction, thing.place())));
                }
            }
        }
        return turned;
    }

    static Feature with(Feature feature, String parameter, Object value) {
        Map<String, Object> arguments = new HashMap<>(feature.arguments());
        arguments.put(parameter, value);
        return Feature.of(feature.type(), arguments);
    }

    private List<Feature> apply(Rule rule, LegendLine.Lookup properties, Thing thing) {
        List<Feature> features = features(rule, properties, thing.place());
        gaps.addMeaningful(thing, features);
        return features;
    }

    private List<Feature> features(Rule rule, LegendLine.Lookup properties, Place place) {
        try {
            return rule.features().apply(properties);
        } catch (IllegalArgumentException e) {
            String cause = e.getMessage() + " (parameters come from the custom properties)";
            if (legend.lines.contains(rule)) {
                throw place.error(cause);
            }
            // The game may have a class of this name, with properties of its own, that needs a line.
            gaps.add(place, cause, rule.key());
            return List.of();
        }
    }
}
