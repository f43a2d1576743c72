package dev.keymaze.io.tiled;

import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.editor.World;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Json;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Maps from the Tiled editor, in either syntax, and its worlds. The XML and JSON parsers are loaded only to read one. */
public final class TiledFormat extends BuiltInFormat {
    private static final List<String> XML_OPENINGS = List.of("<?", "<!", "<map", "<tileset", "<template");
    private static final Set<String> JSON_FIELDS =
            Set.of("infinite", "layers", "maps", "orientation", "patterns", "tiledversion", "tilesets", "tilewidth");

    public TiledFormat() {
        super("tiled", "Orthogonal .tmx and .tmj maps, and .world files, from the Tiled editor");
    }

    @Override
    public boolean recognises(MapSource source) {
        return source.startsWith("{")
                ? Json.hasField(source, JSON_FIELDS, Set.of("goal", "legend", "rows"))
                : source.startsWith("<") && XML_OPENINGS.stream().anyMatch(source::startsWith);
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return world(source, context).toBuilder();
    }

    private static World world(MapSource source, Context context) {
        Element root = Element.parse(source);
        World world = new World(root, context);
        if (root.tag.equals("world")) {
            new TiledWorld(root).addTo(world, new LinkedFiles());
        } else {
            TiledMap map = new TiledMap(
                    root, world, new LinkedFiles(), context.options().isForPart());
            world.add(map.level, 0, 0, 0);
        }
        return world;
    }

    @Override
    public List<Path> references(MapSource source) {
        Element root = Element.parse(source);
        Set<Path> files = new LinkedHashSet<>();
        source.file().map(Project::filesFor).ifPresent(files::addAll);
        LinkedFiles linked = new LinkedFiles();
        linked.collect(root, files);
        for (Path map : root.tag.equals("world") ? new TiledWorld(root).files() : List.<Path>of()) {
            files.addAll(Project.filesFor(map));
            linked.collect(map, files);
        }
        return List.copyOf(files);
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return world(source, context).errorAt(cell, reason);
    }
}
