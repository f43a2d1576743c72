package dev.keymaze.cli;

import dev.keymaze.lab.compare.FaultShrinker;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.ShrunkMap;
import dev.keymaze.lab.compare.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code compare --shrink}. */
final class ShrinkOption {
    private final Supplier<Optional<String>> target;

    ShrinkOption(Options options) {
        target = options.optional(
                "--shrink FILE", ReportOptions::target, "Write the first map on which something is wrong, made small.");
    }

    Optional<String> target() {
        return target.get();
    }

    /** It may replace its last result, but not a map beside those named, which is what a wildcard would hand it. */
    void protect(Context context, List<String> maps) {
        target().filter(path ->
                        maps.stream().anyMatch(map -> !Files.isDirectory(Path.of(map)) && areSiblings(map, path)))
                .ifPresent(path -> context.formats().checkNotAMap(Path.of(path)));
    }

    private static boolean areSiblings(String one, String other) {
        return Objects.equals(Path.of(one).getParent(), Path.of(other).getParent());
    }

    void write(Context context, Setup setup, Optional<ComparisonRun.Fault> fault)
            throws IOException, InterruptedException {
        if (target().isEmpty()) {
            return;
        }
        String path = target().get();
        if (fault.isEmpty()) {
            context.console().tell("nothing is wrong, so there is no map to shrink");
            return;
        }
        TestCase map = fault.get().map();
        context.console().progress("shrinking " + map.name());
        ShrunkMap shrunk = FaultShrinker.shrink(
                setup,
                map,
                fault.get().results(),
                context.formats(),
                formatOf(fault.get().input()));
        context.write(path, shrunk.text());
        String how = shrunk.isShrunk()
                ? " is shrunk to " + shrunk.maze().rows() + " x "
                        + shrunk.maze().columns() + ", where "
                : " is copied whole, as the fault did not show on a map that keymaze wrote; ";
        context.console().tell(Context.describe(map.name()) + how + ComparisonRun.describe(shrunk.result()));
    }

    /** What is written would not be in a legend's symbols. */
    private static Optional<String> formatOf(MapInput input) {
        return input.options().legend() == null
                ? Optional.of(input.formats()
                        .formatOf(input.source().get(), input.options())
                        .name())
                : Optional.empty();
    }
}
