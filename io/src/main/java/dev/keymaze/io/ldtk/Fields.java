package dev.keymaze.io.ldtk;

import dev.keymaze.io.editor.CustomProperties;
import dev.keymaze.io.support.JsonValue;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields of an entity, as its properties. LDtk allows no hyphen in a name, so an underscore does for one. */
final class Fields implements CustomProperties {
    static final Fields NONE = new Fields(List.of(), new AffineTransform());

    private final Map<String, String> texts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, @Nullable List<Object>> lists = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param toPixels takes a point from the cells of the entity's layer to the pixels of its level */
    Fields(List<JsonValue> fields, AffineTransform toPixels) {
        for (JsonValue field : fields) {
            List<Object> items = field.get("__value").oneOrMore().stream()
                    .map(item -> item(item, toPixels))
                    .filter(item -> !item.equals(""))
                    .toList();
            String text = items.size() == 1 && items.get(0) instanceof String only ? only : "";
            texts.put(field.text("__identifier"), text);
            lists.put(field.text("__identifier"), text.isEmpty() ? items : null);
        }
    }

    private static Object item(JsonValue value, AffineTransform toPixels) {
        if (!(value.content() instanceof JsonValue.Fields)) {
            return value.plainText();
        } else if (!value.find("cx").isNull()) {
            return toPixels.transform(new Point2D.Double(value.whole("cx") + 0.5, value.whole("cy") + 0.5), null);
        }
        return value.find("entityIid").isNull() ? "a tile" : new Reference(value.text("entityIid"));
    }

    @Override
    public @Nullable String get(String name) {
        return texts.get(name.replace('-', '_'));
    }

    @Override
    public @Nullable List<Object> items(String name) {
        return lists.get(name.replace('-', '_'));
    }

    @Override
    public Map<String, String> sample() {
        return texts;
    }
}
