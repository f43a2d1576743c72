package dev.keymaze.io.json;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import java.nio.file.Path;
import java.util.Set;
import tools.jackson.core.JsonToken;

/** Knows the JSON that Tiled keeps beside its maps: tilesets, templates, worlds, projects and exported types. */
public final class EditorFiles {
    private static final Set<String> TYPES = Set.of("tileset", "template", "world");
    private static final Set<String> FIELDS = Set.of("tilecount", "automappingRulesFile", "propertyTypes", "folders");
    private static final Set<String> MAP_FIELDS = Set.of("rows", "layers");

    private EditorFiles() {}

    /** A file that cannot be read is not known to be one, so it stays a map and says what is wrong in its turn. */
    public static boolean isOne(Path file) {
        try {
            MapSource source = MapSource.of(file);
            return Json.read(source, source.start(), EditorFiles::isOne);
        } catch (MapFileException e) {
            return false;
        }
    }

    private static boolean isOne(Json json) {
        if (json.parser.isExpectedStartArrayToken()) {
            return json.parser.nextToken() == JsonToken.START_OBJECT;
        }
        String field = json.seek(name -> name.equals("type")
                ? TYPES.contains(json.parser.getString())
                : FIELDS.contains(name) || MAP_FIELDS.contains(name));
        return !field.isEmpty() && !MAP_FIELDS.contains(field);
    }
}
