package dev.keymaze.lab.check;

import com.google.common.base.Ascii;
import dev.keymaze.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a report into sentences. */
final class Prose {
    private static final int MOST_POSITIONS = 6;

    private Prose() {}

    static String headline(LevelReport report) {
        if (report.solvable().isEmpty()) {
            return "Not known to be solvable.";
        }
        if (!report.solvable().get()) {
            return "Unsolvable.";
        }
        String solvable = "Solvable"
                + report.solution()
                        .map(solved -> " at a cost of " + solved.cost())
                        .orElse("");
        if (report.softlock() instanceof Softlock.None) {
            return solvable + ", with no softlock.";
        }
        return solvable
                + (report.softlock() instanceof Softlock.Unknown
                        ? ", but not known to be free of softlocks."
                        : ", but it has a softlock.");
    }

    static List<String> sentences(LevelReport report) {
        List<String> sentences = new ArrayList<>(List.of(headline(report)));
        report.causes().forEach(cause -> sentences.add(sentence(cause.text())));
        if (report.solvable().orElse(false)) {
            addKeys(sentences, "Optimal key order", report.solution().map(solved -> solved.keys()));
            addKeys(sentences, "Required keys", report.requiredKeys());
            addKeys(sentences, "Optional keys", report.optionalKeys());
        }
        report.remarks().forEach(remark -> sentences.add(sentence(remark.text())));
        if (report.softlock() instanceof Softlock.Found found) {
            sentences.add("Softlock route: " + found.route());
        }
        report.limit()
                .ifPresent(limit ->
                        sentences.add("Unknown, because " + limit.reason() + ": " + and(unknown(report)) + "."));
        return sentences;
    }

    private static List<String> unknown(LevelReport report) {
        List<String> parts = new ArrayList<>();
        if (report.solvable().isEmpty()) {
            parts.add("whether it is solvable");
        } else if (!report.solvable().get() && report.causes().contains(Causes.NO_ROUTE)) {
            parts.add("the cause");
        } else if (report.solvable().get() && report.solution().isEmpty()) {
            parts.add("the least cost");
        }
        if (report.requiredKeys().isEmpty()) {
            parts.add("the required keys");
        }
        if (report.unreachableKeys().isEmpty()) {
            parts.add("the unreachable keys");
        }
        if (report.softlock() instanceof Softlock.Exists) {
            parts.add("the softlock's route");
        } else if (report.softlock() instanceof Softlock.Unknown) {
            parts.add("whether it has a softlock");
        }
        return parts;
    }

    private static void addKeys(List<String> sentences, String title, Optional<List<String>> keys) {
        keys.filter(names -> !names.isEmpty())
                .ifPresent(names -> sentences.add(title + ": " + String.join(", ", names) + "."));
    }

    private static String sentence(String phrase) {
        return Ascii.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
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
