package dev.keymaze.io.ldtk;

import com.google.common.base.Functions;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Figure;
import dev.keymaze.io.editor.Layer;
import dev.keymaze.io.editor.Level;
import dev.keymaze.io.editor.Outline;
import dev.keymaze.io.editor.PixelGrid;
import dev.keymaze.io.editor.Thing;
import dev.keymaze.io.editor.Traits;
import dev.keymaze.io.editor.World;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.core.JsonToken;

/** Reads the levels of one LDtk world, and describes each entity and IntGrid value to a {@link Level}. */
final class LdtkWorld {
    /** A layer of a level with its entities, or else with a thing for each different value in its grid. */
    private record Contents(JsonValue json, int gridSize, List<Thing> entities, Map<Integer, Thing> values) {
        @Override
        public String toString() {
            return Words.quoted(json.text("__identifier")) + " has a grid size of " + gridSize;
        }
    }

    private final JsonValue project;
    private final World parts;

    /** The names of the IntGrid values, by their layer's uid and their number. */
    private final Map<List<Integer>, String> valueNames = new HashMap<>();

    LdtkWorld(JsonValue project, MapFormat.Context context) {
        this.project = project;
        this.parts = new World(project.source()::error, context);
        for (JsonValue layer : project.get("defs").list("layers")) {
            for (JsonValue value : layer.list("intGridValues")) {
                String name = value.find("identifier").plainText();
                valueNames.put(List.of(layer.whole("uid"), value.whole("value")), name);
            }
        }
    }

    MazeBuilder read(JsonValue world) {
        List<JsonValue> levels = List.copyOf(Lists.transform(world.list("levels"), LdtkFormat::whole));
        ListMultimap<Integer, Contents> layers = LinkedListMultimap.create();
        for (int i = 0; i < levels.size(); i++) {
            for (JsonValue layer : levels.get(i).list("layerInstances")) {
                layers.put(i, contents(levels.get(i).text("identifier"), layer));
            }
        }
        parts.meanings.relate(layers.values().stream()
                .flatMap(layer -> layer.entities.stream())
                .toList());
        int size = gridSize(layers.values());
        boolean isLinear = world.get("worldLayout").plainText().startsWith("Linear");

        for (int i = 0; i < levels.size(); i++) {
            JsonValue json = levels.get(i);
            Level level = level(json, layers.get(i), size);
            if (isLinear) {
                parts.add(level, 0, 0, i); // Each has a depth of its own, so no two touch.
            } else {
                parts.add(level, json.whole("worldX"), json.whole("worldY"), json.whole("worldDepth"));
            }
        }
        return parts.toBuilder();
    }

    private Level level(JsonValue json, List<Contents> layers, int size) {
        String name = json.text("identifier");
        CellBox bounds =
                CellBox.of(0, 0, (json.whole("pxWid", 1) - 1) / size + 1, (json.whole("pxHei", 1) - 1) / size + 1);

        Level level = new Level(parts, json, name, new PixelGrid(size, size), bounds.checked(json.saying(name + ": ")));
        for (Contents layer : layers) {
            layer.entities.forEach(level::add);
            if (layer.gridSize == size && !layer.values.isEmpty()) {
                level.addTiles(bounds.size(), sink -> forEachValue(layer.json, sink), Functions.forMap(layer.values));
            }
        }
        return level;
    }

    /** Returns the grid size of the layers that mean something. Decoration may have any. */
    private int gridSize(Iterable<Contents> layers) {
        Contents first = null;
        for (Contents layer : layers) {
            // Every thing is asked about, so that one message can list all that have no meaning.
            Iterable<Thing> things = Iterables.concat(layer.entities, layer.values.values());
            if (Iterables.size(Iterables.filter(things, parts.meanings::counts)) > 0) {
                if (first != null && first.gridSize != layer.gridSize) {
                    throw layer.json.error("the layer " + layer + " and " + first
                            + ", and both mean something; give what is in one of them the meaning []");
                }
                first = layer;
            }
        }
        return first == null ? project.whole("defaultGridSize", 1) : first.gridSize;
    }

    private Contents contents(String level, JsonValue json) {
        String name = json.text("__identifier");
        Place place = json.saying(level + ": ");
        Layer layer = new Layer(name, new Traits(List.of("layer:" + name), "", "", Fields.NONE), null, place);
        int size = json.whole("__gridSize", 1);
        AffineTransform toPixels =
                new AffineTransform(size, 0, 0, size, json.whole("__pxTotalOffsetX"), json.whole("__pxTotalOffsetY"));
        Map<Integer, Thing> values = new TreeMap<>();
        if (json.text("__type").equals("IntGrid")) {
            Outline cell = Outline.of(new Rectangle2D.Double(0, 0, 1, 1)).transformed(toPixels);
            Function<Integer, Thing> tiles = value -> {
                String word = valueNames.getOrDefault(List.of(json.whole("layerDefUid"), value), "");
                Traits traits = new Traits(keys("value:", value.toString(), word), "", "", Fields.NONE);
                return Thing.tile(traits, Figure.of(cell), layer, place);
            };
            forEachValue(json, (x, y, value) -> values.computeIfAbsent(value, tiles));
        }
        List<Thing> entities = new ArrayList<>();
        json.list("entityInstances").forEach(entity -> entities.add(entity(level, entity, layer, toPixels)));
        return new Contents(json, size, entities, values);
    }

    /** An entity's pixel is where its pivot is, whatever its size. */
    private static Thing entity(String level, JsonValue json, Layer layer, AffineTransform toPixels) {
        Point2D pixel = pair(json, "px");
        Point2D pivot = pair(json, "__pivot");
        Rectangle2D.Double box = new Rectangle2D.Double(0, 0, json.whole("width", 0), json.whole("height", 0));
        box.x = pixel.getX() - pivot.getX() * box.width + toPixels.getTranslateX();
        box.y = pixel.getY() - pivot.getY() * box.height + toPixels.getTranslateY();
        String className = json.text("__identifier");
        CellBox cells = new PixelGrid(toPixels.getScaleX(), toPixels.getScaleY()).boxOf(box);
        String title = className + " at " + level + Position.ofXY((int) cells.left(), (int) cells.top());
        Traits traits =
                new Traits(keys("class:", className), className, "", new Fields(json.list("fieldInstances"), toPixels));
        Place place = json.saying(title + ": ");
        // As in LDtk, a pivot on the right or the bottom edge belongs to the cell before it.
        Point2D ownCell = new Point2D.Double(
                Math.floor((pixel.getX() - Math.floor(pivot.getX())) / toPixels.getScaleX()) + 0.5,
                Math.floor((pixel.getY() - Math.floor(pivot.getY())) / toPixels.getScaleY()) + 0.5);
        Figure figure = Figure.of(Outline.of(box), toPixels.transform(ownCell, null));
        return new Thing(json.text("iid"), title, traits, null, figure, layer, place);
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
        int columns = layer.whole("__cWid", 1);
        long cells = (long) columns * layer.whole("__cHei", 1);
        JsonValue values = layer.get("intGridCsv");
        long count = values.read(json -> {
            int cell = 0;
            for (; json.parser.nextToken() == JsonToken.VALUE_NUMBER_INT; cell++) {
                if (json.parser.getIntValue() != 0) {
                    sink.accept(cell % columns, cell / columns, json.parser.getIntValue());
                }
            }
            return json.parser.hasToken(JsonToken.END_ARRAY) ? cell : -1;
        });
        if (count != cells) {
            throw values.error("this layer must have a whole number for each of its " + cells + " cells");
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
}
