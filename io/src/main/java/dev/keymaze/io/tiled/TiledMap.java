package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Figure;
import dev.keymaze.io.editor.Layer;
import dev.keymaze.io.editor.Layout;
import dev.keymaze.io.editor.Level;
import dev.keymaze.io.editor.Outline;
import dev.keymaze.io.editor.PixelGrid;
import dev.keymaze.io.editor.Thing;
import dev.keymaze.io.editor.Traits;
import dev.keymaze.io.editor.World;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one Tiled map, and describes each of its tiles and objects to a {@link Level}. */
final class TiledMap {
    /** The word "all" in a goal, which "small" and "wall" do not have. */
    private static final Pattern ALL = Pattern.compile("(?<![a-z])all|all(keys|items)");

    final Level level;

    private final Element map;

    private final @Nullable CellBox bounds;
    private final PixelGrid grid;
    private final LinkedFiles files;
    private final Project project;
    private final Tilesets tilesets;
    private final String part;
    private final List<Thing> objects = new ArrayList<>();

    /** @param isPart whether it is a part of a world, throughout which its objects need names of their own */
    TiledMap(Element map, World world, LinkedFiles files, boolean isPart) {
        this.map = map;
        this.files = files;
        part = isPart ? Layout.nameOf(map.source) : "";
        bounds = statedBounds(map);
        grid = new PixelGrid(map.positive("tilewidth"), map.positive("tileheight"));
        project = new Project(map.source, files);
        tilesets = new Tilesets(map, grid, files);
        level = new Level(world, map, part, grid, bounds);
        addLayers(map, null, new AffineTransform());
        world.meanings.relate(objects);
        objects.forEach(level::add);
        stateGoal(world);
    }

    /** Checks what the root element says, and returns the map's cells, or null if it is infinite. */
    static @Nullable CellBox statedBounds(Element map) {
        if (!map.tag.equals("map")) {
            throw map.error("this file holds a " + map.tag + ", and not a Tiled map");
        }
        if (map.has("orientation") && !map.text("orientation").equals("orthogonal")) {
            throw map.error("the map is " + map.text("orientation") + ", but only orthogonal maps are supported");
        }
        if (List.of("1", "true").contains(map.text("infinite"))) {
            return null;
        }
        return CellBox.of(0, 0, map.whole("width", 0, Long.MAX_VALUE), map.whole("height", 0, Long.MAX_VALUE))
                .checked(map);
    }

    /** A game may have a property of this name for its own ends. Only one about all keys or items is taken to be meant for us. */
    private void stateGoal(World world) {
        String goal =
                InheritedProperties.of(map, "map", map.text("class"), project).get("goal");
        String word = Ascii.toLowerCase(Strings.nullToEmpty(goal));
        if (ALL.matcher(word).find() && (word.contains("key") || word.contains("item"))) {
            world.stateGoal(word, reason -> map.error("in the map's properties, " + reason + "; --goal overrules it"));
        }
    }

    /** Adds the layers of a map or a group, hidden ones too. */
    private void addLayers(Element parent, @Nullable Layer group, AffineTransform groupOffset) {
        for (Element element : parent.children.values()) {
            if (List.of("layer", "objectgroup", "group").contains(element.tag)) {
                Layer layer = layer(element, group);
                AffineTransform offset = new AffineTransform(groupOffset);
                offset.translate(element.pixels("offsetx", 0), element.pixels("offsety", 0));
                switch (element.tag) {
                    case "layer" -> addTiles(element, layer, offset);
                    case "objectgroup" -> element.all("object").forEach(object -> addObject(object, layer, offset));
                    default -> addLayers(element, layer, offset);
                }
            }
        }
    }

    private Layer layer(Element element, @Nullable Layer group) {
        String name = element.text("name");
        String className = element.text("class");
        List<String> keys = new ArrayList<>(List.of("layer:" + name));
        addKey(keys, "class:", className);
        Traits traits = new Traits(keys, "", "", InheritedProperties.of(element, "layer", className, project));
        return new Layer(name, traits, group, element);
    }

    /** A tile is in the cell that the layer's offset moves it nearest to. Its image stands on the cell's bottom left. */
    private void addTiles(Element element, Layer layer, AffineTransform offset) {
        double left = nearest(offset.getTranslateX(), grid.cellWidth());
        double top = nearest(offset.getTranslateY(), grid.cellHeight());
        Outline cell = Outline.of(new Rectangle2D.Double(left, top, grid.cellWidth(), grid.cellHeight()));
        List<Chunk> chunks = Chunk.allOf(element, bounds);
        long size = chunks.stream().mapToLong(chunk -> chunk.box.size()).sum();
        level.addTiles(size, sink -> chunks.forEach(chunk -> chunk.read(sink)), gid -> {
            Tile tile = tilesets.tile(gid, map, element);
            boolean isFitted = tile.tileset().text("tilerendersize").equals("grid");
            double width = isFitted ? grid.cellWidth() : tile.definition().width();
            double height = isFitted ? grid.cellHeight() : tile.definition().height();
            AffineTransform placement = new AffineTransform(offset);
            placement.translate(0, grid.cellHeight() - height);
            Figure image = tile.figure(width, height, placement);
            Traits traits = traits(null, tile);
            return Thing.tile(traits, new Figure(cell, image.hitbox(), image.drawing(), null), layer, element);
        });
    }

    /** Rounds to whole cells, and a half towards zero. */
    private static double nearest(double pixels, double cell) {
        return Math.copySign(Math.ceil(Math.abs(pixels) / cell - 0.5), pixels) * cell;
    }

    private void addObject(Element element, Layer layer, AffineTransform offset) {
        TiledObject object = TiledObject.of(element, files);
        Tile tile = object.tile(map, tilesets);
        Figure figure = tile == null ? Figure.of(object.outline().transformed(offset)) : object.figure(tile, offset);
        Traits traits = traits(object, tile);
        String title = (part.isEmpty() ? "" : part + "'s ") + (traits.caption().isEmpty() ? "object" : traits.caption())
                + " #" + element.text("id");
        objects.add(new Thing(
                element.text("id"), title, traits, tile == null ? null : traits(null, tile), figure, layer, element));
    }

    /** An object inherits from its template, its tile and that tile's tileset, and last of all from their classes. */
    private Traits traits(@Nullable TiledObject object, @Nullable Tile tile) {
        List<Element> owners = new ArrayList<>(object == null ? List.of() : List.of(object.own(), object.inherited()));
        owners.addAll(tile == null ? List.of() : tile.definition().elements());
        String className = Element.firstText(owners, Element::className);
        String name = object == null ? "" : object.name();
        String tilesetClass = tile == null ? "" : tile.tileset().text("class");

        if (tile != null) {
            owners.add(tile.tileset());
        }
        if (object != null) {
            project.defaults("object", className).ifPresent(owners::add);
        }
        if (tile != null
                && Iterables.any(
                        tile.definition().elements(), own -> own.className().equals(className))) {
            project.defaults("tile", className).ifPresent(owners::add);
        }
        project.defaults("tileset", tilesetClass).ifPresent(owners::add);

        List<String> keys = new ArrayList<>();
        addKey(keys, "gid:", tile == null || tile.gid() == 0 ? "" : Integer.toString(tile.gid()));
        addKey(keys, "name:", name);
        addKey(keys, "class:", className);
        addKey(keys, "class:", tilesetClass);
        return new Traits(keys, className, name, new InheritedProperties(owners, project));
    }

    private static void addKey(List<String> keys, String prefix, String value) {
        if (!value.isEmpty()) {
            keys.add(prefix + value);
        }
    }
}
