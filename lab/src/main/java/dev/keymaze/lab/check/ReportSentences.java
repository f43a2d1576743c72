package dev.keymaze.lab.check;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a report into sentences. */
final class ReportSentences {
    private static final int MOST_CELLS_LISTED = 40;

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
                    + (found.route().size() <= MOST_CELLS_LISTED
                            ? found.route()
                            : found.route().size() + " cells, which --json lists and render --check draws."));
        }
        report.limit()
                .ifPresent(limit -> sentences.add(
                        "Unknown, because " + limit.reason() + ": " + Phrases.and(unknown(report)) + "."));
        return sentences;
    }

    private static List<String> unknown(LevelReport report) {
        Softlock softlock = report.softlock();
        Map<String, Boolean> parts = new LinkedHashMap<>();
        parts.put("whether it is solvable", report.solvable().isEmpty());
        parts.put("the cause", report.causes().contains(Causes.NO_ROUTE));
        parts.put(
                "the least cost",
                report.solvable().orElse(false) && report.solution().isEmpty());
        parts.put("the required keys", report.requiredKeys().isEmpty());
        parts.put("the unreachable keys", report.unreachableKeys().isEmpty());
        parts.put("the unreachable items and dead locks", report.deadLocks().isEmpty());
        parts.put("the cheapest softlock", softlock instanceof Softlock.Found found && !found.isCheapest());
        parts.put("whether it has a softlock", softlock instanceof Softlock.Unknown);
        parts.values().removeIf(isUnknown -> !isUnknown);
        return List.copyOf(parts.keySet());
    }

    private static void addKeys(List<String> sentences, String title, Optional<List<String>> keys) {
        keys.filter(names -> !names.isEmpty())
                .ifPresent(names -> sentences.add(title + ": " + String.join(", ", names) + "."));
    }

    private static String sentence(String phrase) {
        return Ascii.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
    }
}
