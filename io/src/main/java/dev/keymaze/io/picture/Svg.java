package dev.keymaze.io.picture;

import com.google.common.xml.XmlEscapers;
import dev.keymaze.core.Position;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Builds markup from templates, so that no value can be left unescaped or written in the user's locale. */
final class Svg {
    /** The side of a cell, in the drawing's units. */
    static final int CELL = 20;

    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final StringBuilder markup = new StringBuilder();

    static int centreX(Position position) {
        return position.x() * CELL + CELL / 2;
    }

    static int centreY(Position position) {
        return position.y() * CELL + CELL / 2;
    }

    static Svg of(String template, Object... values) {
        return new Svg().add(template, values);
    }

    /** Appends a template with a value for each {@code %s}. Only another {@code Svg} goes in as markup. */
    Svg add(String template, Object... values) {
        int from = 0;
        for (Object value : values) {
            int slot = template.indexOf("%s", from);
            markup.append(template, from, slot).append(written(value));
            from = slot + 2;
        }
        markup.append(template, from, template.length());
        return this;
    }

    /** Appends other markup, with its origin at a point and its size multiplied. */
    Svg place(double x, double y, double scale, Svg part) {
        return add("<g transform=\"translate(%s %s)scale(%s)\">%s</g>", x, y, scale, part);
    }

    private static CharSequence written(Object value) {
        if (value instanceof Svg svg) {
            return svg.markup;
        }
        if (value instanceof Double number) {
            BigDecimal rounded = BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP);
            return rounded.stripTrailingZeros().toPlainString();
        }
        if (value instanceof Integer) {
            return value.toString();
        }
        // The escaper replaces the control characters that XML forbids, but not half a surrogate pair.
        String whole = LONE_SURROGATE.matcher(value.toString()).replaceAll("\ufffd");
        return XmlEscapers.xmlAttributeEscaper().escape(whole);
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
