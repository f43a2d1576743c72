package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keymaze.io.terminal.TerminalText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Results go to standard output and all else to standard error, both in UTF-8 with {@code \n} line ends. */
final class Console {
    private static final String ERASE_LINE = "\r\033[K";

    private final Streams streams;
    private final Writer out;
    private final PrintStream err;
    private @Nullable Boolean errIsTerminal;
    private boolean showsProgress;

    /** Standard output cannot be written. Unchecked, so that it ends the run from inside any callback. */
    static final class OutputFailed extends RuntimeException {
        OutputFailed(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    Console(Streams streams) {
        this.streams = streams;
        this.out = new BufferedWriter(new OutputStreamWriter(streams.out(), UTF_8));
        this.err = new PrintStream(streams.err(), true, UTF_8);
    }

    InputStream in() {
        return streams.in();
    }

    /** Writes to standard output, buffered. Users' text must first go through {@link TerminalText#safe}. */
    synchronized void print(String text) {
        clearProgress();
        try {
            out.write(text);
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    /** Returns standard output as a writer, which need not be closed. */
    Writer asWriter() {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                print(new String(text, offset, length));
            }

            @Override
            public void flush() {
                Console.this.flush();
            }

            @Override
            public void close() {
                flush();
            }
        };
    }

    synchronized void println(String line) {
        print(line);
        print("\n");
    }

    synchronized void flush() {
        clearProgress();
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    /** Writes a message to standard error, after all results so far. Its control characters are made harmless. */
    synchronized void tell(String message) {
        flush();
        tellWithoutFlush(message);
    }

    /** Writes a message to standard error even if standard output has failed. */
    synchronized void tellWithoutFlush(String message) {
        clearProgress();
        ("keymaze: " + message)
                .lines()
                .forEach(line -> err.print(TerminalText.safe(line.replace("\t", "    ")) + "\n"));
    }

    /** Shows a line on standard error, if that is a terminal, until the next one or any other output replaces it. */
    synchronized void progress(String line) {
        if (errIsTerminal == null) {
            errIsTerminal = streams.errIsTerminal();
        }
        if (errIsTerminal) {
            // With wrapping off, a line wider than the terminal can still be erased.
            err.print(ERASE_LINE + "\033[?7l" + TerminalText.safe(line) + "\033[?7h");
            showsProgress = true;
        }
    }

    synchronized void clearProgress() {
        if (showsProgress) {
            err.print(ERASE_LINE);
            showsProgress = false;
        }
    }

    /** Returns whether results may be coloured. Finding out is not free, so ask once. */
    boolean colour() {
        return !streams.noColor() && streams.outIsTerminal();
    }
}
