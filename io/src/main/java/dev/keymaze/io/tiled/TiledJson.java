package dev.keymaze.io.tiled;

import com.google.common.collect.Lists;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses Tiled's JSON files into the elements that the XML syntax would have. */
final class TiledJson {
    private TiledJson() {}

    static Element parse(MapSource source) {
        JsonValue root = Json.tree(source, Set.of("data"));
        Set<String> fields = root.fields("a Tiled file").keySet();
        if (fields.contains("layers") || fields.contains("orientation")) {
            return element("map", root);
        }
        boolean isWorld = fields.contains("maps") || fields.contains("patterns");
        return element(isWorld ? "world" : fields.contains("object") ? "template" : "tileset", root);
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
                shape.attributes.put("points", String.join(" ", Lists.transform(items(name, field), TiledJson::point)));
                element.add(shape);
            }
            case "ellipse", "capsule", "point" -> {
                if (field.content().equals(true)) {
                    element.add(blank(name, field));
                }
            }
            case "useAs" -> items(name, field).forEach(use -> element.add(blank(use.string("a use"), use)));
            case "data" -> element.data = () -> gids(field);
            case "value" -> setValue(element, field);
            default -> element.attributes.put(name, field.plainText());
        }
    }

    private static String point(JsonValue point) {
        return point.find("x").plainText() + "," + point.find("y").plainText();
    }

    /** A layer's gids are left in the file until they are needed. The inside of an array is CSV already. */
    private static String gids(JsonValue data) {
        int last = data.as(JsonValue.Skipped.class, "\"data\"", "an array or a string")
                .last();
        return last == data.offset()
                ? data.read(json -> json.parser.getString())
                : data.source().text(data.offset() + 1, last);
    }

    private static Element layer(JsonValue value) {
        String tag = value.find("type").plainText();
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

    private static void setValue(Element property, JsonValue written) {
        // A member named "data" was passed over like a layer's.
        JsonValue value = written.content() instanceof JsonValue.Skipped ? written.read(Json::value) : written;
        property.attributes.put("value", value.plainText());
        if (value.content() instanceof JsonValue.Fields) {
            addProperties(property, value);
        } else {
            value.oneOrMore().stream()
                    .filter(item -> item.content() instanceof JsonValue.Fields)
                    .forEach(item -> property.add(element("item", item)));
        }
    }

    private static Element blank(String tag, JsonValue value) {
        return new Element(value.source(), tag, value);
    }

    private static List<JsonValue> items(String name, JsonValue field) {
        return field.items('"' + name + '"');
    }
}
