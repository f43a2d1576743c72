package dev.keymaze.io.json;

import dev.keymaze.core.Goal;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Part;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.notation.JsonMapWriter;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.Alphabet;
import dev.keymaze.io.text.GridReader;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one file in the json format. The rows are measured first, and read once the legend is known. */
final class JsonMapReader {
    private static final List<String> FIELDS = List.of(
            "$schema",
            "version",
            "name",
            "goal",
            "moves",
            "walkers",
            "turnCost",
            "facing",
            "wait",
            "parts",
            "legend",
            "rows");

    /** An array may end as a program's statement does, or go on with a puzzle's answer, but not with another puzzle. */
    private static final Pattern AFTER_ARRAY = Pattern.compile("(?s);\\s*|\\**Output\\b(?!.*Input).*");

    final JsonRows rows;

    /** This is null for a bare array of rows. */
    private final @Nullable JsonValue root;

    JsonMapReader(MapSource source) {
        OptionalInt array = JsonFormat.bareArray(source);
        if (array.isPresent()) {
            this.root = null;
            this.rows = Json.read(source, array.getAsInt(), json -> {
                JsonRows measured = JsonRows.measure(json);
                json.checkEnd(AFTER_ARRAY);
                return measured;
            });
        } else {
            // The rows and the legend are streamed once the version is known, since a later one may give them another
            // form.
            this.root = Json.tree(source, Set.of("rows", "legend"));
            checkVersion(root);
            root.allowOnly(FIELDS, "field");
            if (!root.fields("a map").containsKey("rows")) {
                throw root.error("the map has no \"rows\"");
            }
            this.rows = root.get("rows").read(JsonRows::measure);
        }
    }

    private static void checkVersion(JsonValue root) {
        JsonValue version = root.fields("a map").get("version");
        if (version != null
                && !(version.content() instanceof Number number && number.doubleValue() == JsonMapWriter.VERSION)) {
            throw version.error("the map is of version " + version.describe() + ", but this keymaze reads version "
                    + JsonMapWriter.VERSION);
        }
    }

    MazeBuilder read(MapFormat.Context context) {
        ReadOptions options = context.options();
        if (root == null) {
            return GridReader.read(rows, Alphabet.forBareGrid(options), options);
        }
        JsonValue legend = root.fields("a map").get("legend");
        List<LegendLine> lines =
                legend == null ? List.of() : legend.read(json -> LegendReader.read(json, context.cellTypes()));
        MazeBuilder builder = GridReader.read(rows, Alphabet.LETTERS.with(lines).with(options.symbolLegend()), options);
        root.fields("a map").forEach((name, value) -> {
            String what = Words.quoted(name);
            switch (name) {
                case "$schema" -> value.string(what);
                case "name" -> builder.name(value.string(what));
                case "goal" -> builder.goal(value.checked(() -> Goal.named(value.string(what))));
                case "moves" -> builder.moves(value.checked(() -> Neighbourhood.named(value.string(what))));
                case "walkers" -> builder.walkers(value.asWhole(1, what + " must be the number of starts"));
                case "turnCost" ->
                    value.checked(() ->
                            builder.turnCost(value.asWhole(0, what + " must be a whole number from 0 to 1,000,000")));
                case "facing" -> builder.facing(value.checked(() -> Direction.named(value.string(what))));
                case "wait" -> builder.allowWaiting(value.as(Boolean.class, what, "true or false"));
                case "parts" -> value.items(what).forEach(part -> part.checked(() -> builder.part(part(part))));
                default -> {}
            }
        });
        return builder;
    }

    private static Part part(JsonValue part) {
        part.allowOnly(List.of("name", "row", "column", "rows", "columns"), "field");
        return new Part(
                part.text("name"), part.whole("row"), part.whole("column"), part.whole("rows"), part.whole("columns"));
    }
}
