package dev.keymaze.io.picture;

import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;

/** What a picture writes about a feature. */
final class FeatureWords {
    private FeatureWords() {}

    /** Returns the words for this very feature, such as "item coin +3". */
    static String title(Feature feature) {
        String amount = amount(feature);
        return named(feature) + (amount.isEmpty() ? "" : " " + amount);
    }

    static String named(Feature feature) {
        return feature.type().name() + feature.label().map(name -> " " + name).orElse("");
    }

    /** Returns the words for all that look alike but for their names and counts. */
    static String kind(Feature feature) {
        return switch (spending(feature)) {
            case "once" -> "lock that spends once";
            case "never" -> "lock that spends nothing";
            case "always" -> "lock that spends each time";
            default -> feature.type().name();
        };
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

    private static String spending(Feature feature) {
        return feature.type().equals(StandardType.LOCK)
                ? String.valueOf(feature.arguments().get("spend"))
                : "";
    }
}
