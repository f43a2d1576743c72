package dev.keymaze.io.picture;

import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.Labels.Style;
import java.util.List;

/** Draws features, each in a square of one cell centred on the origin. */
final class Icons {
    /** The item that small keys are, which looks the same however the map spells it. */
    static final String SMALL_KEY_NAME = StandardType.SMALL_KEY.name();

    private static final String START = """
            <circle class="km-ink km-rim" r="7.5"/><path class="km-paper" d="M-2.5-4l7 4l-7 4z"/>""";
    private static final String EXIT = """
            <rect class="km-ink km-rim" x="-8" y="-8" width="16" height="16" rx="2"/>\
            <path class="km-paper" d="M-6-6h4v12h-4zM2-6h4v12h-4zM-6-2h12v4h-12z" fill-rule="evenodd"/>""";
    private static final String GUARD = """
            <circle class="km-alarm km-rim" r="8.5"/><path fill="#fff" d="M-6.5 0q6.5-7.5 13 0q-6.5 7.5-13 0z"/>\
            <circle r="2.3"/>""";
    private static final String SMALL_KEY = """
            <path class="km-line" stroke-width="1.8" d="M-1 0a3 3 0 1 0 0 .01h8v3M4 0v2.4"/>""";
    private static final String SMALL_DOOR = """
            <path class="km-line" stroke-width="1.8" d="M-3.8-1v-2.5a3.8 3.8 0 0 1 7.6 0v2.5"/>\
            <rect class="km-ink" x="-6.5" y="-1.5" width="13" height="9.5" rx="1.5"/>\
            <circle class="km-paper" cy="3" r="1.6"/>""";
    private static final String ONE_WAY = """
            <path class="km-faint km-rim" transform="rotate(%s)" d="M-7-2.2h6v-4l8.5 6.2l-8.5 6.2v-4h-6z"/>""";
    private static final String KEY = """
            <path class="km-rim" fill="%s" d="M.6 2.9L6.3 8.6L9.8 5.1L8.2 3.5L6.9 4.8L2.9 .6A6.3 6.3 0 1 0 .6 2.9z"/>""";
    private static final String DOOR = """
            <path class="km-rim" fill="%s" d="M-8 9v-11a8 7 0 0 1 16 0v11z"/>""";
    private static final String PORTAL = """
            <circle fill="none" stroke="%s" stroke-width="1.5" stroke-dasharray="4.4 2.2" r="8.4"/>\
            <circle fill="%s" r="6.3"/>""";
    private static final String SWITCH = """
            <path class="km-line" stroke-width="1.6" d="M0-1L4.5-6.5"/><circle class="km-ink" cx="4.8" cy="-6.8" r="2"/>\
            <rect class="km-rim" fill="%s" x="-8" y="-1.5" width="16" height="10" rx="2"/>""";
    private static final String GATE = """
            <path fill="none" stroke="%s" stroke-width="2" d="M-7.5-9v18M7.5-9v18M-2.5-9v%sM2.5-9v%s"/>\
            <rect fill="%s" x="-8.5" y="-9" width="17" height="9.5"/>""";
    private static final String WALKER = """
            <path class="km-rim" fill="%s" d="M-7-9.5l17 9.5l-17 9.5z"/>""";
    private static final String TELEPORT = """
            <path class="km-rim" fill="%s" d="M-9 0l4.5-8h9l4.5 8l-4.5 8h-9z"/>""";
    private static final String LANDING = """
            <path class="km-paper" stroke="%s" stroke-width="2" d="M-8 0l4-7h8l4 7l-4 7h-8z"/>""";
    private static final String ITEM = """
            <path class="km-rim" fill="%s" d="M0-9l8 8l-8 8l-8-8z"/>""";
    private static final String LOCK = """
            <path fill="none" stroke="%s" stroke-width="2" d="M-3.5-5v-.5a3.5 3.2 0 0 1 7 0v.5"/>\
            <rect class="km-rim" fill="%s" x="-7.5" y="-5.5" width="15" height="13" rx="1.5"/>""";
    private static final String TILE = """
            <rect fill="%s" fill-opacity="%s" x="-9.5" y="-9.5" width="19" height="19" rx="3"/>""";

    private final Labels labels;

    Icons(Labels labels) {
        this.labels = labels;
    }

    static boolean isColoured(Feature feature) {
        return feature.label().isPresent() || !(feature.type() instanceof StandardType);
    }

    /** Returns the name that decides a feature's colour. */
    static String nameOf(Feature feature) {
        return feature.label().orElse(feature.type().name());
    }

