package dev.keymaze.io.ldtk;

import com.google.common.collect.Lists;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.LocalFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Projects of the LDtk editor. The levels of each of a project's worlds make one maze. */
public final class LdtkFormat extends BuiltInFormat {
    private static final Set<String> OWN_FIELDS = Set.of("__header__", "jsonVersion", "layerInstances");

    /** These are decoration, which is most of a project, or else are read where they lie in the file. */
    private static final Set<String> SKIPPED =
            Set.of("autoLayerTiles", "gridTiles", "autoRuleGroups", "tilesets", "realEditorValues", "intGridCsv");

    public LdtkFormat() {
        super("ldtk", "Projects from the LDtk editor, whose levels make one world");
    }

    @Override
    public boolean recognises(MapSource source) {
        // The brace is looked for first, so that a map in plain text starts no JSON parser.
        return source.startsWith("{") && Json.hasField(source, OWN_FIELDS, Set.of("rows", "legend", "layers"));
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return readEach(source, context).get(0).get();
    }

    @Override
    public List<Supplier<MazeBuilder>> readEach(MapSource source, Context context) {
        JsonValue project = parse(source);
        return Lists.transform(worlds(project), world -> () -> new LdtkWorld(project, context).read(world));
    }

    @Override
    public List<Path> references(MapSource source) {
        return worlds(parse(source)).stream()
                .flatMap(world -> world.list("levels").stream())
                .flatMap(level -> fileOf(level).stream())
                .toList();
    }

    private static JsonValue parse(MapSource source) {
        return Json.tree(source, SKIPPED);
    }

    /** Unless a project has "multi-worlds" on, it holds its levels itself. */
    private static List<JsonValue> worlds(JsonValue project) {
        if (project.fields("a project").containsKey("layerInstances")) {
            throw project.error("this is one level of an LDtk project; give keymaze the .ldtk file");
        } else if (!project.text("jsonVersion").matches("1\\.[0-5](\\..*)?")) {
            JsonValue version = project.get("jsonVersion");
            throw version.error("the project is of LDtk version " + version.describe()
                    + ", but this keymaze reads versions 1.0 to 1.5");
        }
        return project.list("worlds").isEmpty() ? List.of(project) : project.list("worlds");
    }

    /** Returns a level with its layers, which may be in a file of its own. */
    static JsonValue whole(JsonValue level) {
        if (!level.get("layerInstances").isNull()) {
            return level;
        }
        String fault =
                "the level's file \"" + level.text("externalRelPath") + "\" is missing from the project's folder";
        return parse(MapSource.of(fileOf(level).orElseThrow(() -> level.error(fault))));
    }

    /** LDtk keeps a level's file below the project's folder, so no other is opened. */
    private static Optional<Path> fileOf(JsonValue level) {
        String path = level.find("externalRelPath").plainText();
        boolean leavesFolder = path.matches("(?s)([/\\\\]|.:|(.*[/\\\\])?\\.\\.[/\\\\]).*");
        return leavesFolder ? Optional.empty() : LocalFiles.beside(level.source(), path);
    }
}
