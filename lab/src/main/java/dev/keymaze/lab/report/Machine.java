package dev.keymaze.lab.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** What the times were taken on. */
final class Machine {
    static final String JVM = System.getProperty("java.vm.name") + " " + Runtime.version() + ", "
            + Figures.bytes(Runtime.getRuntime().maxMemory()) + " heap";

    static final String HARDWARE = Runtime.getRuntime().availableProcessors() + " x "
            + processor().map(model -> model + " ").orElse("") + System.getProperty("os.arch") + ", "
            + System.getProperty("os.name");

    private Machine() {}

    /** Java does not name the processor, but Windows does in the environment and Linux mostly in a file. */
    private static Optional<String> processor() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"));
        }
    }
}
