package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** Standard streams in memory. A test sets the fields to say what they pretend to be. */
final class FakeStreams {
    final ByteArrayOutputStream out = new ByteArrayOutputStream();
    final ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputStream sink = out;
    boolean outIsTerminal;
    boolean errIsTerminal;
    boolean outIsPipe;
    boolean noColor;

    private final InputStream in;

    private FakeStreams(String input) {
        in = new ByteArrayInputStream(input.getBytes(UTF_8));
    }

    static FakeStreams withInput(String input) {
        return new FakeStreams(input);
    }

    Streams streams() {
        return new Streams(
                in,
                sink,
                err,
                stream -> stream == Streams.OUT ? outIsTerminal : errIsTerminal,
                () -> outIsPipe,
                noColor);
    }
}
