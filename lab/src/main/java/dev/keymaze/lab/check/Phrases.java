package dev.keymaze.lab.check;

import com.google.common.base.Ascii;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Names things and lists them, in English. */
final class Phrases {
    private static final int MOST_POSITIONS = 6;

    /** An item with one of these names is a key of that colour. */
    private static final Set<String> COLOURS = Set.of(
            "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "black", "white", "grey",
            "gray");

    /** These are not counted with an s. */
    private static final Set<String> STUFFS = Set.of("gold", "silver", "money", "ammo", "fuel", "mana", "energy");

    private Phrases() {}

    /** Returns "the small door" or "the red lock" for the first thing in a cell, or else "the cell". */
    static String thingIn(Cell cell, Predicate<CellType> isWanted) {
        for (Feature feature : cell.features()) {
            CellType type = feature.type();
            if (isWanted.test(type)
                    && !Set.of(StandardType.FLOOR, StandardType.START, StandardType.EXIT, StandardType.WALL)
                            .contains(type)) {
                String thing = type.name().replace("small-", "small ");
                return feature.label().map(name -> named(name, thing)).orElse("the " + thing);
            }
        }
        return "the cell";
    }

    /** Returns "yellow key", "small key" or "coin". */
    static String item(String name) {
        return COLOURS.contains(Ascii.toLowerCase(name)) ? name + " key" : name.replace("small-", "small ");
    }

    /** Returns the name of an item as it follows a number: "coin" or "coins". */
    static String items(String name, long count) {
        return item(name) + (count == 1 || isStuff(name) || item(name).endsWith("s") ? "" : "s");
    }

    static boolean isKey(String item) {
        return item(item).endsWith("key");
    }

    /** Returns "the yellow lock", or just "the lock" for a small key, which has no colour. */
    static String lock(String item) {
        return item.equals("small-key") ? "the lock" : "the " + item + " lock";
    }

    /** Returns "the red key", "key a" or "the lever switch". */
    static String flag(Flag flag) {
        return flag.name() == null ? "the flag " + flag.group() : named(flag.name(), flag.group());
    }

    /** Returns "the keys a and b", or "key a and the lever switch". */
    static String flags(List<Flag> flags) {
        return flags.stream().allMatch(Flag::isKey)
                ? "the keys " + and(flags.stream().map(Flag::name).sorted().toList())
                : and(flags.stream().map(Phrases::flag).toList());
    }

    static String areTooFew(String name) {
        return (isStuff(name) ? "is " : "are ") + tooFew(name);
    }

    /** Returns "too few coins" or "too little gold". */
    static String tooFew(String name) {
        return (isStuff(name) ? "too little " : "too few ") + items(name, 2);
    }

    private static boolean isStuff(String name) {
        return STUFFS.contains(Ascii.toLowerCase(name));
    }

    /** Returns "the red key" for a name that is a word, and otherwise "key 3". */
    static String named(String name, String thing) {
        boolean word = name.length() > 1 && Character.isLetter(name.codePointAt(0));
        return word ? "the " + name + " " + thing : thing + " " + name;
    }

    /** Returns "a, b and c". */
    static String and(List<?> items) {
        List<String> words = items.stream().map(Object::toString).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** Lists the first few positions, and counts the rest. */
    static String some(List<Position> positions) {
        if (positions.size() <= MOST_POSITIONS) {
            return and(positions);
        }
        List<Object> shown = new ArrayList<>(positions.subList(0, MOST_POSITIONS - 1));
        shown.add((positions.size() - shown.size()) + " more cells");
        return and(shown);
    }
}
