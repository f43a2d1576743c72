package dev.keymaze.cli;

/** The {@code keymaze} command. */
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        // picocli would look for Groovy, and load these packages to offer converters that no option uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Streams streams = Streams.ofProcess();
        // Whatever a plugin prints is no result.
        System.setOut(System.err);
        System.exit(run(streams, args));
    }

    /** Runs one command and returns its exit status. */
    static int run(Streams streams, String... args) {
        Console console = new Console(streams);
        Invocation invocation = new Invocation(args);
        try {
            return invocation.run(console).code;
        } catch (Exception | Error e) {
            Failure failure = Failure.of(e);
            if (failure.status() != ExitStatus.CLOSED_PIPE) {
                console.tell(failure.describe(invocation.verbose()));
            }
            return failure.status().code;
        }
    }
}
