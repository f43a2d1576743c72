package dev.keymaze.io.tiled;

import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Maps from the Tiled editor, in either syntax. The XML and JSON parsers are loaded only to read one. */
public final class TiledFormat implements MapFormat {
    private static final List<String> XML_OPENINGS = List.of("<?", "<!", "<map", "<tileset", "<template");

    @Override
    public String name() {
        return "tiled";
    }

    @Override
    public String description() {
        return "Orthogonal .tmx and .tmj maps from the Tiled editor";
    }

    @Override
    public boolean recognises(MapSource source) {
        return (source.startsWith("<") && XML_OPENINGS.stream().anyMatch(source::startsWith))
                || (source.startsWith("{") && TiledJson.recognises(source));
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return new TiledMap(source, context).toBuilder();
    }

    @Override
    public List<Path> references(MapSource source) {
        Set<Path> files = new LinkedHashSet<>(Project.filesFor(source));
        new LinkedFiles().collect(Element.parse(source), files);
        return List.copyOf(files);
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return new TiledMap(source, context).level.errorAt(cell, reason);
    }
}
