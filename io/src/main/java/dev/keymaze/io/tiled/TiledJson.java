package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Parses a {@code .tmj} or {@code .tsj} file into the elements that the XML syntax would have. */
final class TiledJson {
    private static final Set<String> TILED_FIELDS =
            Set.of("compressionlevel", "infinite", "layers", "orientation", "tiledversion", "tilesets", "tilewidth");
    private static final Set<String> KEYMAZE_FIELDS = Set.of("goal", "legend", "rows");

    /** Layer data, left in the file until it is needed. */
    private record Span(int from, int to) {}

    private TiledJson() {}

    /** Reads top-level fields until one shows whose file this is. */
    static boolean recognises(MapSource source) {
        return Json.read(source, source.start(), json -> {
            for (String name = json.parser.nextName(); name != null; name = json.parser.nextName()) {
                if (TILED_FIELDS.contains(name) || KEYMAZE_FIELDS.contains(name)) {
                    return TILED_FIELDS.contains(name);
                }
                json.parser.nextToken();
                json.parser.skipChildren();
            }
            return false;
        });
    }

    static TiledElement parse(MapSource source) {
        JsonValue root = Json.tree(source, TiledJson::skipData);
        root.fields("a Tiled file");
        boolean isTileset = root.field("layers") == null && root.field("orientation") == null;
        return isTileset ? tileset(root) : map(root);
    }

    private static @Nullable Span skipData(String field, Json json) {
        JsonToken token = json.parser.currentToken();
        if (!field.equals("data") || (token != JsonToken.START_ARRAY && token != JsonToken.VALUE_STRING)) {
            return null;
        }
        int from = json.offset();
        json.parser.skipChildren();
        return new Span(from, json.offset());
    }

    private static TiledElement map(JsonValue value) {
        TiledElement map = element("map", value);
        items(value, "tilesets").forEach(tileset -> map.children.add(tileset(tileset)));
        items(value, "layers").forEach(layer -> map.children.add(layer(layer)));
        return map;
    }

    private static TiledElement tileset(JsonValue value) {
        TiledElement tileset = element("tileset", value);
        JsonValue tiles = value.field("tiles");
        if (value.field("tileproperties") != null || (tiles != null && tiles.content() instanceof JsonValue.Fields)) {
            throw value.error("this tileset is in the JSON of Tiled 1.1 or older; save it again with a newer Tiled");
        }
        items(value, "tiles").forEach(tile -> tileset.children.add(element("tile", tile)));
        return tileset;
    }

    private static TiledElement layer(JsonValue value) {
        value.fields("a layer");
        JsonValue type = value.field("type");
        String tag = type == null ? "" : type.string("a layer's \"type\"");
        if (!List.of("tilelayer", "objectgroup", "imagelayer", "group").contains(tag)) {
            throw value.error("a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
        }
        TiledElement layer = element(tag.equals("tilelayer") ? "layer" : tag, value);
        items(value, "layers").forEach(child -> layer.children.add(layer(child)));
        items(value, "objects").forEach(object -> layer.children.add(object(object)));
        JsonValue data = value.field("data");
        if (data != null) {
            layer.children.add(data(data, layer));
        }
        return layer;
    }

    /** An array of gids is CSV already, so it is read where it stands. */
    private static TiledElement data(JsonValue value, TiledElement layer) {
        MapSource source = value.source();
        Span span = value.as(Span.class, "\"data\"", "an array or a string");
        TiledElement data = new TiledElement(source, "data", value::error);
        if (source.byteAt(span.from) == '[') {
            data.content = new ByteSource() {
                @Override
                public InputStream openStream() {
                    return source.openStream(span.from + 1, span.to);
                }
            };
        } else {
            data.content = new ByteSource() {
                @Override
                public InputStream openStream() {
                    String base64 = Json.read(source, span.from, json -> json.parser.getString());
                    return new ByteArrayInputStream(base64.getBytes(UTF_8));
                }
            };
            data.attributes.put("encoding", "base64");
            data.attributes.put("compression", layer.text("compression"));
        }
        return data;
    }

    private static TiledElement object(JsonValue value) {
        TiledElement object = element("object", value);
        for (String shape : List.of("ellipse", "capsule", "point")) {
            if (object.text(shape).equals("true")) {
                object.children.add(new TiledElement(value.source(), shape, value::error));
            }
        }
        for (String shape : List.of("polygon", "polyline")) {
            if (value.field(shape) != null) {
                StringJoiner points = new StringJoiner(" ");
                for (JsonValue item : items(value, shape)) {
                    TiledElement point = element("point", item);
                    points.add(point.text("x") + "," + point.text("y"));
                }
                TiledElement outline = new TiledElement(value.source(), shape, value::error);
                outline.attributes.put("points", points.toString());
                object.children.add(outline);
            }
        }
        return object;
    }

    /** Takes an object's plain fields as attributes, and its custom properties. */
    private static TiledElement element(String tag, JsonValue value) {
        TiledElement element = new TiledElement(value.source(), tag, value::error);
        value.fields("a " + tag).forEach((name, field) -> {
            Object content = field.content();
            if (content instanceof Double number && Double.isFinite(number)) {
                element.attributes.put(
                        name, BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
            } else if (content instanceof String || content instanceof Number || content instanceof Boolean) {
                element.attributes.put(name, content.toString());
            }
        });
        if (value.field("properties") != null) {
            TiledElement properties = new TiledElement(value.source(), "properties", value::error);
            items(value, "properties").forEach(property -> properties.children.add(element("property", property)));
            element.children.add(properties);
        }
        return element;
    }

    private static List<JsonValue> items(JsonValue object, String name) {
        JsonValue field = object.field(name);
        return field == null ? List.of() : field.items('"' + name + '"');
    }
}
