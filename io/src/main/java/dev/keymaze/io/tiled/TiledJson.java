package dev.keymaze.io.tiled;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Parses Tiled's JSON files into the elements that the XML syntax would have. */
final class TiledJson {
    private static final Set<String> TILED_FIELDS = Set.of(
            "compressionlevel",
            "infinite",
            "layers",
            "maps",
            "orientation",
            "patterns",
            "tiledversion",
            "tilesets",
            "tilewidth");
    private static final Set<String> KEYMAZE_FIELDS = Set.of("goal", "legend", "rows");

    /** A layer's gids, as an array or a string, left in the file until they are needed. */
    private record Span(MapSource source, int from, int to, boolean isArray) {
        /** The inside of an array is CSV already. */
        String text() {
            return isArray ? source.text(from + 1, to) : Json.read(source, from, json -> json.parser.getString());
        }
    }

    private TiledJson() {}

    /** Reads top-level fields until one shows whose file this is. */
    static boolean recognises(MapSource source) {
        Set<String> telling = Sets.union(TILED_FIELDS, KEYMAZE_FIELDS);
        return Json.read(source, source.start(), json -> TILED_FIELDS.contains(json.seek(telling::contains)));
    }

    static Element parse(MapSource source) {
        JsonValue root = Json.tree(source, TiledJson::skipData);
        Set<String> fields = root.fields("a Tiled file").keySet();
        boolean isMap = fields.contains("layers") || fields.contains("orientation");
        return element(
                isMap
                        ? "map"
                        : fields.contains("maps") || fields.contains("patterns")
                                ? "world"
                                : fields.contains("object") ? "template" : "tileset",
                root);
    }

    private static @Nullable Span skipData(String field, Json json) {
        JsonToken token = json.parser.currentToken();
        if (!field.equals("data") || (token != JsonToken.START_ARRAY && token != JsonToken.VALUE_STRING)) {
            return null;
        }
        int from = json.offset();
        json.parser.skipChildren();
        return new Span(json.source, from, json.offset(), token == JsonToken.START_ARRAY);
    }

    private static Element element(String tag, JsonValue value) {
        Element element = blank(tag, value);
        value.fields("a " + tag).forEach((name, field) -> addField(element, name, field));
        return element;
    }

    private static void addField(Element element, String name, JsonValue field) {
        switch (name) {
            case "tileset", "object", "objectgroup", "tileoffset" -> element.add(element(name, field));
            case "tilesets", "objects", "chunks", "propertyTypes", "maps", "patterns" ->
                items(name, field).forEach(item -> element.add(element(name.substring(0, name.length() - 1), item)));
            case "layers" -> items(name, field).forEach(layer -> element.add(layer(layer)));
            case "tiles", "tileproperties" -> addTiles(element, name, field);
            case "properties", "members" -> addProperties(element, field);
            case "polygon", "polyline" -> {
                Element shape = blank(name, field);
                shape.attributes.put(
                        "points",
                        items(name, field).stream()
                                .map(item -> element("point", item))
                                .map(point -> point.text("x") + "," + point.text("y"))
                                .collect(joining(" ")));
                element.add(shape);
            }
            case "ellipse", "capsule", "point" -> {
                if (field.content().equals(true)) {
                    element.add(blank(name, field));
                }
            }
            case "useAs" -> items(name, field).forEach(use -> element.add(blank(use.string("a use"), use)));
            case "data" -> element.data = field.as(Span.class, "\"data\"", "an array or a string")::text;
            case "value" -> setValue(element, field);
            default -> element.attributes.put(name, text(field));
        }
    }

    private static Element layer(JsonValue value) {
        JsonValue type = value.fields("a layer").get("type");
        String tag = type == null ? "" : text(type);
        if (!List.of("tilelayer", "objectgroup", "imagelayer", "group").contains(tag)) {
            throw value.error("a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
        }
        return element(tag.equals("tilelayer") ? "layer" : tag, value);
    }

    /** Up to Tiled 1.1, the tiles and their properties are two objects with a field for each id. */
    private static void addTiles(Element tileset, String name, JsonValue tiles) {
        if (!(tiles.content() instanceof JsonValue.Fields byId)) {
            items(name, tiles).forEach(tile -> tileset.add(element("tile", tile)));
            return;
        }
        byId.values().forEach((id, value) -> {
            Element tile = name.equals("tiles") ? element("tile", value) : addProperties(blank("tile", value), value);
            tile.attributes.put("id", id);
            tileset.add(tile);
        });
    }

    /** Properties are a list of names with values. Members, and all properties up to Tiled 1.1, are an object. */
    private static Element addProperties(Element owner, JsonValue properties) {
        if (properties.content() instanceof JsonValue.Fields members) {
            for (Map.Entry<String, JsonValue> member : members.values().entrySet()) {
                Element property = blank("property", member.getValue());
                property.attributes.put("name", member.getKey());
                setValue(property, member.getValue());
                owner.add(property);
            }
        } else {
            items("properties", properties).forEach(property -> owner.add(element("property", property)));
        }
        return owner;
    }

    private static void setValue(Element property, JsonValue value) {
        property.attributes.put("value", text(value));
        if (value.content() instanceof JsonValue.Fields) {
            addProperties(property, value);
        } else if (value.content() instanceof JsonValue.Items list) {
            list.values().stream()
                    .filter(item -> item.content() instanceof JsonValue.Fields)
                    .forEach(item -> property.add(element("item", item)));
        }
    }

    /** A member named "data" was passed over like a layer's. */
    private static String text(JsonValue value) {
        return value.content() instanceof Span member && !member.isArray ? member.text() : value.plainText();
    }

    private static Element blank(String tag, JsonValue value) {
        return new Element(value.source(), tag, value::error);
    }

    private static List<JsonValue> items(String name, JsonValue field) {
        return field.items('"' + name + '"');
    }
}
