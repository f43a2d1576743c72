package dev.keymaze.cli;

/** Chooses the logging back end. SLF4J reads these properties once, when the first logger is made. */
final class Logging {
    private Logging() {}

    /** Logback takes longer to start than a small map takes to solve, so it starts only when it has work. */
    static void configure(boolean verbose) {
        if (verbose) {
            System.setProperty("logback.configurationFile", "dev/keymaze/cli/logback.xml");
        } else {
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
    }
}
