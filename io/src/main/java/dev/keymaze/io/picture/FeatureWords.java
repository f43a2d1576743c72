package dev.keymaze.io.picture;

import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;

/** What a picture writes about a feature. */
final class FeatureWords {
    private FeatureWords() {}

    /** Returns the words for this very feature, such as "item coin +3". */
    static String title(Feature feature) {
        String amount = amount(feature);
        return feature.type().name() + name(feature) + (amount.isEmpty() ? "" : " " + amount);
    }

    /** Returns the legend's words, which leave out the count. */
    static String caption(Feature feature, boolean withName) {
        String rule = switch (spending(feature)) {
            case "once" -> " (spends once)";
            case "never" -> " (spends nothing)";
            case "always" -> " (spends each time)";
            default -> "";
        };
        return feature.type().name() + (withName ? name(feature) : "") + rule;
    }

    /** Returns what an item gives or a lock asks. It goes without saying that one is gained, or spent once. */
    static String amount(Feature feature) {
        String count = String.valueOf(feature.arguments().get("count"));
        return switch (spending(feature)) {
            case "once" -> count.equals("1") ? "" : "−" + count;
            case "never" -> "≥" + count;
            case "always" -> "−" + count + "↻";
            default -> feature.type().equals(StandardType.ITEM) && !count.equals("1") ? "+" + count : "";
        };
    }

    private static String name(Feature feature) {
        return feature.label().map(name -> " " + name).orElse("");
    }

    private static String spending(Feature feature) {
        return feature.type().equals(StandardType.LOCK)
                ? String.valueOf(feature.arguments().get("spend"))
                : "";
    }
}
