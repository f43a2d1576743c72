package dev.keymaze.cli;

import com.google.common.base.Throwables;

/** The {@code keymaze} command. */
public final class Main {
    /** What a shell reports for any program whose reader has gone: 128 + SIGPIPE. */
    private static final int CLOSED_PIPE = 141;

    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        // picocli would load these packages to offer converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Streams streams = new Streams.OfProcess();
        // Whatever a plugin prints is no result.
        System.setOut(System.err);
        System.exit(run(streams, args));
    }

    /** Runs one command and returns its exit status. */
    static int run(Streams streams, String... args) {
        Console console = new Console(streams);
        try {
            ExitStatus status = execute(console, args);
            console.flush();
            return status.code();
        } catch (Console.OutputFailed e) {
            if (streams.outIsPipe()) {
                return CLOSED_PIPE;
            }
            console.tellWithoutFlush("cannot write to standard output: " + e.getMessage());
            return ExitStatus.INVALID.code();
        }
    }

    private static ExitStatus execute(Console console, String[] args) {
        Invocation invocation = new Invocation(args);
        try {
            return invocation.run(console);
        } catch (Exception | Error e) {
            Throwables.throwIfInstanceOf(e, Console.OutputFailed.class);
            Failure failure = Failure.of(e);
            console.tell(failure.describe(invocation.verbose()));
            return failure.status();
        }
    }
}