    /** Puts together all that one cell holds: several icons shrink, and stand in a ring. */
    static Svg stack(List<Svg> icons) {
        if (icons.size() == 1) {
            return icons.get(0);
        }
        Svg stack = new Svg();
        for (int i = 0; i < icons.size(); i++) {
            double angle = Math.PI * (1.25 + 2.0 * i / icons.size());
            stack.add(
                    "<g transform=\"translate(%s %s)scale(.58)\">%s</g>",
                    6 * Math.cos(angle), 6 * Math.sin(angle), icons.get(i));
        }
        return stack;
    }

    Svg of(Feature feature) {
        if (!(feature.type() instanceof StandardType)) {
            return plugin(feature);
        }
        return switch (feature.type().name()) {
            case "start" -> Svg.of(START);
            case "exit" -> Svg.of(EXIT);
            case "guard" -> Svg.of(GUARD);
            case "small-key" -> Svg.of(SMALL_KEY);
            case "small-door" -> Svg.of(SMALL_DOOR);
            case "one-way" -> Svg.of(ONE_WAY, 90 * ">v<^".indexOf(feature.glyph()));
            default -> labelled(feature);
        };
    }

    private Svg labelled(Feature feature) {
        Style style = labels.of(nameOf(feature));
        String fill = style.colour().fill;
        return switch (feature.type().name()) {
            case "key" -> key(nameOf(feature));
            case "door" -> tagged(Svg.of(DOOR, fill), style, 0, 1, 12);
            case "portal" -> tagged(Svg.of(PORTAL, fill, fill), style, 0, 0, 9);
            case "teleport" -> tagged(Svg.of(TELEPORT, fill), style, 0, 0, 10);
            case "landing" ->
                Svg.of(LANDING, fill).add("%s", tag(style.tag(), Svg.of("class=\"km-tag km-ink\""), 0, 0, 9));
            case "item" -> counted(item(nameOf(feature)), feature);
            case "lock" -> counted(lock(nameOf(feature)), feature);
            case "switch" -> tagged(Svg.of(SWITCH, fill), style, 0, 3.3, 9);
            case "gate" -> {
                // Switches begin off, so a gate that is open while off is drawn with its bars raised.
                int bars = feature.arguments().containsValue("off") ? 11 : 18;
                yield tagged(Svg.of(GATE, fill, bars, bars, fill), style, 0, -4.4, 9);
            }
            default -> plugin(feature);
        };
    }

    /** Draws the start of one of a team. */
    static Svg walker(int walker) {
        Style style = Labels.ofWalker(walker);
        return tagged(Svg.of(WALKER, style.colour().fill), style, -1.6, 0, 10);
    }

    Svg key(String name) {
        Style style = labels.of(name);
        return tagged(Svg.of(KEY, style.colour().fill), style, -2.7, -2.7, 9);
    }

    Svg item(String name) {
        if (name.equals(SMALL_KEY_NAME)) {
            return Svg.of(SMALL_KEY);
        }
        Style style = labels.of(name);
        return tagged(Svg.of(ITEM, style.colour().fill), style, 0, -1.4, 9);
    }

    private Svg lock(String name) {
        if (name.equals(SMALL_KEY_NAME)) {
            return Svg.of(SMALL_DOOR);
        }
        Style style = labels.of(name);
        return tagged(Svg.of(LOCK, style.colour().fill, style.colour().fill), style, 0, -1.2, 8.5);
    }

    /** Writes what an item gives or a lock asks at the foot of its icon. */
    private static Svg counted(Svg icon, Feature feature) {
        String amount = FeatureWords.amount(feature);
        double scale = Math.min(0.8, 4.5 / amount.length());
        return amount.isEmpty()
                ? icon
                : icon.add("<g transform=\"translate(0 7.6)scale(%s)\">%s</g>", scale, Badges.amount(amount));
    }

    private Svg plugin(Feature feature) {
        Style style = labels.of(nameOf(feature));
        if (feature.label().isPresent()) {
            Style withGlyph = new Style(feature.glyph() + style.tag(), style.colour());
            return tagged(Svg.of(TILE, style.colour().fill, 1), withGlyph, 0, 0, 13);
        }
        return Svg.of(TILE, style.colour().fill, 0.35)
                .add("<text class=\"km-tag km-faint\" y=\"3.5\" font-size=\"10\">%s</text>", feature.glyph());
    }

    private static Svg tagged(Svg icon, Style style, double x, double y, double largest) {
        return icon.add(
                "%s", tag(style.tag(), Svg.of("class=\"km-tag\" fill=\"%s\"", style.colour().text), x, y, largest));
    }

    private static Svg tag(String text, Svg paint, double x, double y, double largest) {
        double size = Math.min(largest, 1.6 * largest / Labels.length(text));
        return Svg.of("<text %s x=\"%s\" y=\"%s\" font-size=\"%s\">%s</text>", paint, x, y + 0.34 * size, size, text);
    }
}
