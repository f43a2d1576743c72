package dev.keymaze.cli.docs;

import java.util.List;
import java.util.Locale;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/** Runs pieces of Java in one JShell, and prints {@link #END} after each. */
public final class Snippets {
    static final String END = "<end of snippet>\n";

    private Snippets() {}

    public static void run(List<String> snippets) {
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            shell.addToClasspath(System.getProperty("java.class.path"));
            for (String snippet : snippets) {
                for (String rest = snippet; !rest.isBlank(); ) {
                    CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
                    if (next.source() == null) {
                        throw new AssertionError("this is not complete:\n" + rest);
                    }
                    shell.eval(next.source()).forEach(event -> check(shell, event));
                    rest = next.remaining();
                }
                System.out.print(END);
            }
        }
    }

    private static void check(JShell shell, SnippetEvent event) {
        boolean compiled = event.causeSnippet() != null || event.status() == Snippet.Status.VALID;
        if (!compiled || event.exception() != null) {
            throw new AssertionError(
                    event.snippet().source() + "\n"
                            + shell.diagnostics(event.snippet())
                                    .map(fault -> fault.getMessage(Locale.ROOT))
                                    .toList(),
                    event.exception());
        }
    }
}
