package dev.keymaze.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;

/**
 * The standard streams and what lies behind them. Tests supply their own.
 *
 * @param isTerminal whether a person is watching {@link #OUT} or {@link #ERR}, where escape codes are understood
 * @param outIsPipe whether standard output leads to another program, which may stop reading when it has had enough
 * @param noColor whether the user has asked all programs for no colour
 */
record Streams(
        InputStream in,
        OutputStream out,
        OutputStream err,
        IntPredicate isTerminal,
        BooleanSupplier outIsPipe,
        boolean noColor) {
    static final int OUT = 1;
    static final int ERR = 2;

    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    static Streams ofProcess() {
        // System.out would hide a failed write.
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        boolean noColor = !Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        return new Streams(System.in, out, System.err, Streams::leadsToTerminal, () -> cannotSeek(out), noColor);
    }

    /** The text of an I/O error depends on the locale, but in every locale a pipe cannot seek. */
    private static boolean cannotSeek(FileOutputStream out) {
        try {
            out.getChannel().position();
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    /**
     * Takes any character device but the null device for a terminal. {@code System.console()} will not do: it knows
     * nothing of standard error, says no whenever standard input is a pipe, and on some JDKs always says yes.
     */
    private static boolean leadsToTerminal(int descriptor) {
        Path stream = Path.of("/dev/fd", Integer.toString(descriptor));
        try {
            return !"dumb".equals(System.getenv("TERM"))
                    && ((int) Files.getAttribute(stream, "unix:mode") & FILE_TYPE_BITS) == CHARACTER_DEVICE
                    && !Files.isSameFile(stream, Path.of("/dev/null"));
        } catch (IOException | UnsupportedOperationException e) {
            // Windows has no such files, and plain text is right everywhere.
            return false;
        }
    }
}
