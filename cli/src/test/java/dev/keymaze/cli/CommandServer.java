package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import dev.keymaze.cli.docs.Snippets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs the manual's examples for a shell, all in one JVM, since starting one for each would take most of a test run.
 *
 * <p>The {@link #CLIENT} script puts its arguments and its input in a folder, and names the folder on a pipe. The reply
 * is a script that prints what the command wrote, in order, and exits with its status.
 */
public final class CommandServer {
    /** A command line that begins with this is a list of {@link Snippets}. */
    public static final String SNIPPETS = "--snippets";

    /** Stands in for {@code ./keymaze}. {@code MAILBOX} is the server's folder, with a pipe named {@code requests}. */
    public static final String CLIENT = """
            #!/bin/sh
            set -e
            job=$(mktemp -d "$MAILBOX/job.XXXXXX")
            for argument; do printf '%s\\0' "$argument"; done >"$job/arguments"
            cat >"$job/input"
            mkfifo "$job/reply"
            echo "${job##*/}" >"$MAILBOX/requests"
            eval "$(cat "$job/reply")"
            """;

    private CommandServer() {}

    public static void main(String[] args) throws IOException {
        Path mailbox = Path.of(System.getenv("MAILBOX"));
        // Opened for writing too, the pipe never ends.
        try (RandomAccessFile requests =
                new RandomAccessFile(mailbox.resolve("requests").toFile(), "rw")) {
            while (true) {
                serve(mailbox.resolve(requests.readLine()));
            }
        }
    }

    private static void serve(Path job) throws IOException {
        List<String> words = Splitter.on('\0').splitToList(Files.readString(job.resolve("arguments")));
        String[] args = words.subList(0, words.size() - 1).toArray(String[]::new);
        StringBuilder reply = new StringBuilder();
        OutputStream out = printing(reply, Streams.OUT);
        OutputStream err = printing(reply, Streams.ERR);
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        int status = 0;
        try (InputStream in = Files.newInputStream(job.resolve("input"))) {
            if (words.get(0).equals(SNIPPETS)) {
                Snippets.run(words.subList(1, args.length));
            } else {
                status = Main.run(new Streams(in, out, err, stream -> false, () -> false, false), args);
            }
        } catch (RuntimeException | Error e) {
            System.err.print(Throwables.getStackTraceAsString(e));
            status = 1;
        }
        Files.writeString(job.resolve("reply"), reply + "exit " + status + "\n");
    }

    /** Returns a stream that adds to the reply a command to print each piece, with every byte in octal. */
    private static OutputStream printing(StringBuilder reply, int descriptor) {
        return new OutputStream() {
            @Override
            public void write(int unit) {
                write(new byte[] {(byte) unit}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                reply.append(IntStream.range(offset, offset + length)
                        .mapToObj(at -> "\\" + Integer.toOctalString(bytes[at] & 0xFF))
                        .collect(Collectors.joining("", "printf '", "' >&" + descriptor + "\n")));
            }
        };
    }
}
