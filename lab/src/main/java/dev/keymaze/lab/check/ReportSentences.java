package dev.keymaze.lab.check;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a report into sentences. */
final class ReportSentences {
    private ReportSentences() {}

    static String headline(LevelReport report) {
        if (report.solvable().isEmpty()) {
            return "Not known to be solvable.";
        }
        if (!report.solvable().get()) {
            return "Unsolvable.";
        }
        String solvable = "Solvable"
                + report.solution()
                        .map(solved -> " at a cost of "
                                + report.level().length(solved.cost()).toPlainString())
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
        List<String> sentences = new ArrayList<>(
                List.of(headline(report), "Goal: " + report.level().goal() + "."));
        report.causes().forEach(cause -> sentences.add(sentence(cause.text())));
        if (report.solvable().orElse(false)) {
            addKeys(sentences, "Optimal key order", report.solution().map(solved -> solved.keys()));
            addKeys(sentences, "Required keys", report.requiredKeys());
            addKeys(sentences, "Optional keys", report.optionalKeys());
        }
        report.remarks().forEach(remark -> sentences.add(sentence(remark.text())));
        if (report.softlock() instanceof Softlock.Found found) {
            sentences.add((found.isCheapest() ? "Softlock route: " : "Softlock route, not proven cheapest: ")
                    + found.route());
        }
        report.limit()
                .ifPresent(limit -> sentences.add(
                        "Unknown, because " + limit.reason() + ": " + Phrases.and(unknown(report)) + "."));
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
        if (report.deadLocks().isEmpty()) {
            parts.add("the unreachable items and dead locks");
        }
        if (report.softlock() instanceof Softlock.Found found && !found.isCheapest()) {
            parts.add("the cheapest softlock");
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
}
