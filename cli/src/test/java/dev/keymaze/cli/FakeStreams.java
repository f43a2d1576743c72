package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** Standard streams in memory. A test sets the fields to say what they pretend to be. */
final class FakeStreams implements Streams {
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

    @Override
    public InputStream in() {
        return in;
    }

    @Override
    public OutputStream out() {
        return sink;
    }

    @Override
    public OutputStream err() {
        return err;
    }

    @Override
    public boolean outIsTerminal() {
        return outIsTerminal;
    }

    @Override
    public boolean errIsTerminal() {
        return errIsTerminal;
    }

    @Override
    public boolean outIsPipe() {
        return outIsPipe;
    }

    @Override
    public boolean noColor() {
        return noColor;
    }
}
