package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.Collectors;

/** What came of running the command line in this process. */
record Run(int status, String out, String err) {
    static final String SAMPLE = "../examples/maps/sindiga.txt";

    static Run keymaze(Object... args) {
        return withInput("", args);
    }

    static Run withInput(String input, Object... args) {
        return on(FakeStreams.withInput(input), args);
    }

    static Run on(FakeStreams streams, Object... args) {
        int status = Main.run(
                streams.streams(), Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, streams.out.toString(UTF_8), streams.err.toString(UTF_8));
    }

    /** Returns the run that prints these lines and has nothing else to say. */
    static Run printing(int status, String... lines) {
        return new Run(status, Arrays.stream(lines).map(line -> line + "\n").collect(Collectors.joining()), "");
    }
}
