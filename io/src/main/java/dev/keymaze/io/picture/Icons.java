package dev.keymaze.io.picture;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.Enums;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.Labels.Style;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws features, each in a square of one cell centred on the origin, and words them for the legend. */
final class Icons {
    private final Labels labels;

    Icons(Labels labels) {
        this.labels = labels;
    }

    /** Returns the name that decides a feature's colour, if it has a colour. */
    static Optional<String> nameOf(Feature feature) {
        return shapeOf(feature).hasTag()
                ? Optional.of(feature.label().orElse(feature.type().name()))
                : Optional.empty();
    }

    /** Puts together all that one cell holds: several icons shrink, and stand in a ring. */
    static Svg stack(List<Svg> icons) {
        if (icons.size() == 1) {
            return icons.get(0);
        }
        Svg stack = new Svg();
        for (int i = 0; i < icons.size(); i++) {
            double angle = Math.PI * (1.25 + 2.0 * i / icons.size());
            stack.place(6 * Math.cos(angle), 6 * Math.sin(angle), 0.58, icons.get(i));
        }
        return stack;
    }

    Svg of(Feature feature) {
        Shape shape = shapeOf(feature);
        Svg icon = nameOf(feature)
                .map(labels::of)
                .map(style -> shape.draw(
                        switch (shape) {
                            case TILE -> new Style(feature.glyph() + style.tag(), style.colour());
                            case PALE_TILE -> new Style(feature.glyph(), style.colour());
                            default -> style;
                        }))
                .orElseGet(shape::draw);
        if (shape == Shape.ONE_WAY) {
            return Svg.of("<g transform=\"rotate(%s)\">%s</g>", 90 * ">v<^".indexOf(feature.glyph()), icon);
        }
        String amount = amount(feature);
        return amount.isEmpty()
                ? icon
                : icon.place(0, 7.6, Math.min(0.8, 4.5 / amount.length()), Badges.amount(amount));
    }

    private static Shape shapeOf(Feature feature) {
        String name = CaseFormat.LOWER_HYPHEN.to(
                CaseFormat.UPPER_UNDERSCORE, feature.type().name());
        Shape shape = feature.type() instanceof StandardType
                ? Enums.getIfPresent(Shape.class, name).orNull()
                : null;
        if (shape == null) {
            return feature.label().isPresent() ? Shape.TILE : Shape.PALE_TILE;
        } else if (shape == Shape.GATE && feature.arguments().containsValue("off")) {
            return Shape.RAISED_GATE; // Switches begin off, so it begins open.
        } else if (feature.label().equals(Optional.of(StandardType.SMALL_KEY.name()))) {
            // Small keys look the same however the map spells them.
            return shape == Shape.ITEM ? Shape.SMALL_KEY : shape == Shape.LOCK ? Shape.SMALL_DOOR : shape;
        }
        return shape;
    }

    /** Returns the legend's words, which leave out the count, and the name too if its tag spells it out. */
    String caption(Feature feature) {
        Optional<String> name =
                feature.label().filter(label -> !labels.of(label).tag().equals(label));
        String rule = switch (spending(feature)) {
            case "once" -> " (spends once)";
            case "never" -> " (spends nothing)";
            case "always" -> " (spends each time)";
            default ->
                feature.type().equals(StandardType.TIMER)
                        ? " (runs for so many moves)"
                        : feature.type().equals(StandardType.HAZARD) ? " (unsafe at each x)" : "";
        };
        return feature.type().name() + name.map(label -> " " + label).orElse("") + rule;
    }

    /** Returns what an item gives or a lock asks. It goes without saying that one is gained, or spent once. */
    private static String amount(Feature feature) {
        String count = String.valueOf(feature.arguments().get("count"));
        return switch (spending(feature)) {
            case "once" -> count.equals("1") ? "" : "−" + count;
            case "never" -> "≥" + count;
            case "always" -> "−" + count + "↻";
            default -> feature.type().equals(StandardType.ITEM) && !count.equals("1") ? "+" + count : setting(feature);
        };
    }

    /** Returns a timer's moves, a hazard's pattern or the way that stairs go. */
    private static String setting(Feature feature) {
        Map<String, Object> arguments = feature.type() instanceof StandardType ? feature.arguments() : Map.of();
        return Stream.of("moves", "pattern", "to")
                .filter(arguments::containsKey)
                .map(name -> Ascii.truncate(String.valueOf(arguments.get(name)).replace("previous", "back"), 8, "…"))
                .findFirst()
                .orElse("");
    }

    private static String spending(Feature feature) {
        return feature.type().equals(StandardType.LOCK)
                ? String.valueOf(feature.arguments().get("spend"))
                : "";
    }
}
