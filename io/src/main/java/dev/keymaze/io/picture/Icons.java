package dev.keymaze.io.picture;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.Labels.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Draws features, each in a square of one cell centred on the origin, and words them for the legend. */
final class Icons {
    /** What a feature's parameters add: a badge below its icon, and words in the legend. */
    private record Note(String badge, String words) {}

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
        String amount = note(feature).badge;
        return amount.isEmpty()
                ? icon
                : icon.place(0, 7.6, Math.min(0.8, 4.5 / amount.length()), Badges.amount(amount));
    }

    private static Shape shapeOf(Feature feature) {
        String name = Ascii.toUpperCase(feature.type().name()).replace('-', '_');
        Shape shape = Enums.getIfPresent(Shape.class, name).orNull();
        if (shape == null || !(feature.type() instanceof StandardType)) {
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
        String name = feature.label().orElse("");
        boolean isSpeltOut = name.isEmpty() || labels.of(name).tag().equals(name);
        return feature.type().name() + (isSpeltOut ? "" : " " + name) + note(feature).words;
    }

    /** It goes without saying that one item is gained, or spent once. */
    private static Note note(Feature feature) {
        Function<String, String> argument =
                name -> String.valueOf(feature.arguments().get(name));
        String count = argument.apply("count");
        String type = feature.type() instanceof StandardType ? feature.type().name() : "";
        return switch (type.equals("lock") ? "lock " + argument.apply("spend") : type) {
            case "item" -> new Note(count.equals("1") ? "" : "+" + count, "");
            case "lock once" -> new Note(count.equals("1") ? "" : "−" + count, " (spends once)");
            case "lock never" -> new Note("≥" + count, " (spends nothing)");
            case "lock always" -> new Note("−" + count + "↻", " (spends each time)");
            case "timer" -> new Note(argument.apply("moves"), " (runs for so many moves)");
            case "hazard" -> new Note(Ascii.truncate(argument.apply("pattern"), 8, "…"), " (unsafe at each x)");
            case "stairs" -> new Note(argument.apply("to").replace("previous", "back"), "");
            default -> new Note("", "");
        };
    }
}
