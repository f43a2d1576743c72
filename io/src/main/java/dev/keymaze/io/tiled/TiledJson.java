package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Parses a {@code .tmj}, {@code .tsj} or {@code .tj} file into the elements that the XML syntax would have. */
final class TiledJson {
    private static final Set<String> TILED_FIELDS =
            Set.of("compressionlevel", "infinite", "layers", "orientation", "tiledversion", "tilesets", "tilewidth");
    private static final Set<String> KEYMAZE_FIELDS = Set.of("goal", "legend", "rows");

    /** Layer data, left in the file until it is needed. */
    private record Span(int from, int to) {
        String string(MapSource source) {
            return Json.read(source, from, json -> json.parser.getString());
        }
    }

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
        if (root.field("layers") != null || root.field("orientation") != null) {
            return map(root);
        }
        return root.field("object") != null ? template(root) : tileset(root);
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

    private static TiledElement template(JsonValue value) {
        TiledElement template = element("template", value);
        adopt(template, value, "tileset", TiledJson::tileset);
        adopt(template, value, "object", TiledJson::object);
        return template;
    }

    private static TiledElement tileset(JsonValue value) {
        TiledElement tileset = element("tileset", value);
        adopt(tileset, value, "tileoffset", offset -> element("tileoffset", offset));
        JsonValue tiles = value.field("tiles");
        JsonValue properties = value.field("tileproperties");
        if (properties != null || (tiles != null && tiles.content() instanceof JsonValue.Fields)) {
            tileset.children.addAll(tilesById(tiles, properties));
        } else {
            items(value, "tiles").forEach(tile -> tileset.children.add(tile(tile)));
        }
        return tileset;
    }

    /** Up to Tiled 1.1, the tiles and their properties are two objects with a field for each id. */
    private static Collection<TiledElement> tilesById(@Nullable JsonValue tiles, @Nullable JsonValue properties) {
        Map<String, TiledElement> byId = new LinkedHashMap<>();
        if (tiles != null) {
            tiles.fields("\"tiles\"").forEach((id, tile) -> byId.put(id, tile(tile)));
        }
        if (properties != null) {
            properties.fields("\"tileproperties\"").forEach((id, own) -> {
                TiledElement tile =
                        byId.computeIfAbsent(id, unused -> new TiledElement(own.source(), "tile", own::error));
                tile.children.add(properties(own));
            });
        }
        byId.forEach((id, tile) -> tile.attributes.put("id", id));
        return byId.values();
    }

    private static TiledElement tile(JsonValue value) {
        TiledElement tile = element("tile", value);
        for (String side : List.of("width", "height")) {
            if (tile.has("image" + side)) {
                tile.attributes.putIfAbsent(side, tile.text("image" + side));
            }
        }
        adopt(tile, value, "objectgroup", shapes -> layer("objectgroup", shapes));
        return tile;
    }

    private static TiledElement layer(JsonValue value) {
        value.fields("a layer");
        JsonValue type = value.field("type");
        String tag = type == null ? "" : type.string("a layer's \"type\"");
        if (!List.of("tilelayer", "objectgroup", "imagelayer", "group").contains(tag)) {
            throw value.error("a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
        }
        return layer(tag.equals("tilelayer") ? "layer" : tag, value);
    }

    private static TiledElement layer(String tag, JsonValue value) {
        TiledElement layer = element(tag, value);
        items(value, "layers").forEach(child -> layer.children.add(layer(child)));
        items(value, "objects").forEach(object -> layer.children.add(object(object)));
        if (value.field("data") != null || value.field("chunks") != null) {
            TiledElement data = new TiledElement(value.source(), "data", value::error);
            data.attributes.put("compression", layer.text("compression"));
            fill(data, value, data);
            for (JsonValue item : items(value, "chunks")) {
                TiledElement chunk = element("chunk", item);
                fill(chunk, item, data);
                data.children.add(chunk);
            }
            layer.children.add(data);
        }
        return layer;
    }

    /** Gives a layer's data, or a chunk of it, its gids. An array of them is CSV already, and is read where it stands. */
    private static void fill(TiledElement holder, JsonValue owner, TiledElement data) {
        JsonValue value = owner.field("data");
        if (value == null) {
            return;
        }
        MapSource source = value.source();
        Span span = value.as(Span.class, "\"data\"", "an array or a string");
        boolean isArray = source.byteAt(span.from) == '[';
        data.attributes.put("encoding", isArray ? "csv" : "base64");
        holder.content = new ByteSource() {
            @Override
            public InputStream openStream() {
                return isArray
                        ? source.openStream(span.from + 1, span.to)
                        : new ByteArrayInputStream(span.string(source).getBytes(UTF_8));
            }
        };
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
        value.fields("a " + tag).forEach((name, field) -> putPlain(element, name, field));
        adopt(element, value, "properties", TiledJson::properties);
        return element;
    }

    private static void putPlain(TiledElement element, String name, JsonValue value) {
        Object content = value.content();
        if (content instanceof Double number && Double.isFinite(number)) {
            element.attributes.put(
                    name, BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
        } else if (content instanceof String || content instanceof Number || content instanceof Boolean) {
            element.attributes.put(name, content.toString());
        }
    }

    /** Properties are a list of names with values. Members, and all properties up to Tiled 1.1, are an object. */
    private static TiledElement properties(JsonValue value) {
        TiledElement properties = new TiledElement(value.source(), "properties", value::error);
        if (value.content() instanceof JsonValue.Fields members) {
            members.values().forEach((name, member) -> properties.children.add(property(name, member)));
            return properties;
        }
        for (JsonValue item : value.items("\"properties\"")) {
            JsonValue content = item.fields("a property").get("value");
            if (content != null) {
                properties.children.add(property(element("property", item).text("name"), content));
            }
        }
        return properties;
    }

    private static TiledElement property(String name, JsonValue value) {
        TiledElement property = new TiledElement(value.source(), "property", value::error);
        property.attributes.put("name", name);
        putPlain(property, "value", value);
        if (value.content() instanceof JsonValue.Fields) {
            property.children.add(properties(value));
        } else if (value.content() instanceof Span span && value.source().byteAt(span.from) == '"') {
            // A member named "data" was passed over like a layer's.
            property.attributes.put("value", span.string(value.source()));
        }
        return property;
    }

    private static void adopt(
            TiledElement parent, JsonValue object, String name, Function<JsonValue, TiledElement> reader) {
        JsonValue field = object.field(name);
        if (field != null) {
            parent.children.add(reader.apply(field));
        }
    }

    private static List<JsonValue> items(JsonValue object, String name) {
        JsonValue field = object.field(name);
        return field == null ? List.of() : field.items('"' + name + '"');
    }
}
