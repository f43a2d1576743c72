package dev.keymaze.io.picture;

import com.google.common.base.Ascii;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives each name on a map a colour and a short tag. Colours repeat, but no two names share a tag. */
final class Labels {
    private static final int LONGEST_TAG = 3;

    /** Okabe and Ito's colours, which the colour-blind can tell apart; their yellow darkened, and a purple added. */
    enum Colour {
        ORANGE("#e69f00", "#000"),
        BLUE("#1a7fc4", "#fff"),
        GREEN("#009e73", "#fff"),
        PINK("#cc79a7", "#000"),
        CYAN("#56b4e9", "#000"),
        RED("#d5500a", "#fff"),
        YELLOW("#cfc01f", "#000"),
        PURPLE("#8560d6", "#fff");

        final String fill;
        final String text;

        Colour(String fill, String text) {
            this.fill = fill;
            this.text = text;
        }
    }

    record Style(String tag, Colour colour) {}

    private final Map<String, Style> styles = new HashMap<>();
    private final Set<String> tags = new HashSet<>();
    private final Multiset<Colour> uses = EnumMultiset.create(Colour.class);

    Labels(Collection<String> names) {
        // Short names go first, so that each is its own tag, and numbers come out in order.
        List<String> sorted = names.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Labels::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        Map<String, Colour> named = new HashMap<>();
        for (String name : sorted) {
            for (Colour colour : Colour.values()) {
                if (Ascii.toUpperCase(name).replace("GOLD", "YELLOW").equals(colour.name())) {
                    named.put(name, colour);
                    uses.add(colour);
                }
            }
        }
        for (String name : sorted) {
            styles.put(name, new Style(newTag(name), Objects.requireNonNullElseGet(named.get(name), this::leastUsed)));
        }
    }

    Style of(String name) {
        return Objects.requireNonNull(styles.get(name), name);
    }

    /** Numbers walkers from 1, and begins with the colours that stand out from the heat of a search. */
    static Style ofWalker(int walker) {
        return new Style(Integer.toString(walker + 1), Colour.values()[(walker + 1) % Colour.values().length]);
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private Colour leastUsed() {
        Colour least = Collections.min(List.of(Colour.values()), Comparator.comparingInt(uses::count));
        uses.add(least);
        return least;
    }

    private String newTag(String name) {
        int shortest = length(name) < LONGEST_TAG ? length(name) : 1;
        for (int length = shortest; length <= Math.min(LONGEST_TAG, length(name)); length++) {
            String tag = name.substring(0, name.offsetByCodePoints(0, length));
            if (tags.add(tag)) {
                return tag;
            }
        }
        for (int number = tags.size(); ; number++) {
            String tag = Character.toString(name.codePointAt(0)) + number;
            if (tags.add(tag)) {
                return tag;
            }
        }
    }
}
