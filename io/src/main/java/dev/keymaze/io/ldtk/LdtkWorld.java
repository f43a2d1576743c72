package dev.keymaze.io.ldtk;

import com.google.common.base.Strings;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Table;
import com.google.common.math.IntMath;
import dev.keymaze.core.Goal;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Figure;
import dev.keymaze.io.editor.Layer;
import dev.keymaze.io.editor.Level;
import dev.keymaze.io.editor.Meanings;
import dev.keymaze.io.editor.Outline;
import dev.keymaze.io.editor.PixelGrid;
import dev.keymaze.io.editor.Place;
import dev.keymaze.io.editor.Thing;
import dev.keymaze.io.editor.Traits;
import dev.keymaze.io.editor.World;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.Words;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.core.JsonToken;

/** Reads the levels of one LDtk world, and describes each entity and IntGrid value to a {@link Level}. */
final class LdtkWorld {
    /** A layer of a level with its entities, or else with a thing for each different value in its grid. */
    private record Contents(JsonValue layer, int gridSize, List<Thing> entities, Map<Integer, Thing> values) {}

    private final JsonValue project;
    private final Meanings meanings;

    /** The names of the IntGrid values, by their layer's uid. */
    private final Table<Integer, Integer, String> valueNames = HashBasedTable.create();

    LdtkWorld(JsonValue project, MapFormat.Context context) {
        this.project = project;
        this.meanings = new Meanings(context);
        for (JsonValue layer : project.get("defs").list("layers")) {
            for (JsonValue value : layer.list("intGridValues")) {
                valueNames.put(
                        layer.whole("uid"),
                        value.whole("value"),
                        value.get("identifier").plainText());
            }
        }
    }

    MazeBuilder read(JsonValue world) {
        List<JsonValue> levels =
                world.list("levels").stream().map(LdtkFormat::whole).toList();
        List<List<Contents>> layers = levels.stream()
                .map(level -> level.list("layerInstances").stream()
                        .map(layer -> contents(level.text("identifier"), layer))
                        .toList())
                .toList();
        meanings.relate(layers.stream()
                .flatMap(List::stream)
                .flatMap(layer -> layer.entities.stream())
                .toList());
        int size = gridSize(Iterables.concat(layers));
        boolean isLinear = world.get("worldLayout").plainText().startsWith("Linear");
        World parts = new World();
        for (int i = 0; i < levels.size(); i++) {
            JsonValue json = levels.get(i);
            CellBox bounds = CellBox.of(
                    0,
                    0,
                    IntMath.divide(json.whole("pxWid"), size, RoundingMode.CEILING),
                    IntMath.divide(json.whole("pxHei"), size, RoundingMode.CEILING));
            Level level = new Level(
                    json::error,
                    json.text("identifier"),
                    new PixelGrid(size, size),
                    bounds.checked(json::error, json.text("identifier") + ": "),
                    meanings);
            for (Contents layer : layers.get(i)) {
                layer.entities.forEach(level::add);
                if (layer.gridSize == size && !layer.values.isEmpty()) {
                    level.addTiles(
                            bounds.size(),
                            sink -> forEachValue(layer.layer, sink),
                            value -> Objects.requireNonNull(layer.values.get(value)));
                }
            }
            // In a linear layout no two levels touch, as if each had a depth of its own.
            level.addTo(
                    parts,
                    Goal.EXIT,
                    isLinear ? 0 : json.whole("worldX"),
                    isLinear ? 0 : json.whole("worldY"),
                    isLinear ? i : json.whole("worldDepth"));
        }
        return parts.join(world::error);
    }

    /** Returns the grid size of the layers that mean something. Decoration may have any. */
    private int gridSize(Iterable<Contents> layers) {
        Contents first = null;
        for (Contents layer : layers) {
            // Every thing is asked about, so that one message can list all that have no meaning.
            if (Stream.concat(layer.entities.stream(), layer.values.values().stream())
                    .filter(meanings::counts)
                    .toList()
                    .isEmpty()) {
                continue;
            } else if (first != null && first.gridSize != layer.gridSize) {
                throw layer.layer.error("the layer " + Words.quoted(layer.layer.text("__identifier"))
                        + " has a grid size of " + layer.gridSize + " and "
                        + Words.quoted(first.layer.text("__identifier")) + " of " + first.gridSize
                        + ", and both mean something; give what is in one of them the meaning []");
            }
            first = layer;
        }
        return first == null ? positive(project, "defaultGridSize") : first.gridSize;
    }

