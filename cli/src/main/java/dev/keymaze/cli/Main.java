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
        int status = run(streams, args);
        // A signal's exit is under way by then, and any other status could overtake its own.
        if (!isShuttingDown()) {
            System.exit(status);
        }
    }

    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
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
