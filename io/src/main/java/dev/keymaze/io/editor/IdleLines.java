package dev.keymaze.io.editor;

import com.google.common.base.Strings;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Table;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Catches the lines of a legend that do nothing by mistake: one that is misspelt, a {@code property:} line that a class
 * always beats, and a {@code layer:} line for coins or the like that collision shapes always beat. Any
 * other line may be there for the game's other levels.
 */
final class IdleLines {
    private final Set<String> unmetConditions = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<Traits, Place> unmatched = new LinkedHashMap<>();

    /** Where each line first lost to each key. */
    private final Table<Rule, String, Place> defeats = HashBasedTable.create();

    /** The lines that have matched something and not lost it so. */
    private final Set<Rule> excused = new HashSet<>();

    IdleLines(List<Rule> lines) {
        lines.forEach(line -> unmetConditions.addAll(line.conditions()));
        unmetConditions.remove(EditorLegend.ANY_CLASS);
    }

    /** Takes the conditions that something meets, and the rules that match it, the winner first. */
    void note(Traits traits, Set<String> facts, List<Rule> matches, Place place) {
        facts.forEach(unmetConditions::remove);
        if (matches.isEmpty()) {
            unmatched.putIfAbsent(traits, place);
        }
        for (Rule line : Iterables.filter(matches, rule -> !rule.isJoined() && rule.asksFor("property:"))) {
            Rule winner = matches.get(0);
            if (winner.asksFor("class:") && !winner.conditions().containsAll(line.conditions())) {
                defeats.row(line).putIfAbsent(winner.key(), place);
            } else {
                excused.add(line);
            }
        }
    }

    /** Takes a thing that has no meaning of its own, and its layer's rule. Shapes are meant to beat floors and walls. */
    void noteInLayer(Rule line, Thing thing) {
        if (!thing.figure().hasHitbox()) {
            excused.add(line);
        } else if (line.asksFor("layer:")
                && !line.parts().stream()
                        .allMatch(part -> part.type() == StandardType.FLOOR || part.type() == StandardType.WALL)) {
            defeats.row(line).putIfAbsent(EditorLegend.COLLISION, thing);
        }
    }

    void check(Gaps gaps) {
        if (!unmetConditions.isEmpty()) {
            unmatched.forEach(this::checkSpelling);
        }
        defeats.rowKeySet().removeAll(excused);
        for (Rule line : defeats.rowKeySet()) {
            defeats.row(line).forEach((winner, place) -> {
                String cause = Json.quote(line.key()) + " never applies, because " + Json.quote(winner);
                gaps.add(place, "the legend's " + cause + " beats it", winner + " & " + line.key());
            });
        }
    }

    private void checkSpelling(Traits traits, Place place) {
        List<String> keys = new ArrayList<>(traits.keys());
        traits.properties().sample().forEach((name, value) -> keys.add(EditorLegend.propertyKey(name, value)));
        for (String unmet : unmetConditions) {
            for (String key : keys) {
                if (Math.abs(unmet.length() - key.length()) <= 1
                        && areOneLetterApart(unmet.toLowerCase(Locale.ROOT), key.toLowerCase(Locale.ROOT))) {
                    throw place.error("the legend's " + Json.quote(unmet) + " matches nothing, and " + Json.quote(key)
                            + " has no line; correct the spelling, or give it a line of its own");
                }
            }
        }
    }

    /** A letter is added, dropped, changed or swapped with the next. Digits tell apart things that are alike. */
    private static boolean areOneLetterApart(String a, String b) {
        int start = Strings.commonPrefix(a, b).length();
        int end = Strings.commonSuffix(a.substring(start), b.substring(start)).length();
        String onlyA = a.substring(start, a.length() - end);
        String onlyB = b.substring(start, b.length() - end);
        int longer = Math.max(onlyA.length(), onlyB.length());
        boolean isSwap = longer == 2 && onlyA.contentEquals(new StringBuilder(onlyB).reverse());
        return (longer == 1 || isSwap) && (onlyA + onlyB).chars().noneMatch(Character::isDigit);
    }
}
