package dev.keymaze.io.json;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.LegendReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one file in the json format. The rows are measured on a first pass, and read once the legend is known. */
final class JsonMapReader {
    private static final String ROWS = "rows";
    private static final List<String> FIELDS = List.of("$schema", "version", "name", "goal", "legend", ROWS);

    private final MapSource source;
    private final JsonValue root;
    private final JsonRows rows;

    JsonMapReader(MapSource source) {
        this.source = source;
        if (source.startsWith("[")) {
            this.root = new JsonValue(source, source.start(), new JsonValue.Fields(Map.of(), Map.of()));
            this.rows = Json.read(source, source.start(), json -> {
                JsonRows measured = JsonRows.measure(json);
                json.checkEnd();
                return measured;
            });
        } else {
            this.root = Json.tree(source, JsonMapReader::skipRows);
            root.fields("a map");
            checkVersion();
            root.allowOnly(FIELDS, "field");
            JsonValue field = root.field(ROWS);
            if (field == null) {
                throw root.error("the map has no \"rows\"");
            }
            this.rows = Json.read(source, field.offset(), JsonRows::measure);
        }
    }

    /** The version comes first, since a later one may give the rows another form. */
    private static @Nullable Object skipRows(String field, Json json) {
        // Deeper down, "rows" is just a symbol of the legend.
        if (!field.equals(ROWS)
                || !json.parser.currentToken().isStructStart()
                || json.parser.streamReadContext().getNestingDepth() > 2) {
            return null;
        }
        json.parser.skipChildren();
        return ROWS;
    }

    MazeBuilder read(Registry<CellType> types) {
        JsonValue schema = root.field("$schema");
        if (schema != null) {
            schema.string("\"$schema\"");
        }
        Map<String, Cell> legend = legend(types);
        MazeBuilder builder = Maze.builder(rows.count(), rows.width());
        JsonValue name = root.field("name");
        if (name != null) {
            builder.name(name.string("\"name\""));
        }
        JsonValue goal = root.field("goal");
        if (goal != null) {
            builder.goal(goal.checked(() -> Goal.named(goal.string("\"goal\""))));
        }
        return Json.read(source, rows.offset(), json -> rows.read(json, legend, builder));
    }

    int offsetOf(Position cell) {
        return rows.offsetOf(source, cell);
    }

    private void checkVersion() {
        JsonValue version = root.field("version");
        if (version != null
                && !(version.content() instanceof Number number && number.doubleValue() == JsonFormat.VERSION)) {
            throw version.error("the map is of version " + version.describe() + ", but this keymaze reads version "
                    + JsonFormat.VERSION);
        }
    }

    private Map<String, Cell> legend(Registry<CellType> types) {
        Map<String, Cell> cells = new HashMap<>();
        JsonValue legend = root.field("legend");
        if (legend != null) {
            for (LegendLine line : LegendReader.read(legend, types)) {
                cells.put(line.key(), Cell.of(legend.checked(() -> line.features((from, parameter) -> line.key()))));
            }
        }
        return cells;
    }
}
