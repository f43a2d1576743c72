package dev.keymaze.cli.docs;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param note the HTML comment on the line above it, or empty
 * @param output the {@code text} block straight after it, or empty
 */
record Block(String note, String language, String text, String output) {
    private static final Pattern FENCED = Pattern.compile(
            "^(?:<!-- ([^\n]*) -->\n+)?```(\\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?",
            Pattern.MULTILINE | Pattern.DOTALL);

    static List<Block> in(String page) {
        return FENCED.matcher(page)
                .results()
                .map(match ->
                        new Block(orEmpty(match.group(1)), match.group(2), match.group(3), orEmpty(match.group(4))))
                .toList();
    }

    private static String orEmpty(String group) {
        return group == null ? "" : group;
    }

    boolean runsAs(String wanted) {
        return language.equals(wanted) && !note.startsWith("not run: ") && !isQuotation();
    }

    boolean isQuotation() {
        return note.startsWith("from: ");
    }

    String quotedFile() {
        return note.substring("from: ".length());
    }
}
