package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.primitives.Doubles;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The legend lines that an error offers. They are safe to paste: a line has a meaning only where a name leaves little
 * doubt, and otherwise {@code "?"}, which a legend refuses. None is ever {@code []}, and none makes a wall or floor of
 * anything whose name or properties say that there is more to it.
 */
final class TiledLegendOffer {
    private static final int MOST_LINES = 60;
    private static final int MOST_PROPERTIES = 4;
    private static final String UNDECIDED = Json.quote(LegendReader.UNDECIDED);
    private static final String WALL = "\"wall\"";
    private static final String FLOOR = "\"floor\"";
    private static final List<String> ENDS = List.of("\"start\"", "\"exit\"");

    /** What games call some cell types, in lower-case letters alone. */
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "wall", "collision|collider|collide|collidable|obstacle|solid|blocked",
            "floor", "ground|background",
            "start", "player|hero|(player|hero)(start|spawn)|(spawn|start|starting)(point|position)",
            "exit", "goal|finish|levelend");

    /** The properties that games tell their keys and doors apart by. */
    private static final List<String> LABELS = List.of("color", "colour");

    private final Registry<CellType> types;
    private final Map<String, String> lines = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private boolean hasWalls;
    private boolean isCutShort;

    TiledLegendOffer(Registry<CellType> types, boolean hasWalls) {
        this.types = types;
        this.hasWalls = hasWalls;
    }

    void addUndecided(String key) {
        add(key, UNDECIDED);
    }

    void withdrawGuess(String key) {
        lines.replace(key, UNDECIDED);
    }

    /** Adds the lines that know a thing by its class, or else its name, or else its properties. False if none does. */
    boolean addOwnLines(Traits traits) {
        List<Map.Entry<String, String>> properties = tellingProperties(traits);
        String byName = guess(traits.name(), traits);
        if (!traits.className().isEmpty()) {
            String byClass = guess(traits.className(), traits);
            boolean hasOtherName = !traits.name().isEmpty() && !byName.equals(byClass);
            addGuess("class:" + traits.className(), byClass, hasOtherName || !properties.isEmpty());
            if (hasOtherName && ENDS.contains(byName)) {
                add("name:" + traits.name(), byName);
            }
        } else if (!traits.name().isEmpty()) {
            addGuess("name:" + traits.name(), byName, !properties.isEmpty());
        } else {
            for (Map.Entry<String, String> property : properties) {
                String word = property.getValue().equalsIgnoreCase("true") ? property.getKey() : property.getValue();
                addGuess(
                        Traits.propertyKey(property.getKey(), property.getValue()),
                        guess(word, traits),
                        properties.size() > 1);
            }
            return !properties.isEmpty();
        }
        return true;
    }

    void addLayerLine(TiledLayer layer, Traits ofContent) {
        boolean hasProperties = ofContent.sources().stream()
                .anyMatch(source -> !source.properties().isEmpty());
        addGuess(layer.key(), guess(layer.name(), ofContent), hasProperties);
    }

    /** Leaves out numbers, of which each thing may have its own, and what a thing inherits but overrides. */
    private static List<Map.Entry<String, String>> tellingProperties(Traits traits) {
        return traits.sources().stream()
                .flatMap(source -> source.properties().entrySet().stream().limit(MOST_LINES))
                .filter(property -> property.getValue().equals(traits.property(property.getKey())))
                .filter(property -> !property.getValue().isEmpty() && Doubles.tryParse(property.getValue()) == null)
                .filter(property ->
                        !property.getKey().isEmpty() && !property.getKey().contains("="))
                .distinct()
                .limit(MOST_PROPERTIES)
                .toList();
    }

    private void addGuess(String key, String guess, boolean isMoreToIt) {
        hasWalls |= guess.equals(WALL);
        add(key, isMoreToIt && (guess.equals(WALL) || guess.equals(FLOOR)) ? UNDECIDED : guess);
    }

    /** A line rules all that it matches, so the guess must be the same for each. */
    private void add(String key, String entry) {
        if (lines.size() < MOST_LINES || lines.containsKey(key)) {
            lines.merge(key, entry, (earlier, later) -> earlier.equals(later) ? earlier : UNDECIDED);
        } else {
            isCutShort = true;
        }
    }

    private String guess(String name, Traits traits) {
        String word = lettersOf(name);
        for (CellType type : types.all()) {
            String names = Pattern.quote(lettersOf(type.name())) + "|" + OTHER_NAMES.getOrDefault(type.name(), "");
            if (!word.isEmpty() && word.matches("(" + names + ")s?")) {
                return entry(type, traits);
            }
        }
        return UNDECIDED;
    }

    private static String lettersOf(String name) {
        return CharMatcher.forPredicate(Character::isLetter).retainFrom(Ascii.toLowerCase(name));
    }

    /** Takes each parameter from a property of its name. One that is required and is text may come from a colour. */
    private static String entry(CellType type, Traits traits) {
        StringBuilder parameters = new StringBuilder();
        for (Parameter<?> parameter : LegendReader.parametersOf(type)) {
            boolean isRequired = parameter.defaultValue().isEmpty();
            boolean isLabel = isRequired && parameter.choices().isEmpty();
            Optional<String> from = Stream.concat(Stream.of(parameter.name()), isLabel ? LABELS.stream() : Stream.of())
                    .filter(property -> !Strings.isNullOrEmpty(traits.property(property)))
                    .findFirst();
            if (from.isPresent()) {
                parameters.append(", " + Json.quote(parameter.name()) + ": {\"from\": " + Json.quote(from.get()) + "}");
            } else if (isRequired) {
                return UNDECIDED;
            }
        }
        return parameters.isEmpty()
                ? Json.quote(type.name())
                : "{\"type\": " + Json.quote(type.name()) + parameters + "}";
    }

    @Override
    public String toString() {
        if (lines.isEmpty()) {
            return "";
        }
        // A line might rule what was left out; and if no walls are to be seen, they are probably among the ground.
        lines.replaceAll((key, entry) -> isCutShort || (entry.equals(FLOOR) && !hasWalls) ? UNDECIDED : entry);
        int undecided = Collections.frequency(lines.values(), UNDECIDED);
        StringJoiner legend = new StringJoiner(", ", "{", "}");
        lines.forEach((key, entry) -> legend.add(Json.quote(key) + ": " + entry));
        return ". Add " + (isCutShort ? "these lines, and more," : "these lines") + " to a --legend."
                + (undecided == 0
                        ? ""
                        : " You must decide each \"?\": a cell type such as \"wall\" or \"floor\", or [] for nothing.")
                + (undecided == lines.size() ? "" : " Check the meanings, which are guessed from names.")
                + " " + legend;
    }
}
