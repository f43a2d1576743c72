package dev.keymaze.io.json;

import dev.keymaze.core.Goal;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.text.Alphabet;
import dev.keymaze.io.text.GridReader;
import dev.keymaze.io.text.Letters;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one file in the json format. The rows are measured on a first pass, and read once the legend is known. */
final class JsonMapReader {
    private static final String ROWS = "rows";
    private static final List<String> FIELDS =
            List.of("$schema", "version", "name", "goal", "moves", "walkers", "legend", ROWS);

    /** An array may end as a program's statement does, or go on with a puzzle's answer, but not with another puzzle. */
    private static final Pattern AFTER_ARRAY = Pattern.compile("(?s);\\s*|\\**Output\\b(?!.*Input).*");

    /** Null for a bare array of rows. */
    private final @Nullable JsonValue root;

    private final JsonRows rows;

    JsonMapReader(MapSource source) {
        int array = JsonFormat.bareArray(source).orElse(-1);
        if (array >= 0) {
            this.root = null;
            this.rows = Json.read(source, array, json -> {
                JsonRows measured = JsonRows.measure(json);
                json.checkEnd(AFTER_ARRAY);
                return measured;
            });
        } else {
            this.root = Json.tree(source, JsonMapReader::skipRows);
            root.fields("a map");
            checkNotLdtk(root);
            checkVersion(root);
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

    MazeBuilder read(MapFormat.Context context) {
        ReadOptions options = context.options();
        if (root == null) {
            return GridReader.read(rows, Letters.forBareGrid(options), options);
        }
        JsonValue schema = root.field("$schema");
        if (schema != null) {
            schema.string("\"$schema\"");
        }
        JsonValue legend = root.field("legend");
        Alphabet alphabet = Letters.forJsonMap()
                .with(legend == null ? List.of() : LegendReader.read(legend, context.cellTypes()))
                .with(options.symbolLegend());
        MazeBuilder builder = GridReader.read(rows, alphabet, options);
        JsonValue name = root.field("name");
        if (name != null) {
            builder.name(name.string("\"name\""));
        }
        JsonValue goal = root.field("goal");
        if (goal != null) {
            builder.goal(goal.checked(() -> Goal.named(goal.string("\"goal\""))));
        }
        JsonValue moves = root.field("moves");
        if (moves != null) {
            builder.moves(moves.checked(() -> Neighbourhood.named(moves.string("\"moves\""))));
        }
        JsonValue walkers = root.field("walkers");
        return walkers == null ? builder : builder.walkers(count(walkers));
    }

    private static int count(JsonValue walkers) {
        if (walkers.content() instanceof Number number
                && number.intValue() >= 1
                && number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        throw walkers.error("\"walkers\" must be the number of starts, not " + walkers.describe());
    }

    int offsetOf(Position cell) {
        return rows.offsetOf(cell);
    }

    private static void checkVersion(JsonValue root) {
        JsonValue version = root.field("version");
        if (version != null
                && !(version.content() instanceof Number number && number.doubleValue() == JsonFormat.VERSION)) {
            throw version.error("the map is of version " + version.describe() + ", but this keymaze reads version "
                    + JsonFormat.VERSION);
        }
    }

    private static void checkNotLdtk(JsonValue root) {
        if (root.field("__header__") != null
                || root.field("jsonVersion") != null
                || root.field("layerInstances") != null) {
            throw root.source()
                    .error(
                            "this is an LDtk file, which is read through LDtk's Tiled export: turn that on in the project's settings, save, and give keymaze the .tmx files");
        }
    }
}
