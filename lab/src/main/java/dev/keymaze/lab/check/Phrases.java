package dev.keymaze.lab.check;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names things and lists them, in English. */
final class Phrases {
    private static final int MOST_POSITIONS = 6;

    /** An item with one of these names is a key of that colour. */
    private static final Set<String> COLOURS = Set.of(
            "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "black", "white", "grey",
            "gray");

    /** These are not counted with an s. */
    private static final Set<String> STUFFS = Set.of("gold", "silver", "money", "ammo", "fuel", "mana", "energy");

    /** The name that a button shares with its door only says which door that is, as {@code Bars at cellar(3,4)} does. */
    private static final Pattern REFERRED_TO = Pattern.compile(".+( at .+\\)| #[0-9]+)");

    private Phrases() {}

    /** Returns "the red lock at (3,4)" for the first thing in a cell, or else "the cell at (3,4)". */
    static String thingAt(Maze maze, Position position, Predicate<CellType> isWanted) {
        for (Feature feature : maze.cellAt(position).features()) {
            CellType type = feature.type();
            if (isWanted.test(type)
                    && !Set.of(StandardType.FLOOR, StandardType.START, StandardType.EXIT, StandardType.WALL)
                            .contains(type)) {
                String thing = type.name().replace("small-", "small ");
                return at(maze, feature.label().map(name -> named(name, thing)).orElse("the " + thing), position);
            }
        }
        return at(maze, "the cell", position);
    }

    /** Adds to a thing's words where it is, and what its designer calls it: "the red key (Chest) at cellar(3,4)". */
    static String at(Maze maze, String thing, Position position) {
        return at(maze, thing, List.of(position));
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

    /** Returns "the red key" for a name that is a word, and otherwise "key 3"; or just "the key". */
    static String named(String name, String thing) {
        boolean word = name.length() > 1 && Character.isLetter(name.codePointAt(0));
        return REFERRED_TO.matcher(name).matches()
                ? "the " + thing
                : word ? "the " + name + " " + thing : thing + " " + name;
    }

    /** Returns "a, b and c". */
    static String and(List<?> items) {
        List<String> words = items.stream().map(Object::toString).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** The same for several cells. It lists the first few, and counts the rest. */
    static String at(Maze maze, String things, List<Position> positions) {

        int shown = positions.size() <= MOST_POSITIONS ? positions.size() : MOST_POSITIONS - 1;
        List<String> words = new ArrayList<>(Lists.transform(positions.subList(0, shown), maze.atlas()::describe));
        if (shown < positions.size()) {
            words.add((positions.size() - shown) + " more cells");
        }
        Set<String> captions = positions.stream()
                .map(at -> maze.atlas().captions().getOrDefault(at, ""))
                .collect(Collectors.toSet());
        String caption = captions.size() == 1 ? captions.iterator().next() : "";
        boolean isNews = !bare(things).contains(bare(caption));
        return things + (isNews ? " (" + caption + ")" : "") + (words.isEmpty() ? "" : " at " + and(words));
    }

    private static String bare(String words) {
        return Ascii.toLowerCase(words).replaceAll("[-_ ]", "");
    }
}
