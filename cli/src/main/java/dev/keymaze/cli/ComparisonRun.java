package dev.keymaze.cli;

import com.google.common.collect.Sets;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.FaultShrinker;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.ShrunkMap;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.TestCase;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Feeds a comparison one map at a time, as anything alongside would spoil its times, and tells of what goes wrong. */
final class ComparisonRun {
    private static final int BAR_WIDTH = 24;
    private static final String NOT_SHRUNK =
            " is copied whole, as keymaze could write no map like it that shows the fault; ";

    /** A map on which a solver or a program is wrong, or fails. */
    private record Fault(MapInput input, TestCase map, MapResult results, Result result) {}

    private final Context context;
    private final Setup setup;
    private final Comparison comparison;
    private ExitStatus status = ExitStatus.OK;

    /** By name, in the order that they came. */
    private final Map<String, Fault> firstFaults = new LinkedHashMap<>();

    /** The programs that ran out of time. A smaller map seldom shows that, and each try would take the whole limit. */
    private final Set<String> slow = new LinkedHashSet<>();

    ComparisonRun(Context context, Setup setup, Comparison comparison) {
        this.context = context;
        this.setup = setup;
        this.comparison = comparison;
    }

    ExitStatus over(List<MapInput> inputs) throws IOException, InterruptedException {
        for (int file = 0; file < inputs.size(); file++) {
            MapInput input = inputs.get(file);
            List<MapEntry> entries = read(input.name(), input::entries).orElse(List.of());
            for (int i = 0; i < entries.size(); i++) {
                MapEntry entry = entries.get(i);
                String name = entry.isListed() ? entry.name() : input.name();
                showProgress((file + (double) i / entries.size()) / inputs.size(), name);
                Optional<TestCase> map = read(name, () -> testCase(name, input, entry));
                if (map.isPresent()) {
                    judge(input, map.get(), comparison.add(map.get()));
                }
            }
        }
        comparison.end();
        return status;
    }

    private <T> Optional<T> read(String name, Supplier<T> reader) throws IOException {
        try {
            return Optional.of(reader.get());
        } catch (RuntimeException | Error e) {
            Failure failure = Failure.of(e);
            comparison.addInvalid(name, failure.reason());
            complain(failure.status(), failure.on(name).describe(context.verbose()));
            return Optional.empty();
        }
    }

    private TestCase testCase(String name, MapInput input, MapEntry entry) {
        Optional<MapSource> file = Optional.empty();
        if (!setup.programs().isEmpty() && !entry.isListed() && input.isAsWritten()) {
            // One maze of several has its number after the file's name.
            file = Optional.of(input.source().get()).filter(text -> text.name().equals(entry.name()));
        }
        String hint = file.flatMap(MapSource::file).map(HintFiles::read).orElse("");
        return new TestCase(name, entry.maze(), file, entry.publishedCost(), hint);
    }

    private void judge(MapInput input, TestCase map, MapResult results) {
        for (Result result : results.results()) {
            if (result.status() == Status.FAILED && !setup.isProgram(result.solver())) {
                complain(ExitStatus.FAULT, map.name() + ": " + result.reason());
            } else if (result.isFailure()) {
                complain(ExitStatus.FINDING, map.name() + ": " + describe(result));
            }
            if (result.status().isFault()) {
                firstFaults.putIfAbsent(result.solver(), new Fault(input, map, results, result));
            } else if (result.isFailure()) {
                slow.add(result.solver());
            }
        }
    }

    /**
     * Makes small the first map on which each solver or program was wrong or failed. The file gets the first of those.
     * If there are several, each also gets a file with its author's name.
     */
    ExitStatus shrinkFaults(String file, Overwriting overwriting, List<MapInput> inputs)
            throws IOException, InterruptedException {
        for (String program : Sets.difference(slow, firstFaults.keySet())) {
            context.console().tell(program + " only ran out of time, so it has no map to shrink");
        }
        if (firstFaults.isEmpty() && slow.isEmpty()) {
            context.console().tell("nothing is wrong or failed, so there is no map to shrink");
        }
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Fault fault : firstFaults.values()) {
            ShrunkMap shrunk = shrink(fault);
            Set<String> targets = new LinkedHashSet<>(taken.isEmpty() ? List.of(file) : List.of());
            String own = firstFaults.size() > 1 ? named(file, fault.result.solver(), taken) : file;
            targets.add(own);
            MapFormat format = context.formats().formatOf(MapSource.of(file, shrunk.text()), ReadOptions.NONE);
            try {
                for (String target : targets) {
                    overwriting.check(target, FileKind.map(context.formats(), format.name()), inputs);
                    context.write(target, shrunk.text());
                }
            } catch (Failure refusal) { // The others still get their maps.
                complain(refusal.status(), refusal.reason());
                continue;
            }
            String size = shrunk.maze().rows() + " x " + shrunk.maze().columns();
            String how = shrunk.isShrunk() ? " is shrunk to " + size + ", where " : NOT_SHRUNK;
            String where = own.equals(file) ? "" : own + ": ";
            context.console().tell(where + Context.describe(fault.map.name()) + how + describe(shrunk.result()));
        }
        return status;
    }

    private ShrunkMap shrink(Fault fault) throws IOException, InterruptedException {
        context.console().progress("shrinking " + fault.map.name() + " for " + fault.result.solver());
        ReadOptions options = fault.input.reading().options();
        MapFormat read = context.formats().formatOf(fault.input.source().get(), options);
        // What is written would not be in a legend's symbols.
        Optional<String> format = options.legend() == null ? Optional.of(read.name()) : Optional.empty();
        return FaultShrinker.shrink(setup, fault.map, fault.results, fault.result, context.formats(), format);
    }

    /** Turns {@code small.txt} into {@code small-NAME.txt}, with a name that is safe in a path and is not yet taken. */
    private static String named(String file, String name, Set<String> taken) {
        String safe = name.replaceAll("[^\\p{L}\\p{N}-]", "_");
        while (!taken.add(safe)) {
            safe += "_";
        }
        return file.equals(Context.STANDARD_STREAM) ? file : file.replaceFirst("(\\.[^./\\\\]*)?$", "-" + safe + "$0");
    }

    private static String describe(Result fault) {
        String verdict = switch (fault.status()) {
            case WRONG -> " is wrong: ";
            case LIMIT -> " gave no answer: ";
            default -> " failed: ";
        };
        return fault.solver() + verdict + fault.reason();
    }

    private void complain(ExitStatus met, String message) {
        status = status.and(met);
        context.console().tell(message);
    }

    private void showProgress(double done, String name) {
        int filled = (int) (done * BAR_WIDTH);
        String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
        context.console().progress("[" + bar + "] " + (int) (100 * done) + "% " + name);
    }
}
