package dev.keymaze.io.picture;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.keymaze.core.cell.Feature;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Gives each name on a map a colour and a short tag, for pictures and for the terminal. Colours repeat, but no two names
 * share a tag.
 */
final class Labels {
    private static final int LONGEST_TAG = 3;

    /** Okabe and Ito's colours, which the colour-blind can tell apart; their yellow darkened, and a purple added. */
    enum Colour {
        ORANGE("#e69f00", "#000", 208),
        BLUE("#1a7fc4", "#fff", 32),
        GREEN("#009e73", "#fff", 36),
        PINK("#cc79a7", "#000", 175),
        CYAN("#56b4e9", "#000", 74),
        RED("#d5500a", "#fff", 160),
        YELLOW("#cfc01f", "#000", 178),
        PURPLE("#8560d6", "#fff", 98);

        final String fill;
        /** The colour of text on that fill. */
        final String text;
        /** The ANSI attributes for bold text in a like colour, of a terminal's 256. */
        final String ansi;

        Colour(String fill, String text, int terminalColour) {
            this.fill = fill;
            this.text = text;
            this.ansi = "1;38;5;" + terminalColour;
        }
    }

    record Style(String tag, Colour colour) {}

    private final Predicate<String> canShow;
    private final Map<String, Style> styles = new HashMap<>();
    private final Set<String> tags = new HashSet<>();
    private final Multiset<Colour> uses = EnumMultiset.create(Colour.class);

    /** @param canShow whether a tag can be shown; a name that gives none gets a number */
    Labels(Collection<String> names, Predicate<String> canShow) {
        this.canShow = canShow;
        // Short names go first, so that each is its own tag, and numbers come out in order.
        Set<String> sorted =
                new TreeSet<>(Comparator.comparingInt(Labels::length).thenComparing(String::compareTo));
        sorted.addAll(names);
        sorted.forEach(name -> colourNamed(name).ifPresent(uses::add));
        sorted.forEach(this::of);
    }

    Style of(String name) {
        return styles.computeIfAbsent(
                name, fresh -> new Style(newTag(name), colourNamed(name).orElseGet(this::leastUsed)));
    }

    /** Numbers walkers from 1, and begins with the colours that stand out from the heat of a search. */
    static Style ofWalker(int walker) {
        return new Style(Integer.toString(walker + 1), Colour.values()[(walker + 1) % Colour.values().length]);
    }

    /** Spells out all that a cell holds, but for groups, of which a level may have thousands that look and act alike. */
    static String describe(List<Feature> features) {
        StringJoiner all = new StringJoiner(" + ");
        for (Feature feature : features) {
            StringJoiner words = new StringJoiner(" ").add(feature.type().name());
            Maps.filterKeys(feature.arguments(), name -> !name.equals("group")).forEach((name, value) -> {
                boolean speaksForItself = value instanceof String && !name.equals("looks") && !name.equals("path");
                words.add((speaksForItself ? "" : name + "=") + value);
            });
            all.add(words.toString());
        }
        return all.toString();
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static Optional<Colour> colourNamed(String name) {
        return Enums.getIfPresent(Colour.class, Ascii.toUpperCase(name).replace("GOLD", "YELLOW"))
                .toJavaUtil();
    }

    private Colour leastUsed() {
        Colour least = Collections.min(List.of(Colour.values()), Comparator.comparingInt(uses::count));
        uses.add(least);
        return least;
    }

    /** Takes the shortest beginning of the name that is free, or else its initial and a number. */
    private String newTag(String name) {
        int shortest = length(name) < LONGEST_TAG ? length(name) : 1;
        for (int length = shortest; length <= Math.min(LONGEST_TAG, length(name)); length++) {
            String tag = name.substring(0, name.offsetByCodePoints(0, length));
            if (canShow.test(tag) && tags.add(tag)) {
                return tag;
            }
        }
        String initial = Character.toString(name.codePointAt(0));
        for (int number = tags.size(); ; number++) {
            String tag = (canShow.test(initial) ? initial : "") + number;
            if (tags.add(tag)) {
                return tag;
            }
        }
    }
}
