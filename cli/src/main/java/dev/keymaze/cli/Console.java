package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keymaze.io.terminal.TerminalText;
import java.io.IOException;
import java.io.PrintStream;

/** Results go to standard output and all else to standard error, in UTF-8 with {@code \n} line ends. For one thread. */
final class Console {
    private static final String ERASE_LINE = "\r\033[K";

    final Streams streams;
    private final PrintStream err;
    private boolean showsProgress;

    Console(Streams streams) {
        this.streams = streams;
        this.err = new PrintStream(streams.err(), true, UTF_8);
    }

    /** Writes to standard output at once. Users' text must first go through {@link TerminalText#safe}. */
    void print(String text) {
        clearProgress();
        try {
            streams.out().write(text.getBytes(UTF_8));
        } catch (IOException e) {
            ExitStatus status = streams.outIsPipe().getAsBoolean() ? ExitStatus.CLOSED_PIPE : ExitStatus.INVALID;
            throw new Failure(status, "cannot write to standard output: " + e.getMessage());
        }
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Writes a message to standard error. Its control characters are made harmless. */
    void tell(String message) {
        clearProgress();
        for (String line : ("keymaze: " + message).lines().toList()) {
            err.print(TerminalText.safe(line.replace("\t", "    ")) + "\n");
        }
    }

    /** Shows a line on standard error, if that is a terminal, until the next one or any other output replaces it. */
    void progress(String line) {
        if (showsProgress || errIsTerminal()) {
            // With wrapping off, a line wider than the terminal can still be erased.
            err.print(ERASE_LINE + "\033[?7l" + TerminalText.safe(line) + "\033[?7h");
            showsProgress = true;
        }
    }

    private void clearProgress() {
        if (showsProgress) {
            err.print(ERASE_LINE);
            showsProgress = false;
        }
    }

    boolean errIsTerminal() {
        return streams.isTerminal().test(Streams.ERR);
    }

    /** Returns whether results may be coloured. */
    boolean colour() {
        return !streams.noColor() && streams.isTerminal().test(Streams.OUT);
    }
}
