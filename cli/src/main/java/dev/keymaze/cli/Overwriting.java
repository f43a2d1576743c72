package dev.keymaze.cli;

import dev.keymaze.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The one rule for files that are written, and {@code --force}. An input is never replaced. Any other file is replaced
 * only if it is empty or of the kind being written, unless the user insists.
 */
final class Overwriting extends Options {
    private final Supplier<Boolean> force = flag("--force");

    /** Refuses an output that the rule protects. Call it before the work, so that a refusal costs nothing. */
    void check(String output, FileKind kind, List<MapInput> inputs) throws IOException {
        Path file = Path.of(output);
        // Finding what a map refers to means parsing it, which only a file with something to lose is worth.
        if (output.equals(Context.STANDARD_STREAM) || !Files.isRegularFile(file)) {
            return;
        }
        for (MapInput input : inputs) {
            boolean isInput = OutputFile.isOneOf(file, input.files());
            Failure.refuseIf(isInput, output + ": this file is an input, so it is not replaced");
        }
        if (!force.get() && OutputFile.replaces(file) && !FileKind.EMPTY.matches(file)) {
            String refusal =
                    output + ": this file is not " + kind.description() + ", so it takes --force to replace it";
            Failure.refuseIf(!kind.matches(file), refusal);
        }
    }
}
