package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.Legend;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.tiled.TiledLegend.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what each tile and object of a map holds, by the first rule that matches it. */
final class Meanings {
    /**
     * What a tile or an object is.
     *
     * @param isByCollision whether the features go where the tile's collision shapes are
     * @param isGround whether it keeps its cells from being {@code empty}
     */
    record Meaning(List<Feature> features, boolean isByCollision, boolean isGround) {}

    /** The rule of a layer, or of the nearest group round it that has one, with that one's traits. */
    private record LayerRule(Rule rule, Traits traits) {
        boolean meansNothing() {
            return rule instanceof TiledLegend.Stated stated
                    && stated.line().types().isEmpty();
        }
    }

    static final List<Feature> PLAIN_FLOOR = List.of(Feature.of(StandardType.FLOOR));

    private static final Rule WALL = new TiledLegend.TypeAsClass(StandardType.WALL);

    private final TiledLegend legend;
    private final Misspellings misspellings = new Misspellings();
    private final MeaningGaps gaps;
    private final Map<TiledElement, Optional<LayerRule>> layerRules = new HashMap<>();

    Meanings(Legend legend, Registry<CellType> types) {
        this.legend = new TiledLegend(legend, types);
        this.gaps = new MeaningGaps(types);
    }

    List<Feature> ofEmptyCell(TiledElement map) {
        Rule rule = legend.rule(TiledLegend.EMPTY);
        return rule == null ? List.of() : features(rule, Traits.of(null, null), map);
    }

    /** Returns the meaning of a tile, an object, or an object that shows a tile. Decoration has no features. */
    Meaning of(@Nullable TileUse use, @Nullable TiledObject object, TiledLayer layer) {
        TileOrObject thing = new TileOrObject(use, object, layer, Traits.of(use, object));
        LayerRule ofLayer = ruleOf(layer).orElse(null);
        Rule own = legend.match(thing.traits());
        if (own != null) {
            List<Feature> features = apply(own, thing.traits(), thing);
            return new Meaning(isAboutPicture(thing, features) ? thing.turn(features) : features, false, use != null);
        }
        misspellings.addUnmatched(thing.traits());
        if (ofLayer != null && ofLayer.meansNothing()) {
            return new Meaning(List.of(), false, false);
        }
        if (use != null && !use.tile().collisionShapes().isEmpty()) {
            return new Meaning(thing.turn(byCollision(thing, use.tile())), true, true);
        }
        Rule anyClass = thing.traits().className().isEmpty() ? null : legend.rule(TiledLegend.ANY_CLASS);
        List<Feature> features = List.of();
        if (ofLayer != null) {
            features = apply(ofLayer.rule, thing.traits().under(ofLayer.traits), thing);
        } else if (anyClass != null) {
            features = apply(anyClass, thing.traits(), thing);
        } else {
            gaps.addMeaningless(thing);
        }
        return new Meaning(features, false, use != null);
    }

    /** Refuses the map if a legend key looks misspelt, or if what has no meaning might be the walls. */
    void checkComplete() {
        misspellings.check(legend.unusedKeys());
        gaps.check();
    }

    /** Returns the error for a map that lacks something, which may be among what has no meaning. */
    MapFileException lack(TiledElement map, String reason) {
        return map.error(reason + gaps.offer());
    }

    private List<Feature> byCollision(TileOrObject thing, Tile tile) {
        Rule stated = legend.rule(TiledLegend.COLLISION);
        if (stated == null) {
            gaps.addUnstatedCollision(thing, tile.isCentreCovered());
        }
        return apply(stated != null ? stated : WALL, thing.traits(), thing);
    }

    private Optional<LayerRule> ruleOf(TiledLayer layer) {
        Optional<LayerRule> known = layerRules.get(layer.element());
        if (known == null) {
            Optional<LayerRule> ofGroup = Optional.ofNullable(layer.group()).flatMap(this::ruleOf);
            Traits traits = Traits.ofLayer(layer);
            Rule rule = legend.match(traits);
            if (rule == null) {
                misspellings.addUnmatched(traits);
            }
            known = rule == null ? ofGroup : Optional.of(new LayerRule(rule, traits));
            layerRules.put(layer.element(), known);
        }
        return known;
    }

    /** What a tile says of direction is about its picture, and what an object or a layer says is about the map. */
    private boolean isAboutPicture(TileOrObject thing, List<Feature> features) {
        if (thing.use() == null || thing.object() == null) {
            return thing.object() == null;
        }
        Traits ofTile = Traits.of(thing.use(), null);
        Rule rule = legend.match(ofTile);
        try {
            return rule != null && rule.features(ofTile).equals(features);
        } catch (IllegalArgumentException e) {
            // The tile leaves a parameter to its objects.
            return false;
        }
    }

    private List<Feature> apply(Rule rule, Traits traits, TileOrObject thing) {
        if (rule instanceof TiledLegend.TypeAsClass asClass) {
            for (Parameter<?> parameter : LegendReader.parametersOf(asClass.type())) {
                if (parameter.defaultValue().isEmpty() && traits.argument(parameter.name(), parameter) == null) {
                    gaps.addIncomplete(thing, asClass.type(), parameter);
                    return List.of();
                }
            }
        }
        List<Feature> features = features(rule, traits, thing.place());
        gaps.addMeaningful(thing, features);
        return features;
    }

    private static List<Feature> features(Rule rule, Traits traits, TiledElement place) {
        try {
            return rule.features(traits);
        } catch (IllegalArgumentException e) {
            throw place.error(e.getMessage() + " (parameters come from the custom properties)");
        }
    }
}