    private Contents contents(String level, JsonValue json) {
        String name = json.text("__identifier");
        Place place = reason -> json.error(level + ": " + reason);
        Layer layer = new Layer(name, new Traits(List.of("layer:" + name), "", "", Fields.NONE), null, place);
        int size = positive(json, "__gridSize");
        AffineTransform toPixels =
                new AffineTransform(size, 0, 0, size, json.whole("__pxTotalOffsetX"), json.whole("__pxTotalOffsetY"));
        Map<Integer, Thing> values = new TreeMap<>();
        if (json.text("__type").equals("IntGrid")) {
            Figure cell =
                    Figure.of(Outline.of(new Rectangle2D.Double(0, 0, 1, 1)).transformed(toPixels));
            int uid = json.whole("layerDefUid");
            forEachValue(
                    json,
                    (x, y, value) -> values.computeIfAbsent(value, fresh -> {
                        Traits traits = new Traits(
                                keys(
                                        "value:",
                                        Integer.toString(value),
                                        Strings.nullToEmpty(valueNames.get(uid, value))),
                                "",
                                "",
                                Fields.NONE);
                        return new Thing("", "", traits, traits, cell, layer, place);
                    }));
        }
        return new Contents(
                json,
                size,
                json.list("entityInstances").stream()
                        .map(entity -> entity(level, entity, layer, toPixels))
                        .toList(),
                values);
    }

    /** An entity's pixel is where its pivot is, whatever its size. */
    private static Thing entity(String level, JsonValue json, Layer layer, AffineTransform toPixels) {
        Point2D pixel = pair(json, "px");
        Point2D pivot = pair(json, "__pivot");
        int width = json.whole("width");
        int height = json.whole("height");
        Rectangle2D box = new Rectangle2D.Double(
                pixel.getX() - pivot.getX() * width + toPixels.getTranslateX(),
                pixel.getY() - pivot.getY() * height + toPixels.getTranslateY(),
                width,
                height);
        String className = json.text("__identifier");
        CellBox cells = new PixelGrid(toPixels.getScaleX(), toPixels.getScaleY()).boxOf(box);
        String title = className + " at " + level + Position.ofXY((int) cells.left(), (int) cells.top());
        Traits traits =
                new Traits(keys("class:", className), className, "", new Fields(json.list("fieldInstances"), toPixels));
        return new Thing(
                json.text("iid"),
                title,
                traits,
                null,
                Figure.of(Outline.of(box)),
                layer,
                reason -> json.error(title + ": " + reason));
    }

    /** LDtk allows no hyphen in a name, so {@code Small_key} is the cell type {@code small-key}. */
    private static List<String> keys(String prefix, String... names) {
        return Stream.of(names)
                .filter(name -> !name.isEmpty())
                .flatMap(name -> Stream.of(name, name.replace('_', '-')))
                .distinct()
                .map(prefix::concat)
                .toList();
    }

    private static void forEachValue(JsonValue layer, Level.TileSink sink) {
        int columns = positive(layer, "__cWid");
        long cells = (long) columns * positive(layer, "__cHei");
        long count = Json.read(layer.source(), layer.get("intGridCsv").offset(), json -> {
            int cell = 0;
            for (; json.parser.nextToken() == JsonToken.VALUE_NUMBER_INT; cell++) {
                if (json.parser.getIntValue() != 0) {
                    sink.accept(cell % columns, cell / columns, json.parser.getIntValue());
                }
            }
            return json.parser.hasToken(JsonToken.END_ARRAY) ? cell : -1;
        });
        if (count != cells) {
            throw layer.get("intGridCsv")
                    .error("this layer must have a whole number for each of its " + cells + " cells");
        }
    }

    private static Point2D pair(JsonValue json, String name) {
        List<JsonValue> pair = json.list(name);
        if (pair.size() == 2
                && pair.get(0).content() instanceof Number x
                && pair.get(1).content() instanceof Number y
                && Math.abs(x.doubleValue()) + Math.abs(y.doubleValue()) < Integer.MAX_VALUE) {
            return new Point2D.Double(x.doubleValue(), y.doubleValue());
        }
        throw json.error(Words.quoted(name) + " must be two numbers");
    }

    private static int positive(JsonValue json, String name) {
        if (json.whole(name) < 1) {
            throw json.get(name).error(Words.quoted(name) + " must be at least 1");
        }
        return json.whole(name);
    }
}
