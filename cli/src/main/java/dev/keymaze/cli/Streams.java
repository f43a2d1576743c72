package dev.keymaze.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The standard streams and what lies behind them. Tests supply their own. */
interface Streams {
    InputStream in();

    OutputStream out();

    OutputStream err();

    /** Returns whether a person is watching standard output, on a terminal that understands escape codes. */
    boolean outIsTerminal();

    /** Returns the same for standard error. */
    boolean errIsTerminal();

    /** Returns whether standard output leads to another program, which may stop reading when it has had enough. */
    boolean outIsPipe();

    /** Returns whether the user has asked all programs for no colour. */
    boolean noColor();

    /** The streams of this process. */
    final class OfProcess implements Streams {
        // System.out would hide a failed write.
        private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

        @Override
        public InputStream in() {
            return System.in;
        }

        @Override
        public OutputStream out() {
            return out;
        }

        @Override
        public OutputStream err() {
            return System.err;
        }

        @Override
        public boolean outIsTerminal() {
            return isTerminal("1");
        }

        @Override
        public boolean errIsTerminal() {
            return isTerminal("2");
        }

        /** The text of an I/O error depends on the locale, but in every locale a pipe cannot seek. */
        @Override
        public boolean outIsPipe() {
            try {
                out.getChannel().position();
                return false;
            } catch (IOException e) {
                return true;
            }
        }

        @Override
        public boolean noColor() {
            return !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        }

        /**
         * Asks POSIX {@code test}. {@code System.console()} will not do: it knows nothing of standard error, says no
         * whenever standard input is a pipe, and on some JDKs always says yes.
         */
        private static boolean isTerminal(String descriptor) {
            try {
                return !"dumb".equals(System.getenv("TERM"))
                        && new ProcessBuilder("test", "-t", descriptor)
                                        .inheritIO()
                                        .start()
                                        .waitFor()
                                == 0;
            } catch (IOException e) {
                // Windows has no such program, and plain text is right everywhere.
                return false;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
    }
}
