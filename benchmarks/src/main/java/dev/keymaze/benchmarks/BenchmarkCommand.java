package dev.keymaze.benchmarks;

import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The benchmark command. */
@Command(
        name = "benchmarks/run",
        showDefaultValues = true,
        description = {
            "Times solvers and peer libraries from a map's text to its route: warm, on one thread, each in a new JVM.",
            "Ratios say how far ahead the first contender is. One that cannot finish a map is timed on its first"
                    + " states, for a rate. The status is 1 if two disagree on a cost."
        })
public final class BenchmarkCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "MAP", description = "Map files, .scen files, or folders of them.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--contenders",
            split = ",",
            paramLabel = "NAME",
            description = "Any solvers, and cpp-bfs, gdx-astar, jgrapht-astar and jgrapht-bfs.")
    private List<String> contenders = List.of("auto", "astar", "gdx-astar", "jgrapht-astar");

    @Option(names = "--seconds", description = "How long to warm up for, and then to measure for, each time.")
    private double seconds = 2;

    @Option(names = "--patience", description = "The seconds after which a contender counts as unfinished.")
    private double patience = 10;

    @Option(names = "--baseline", hidden = true, description = "Where the run script built cpp-bfs.")
    private Path baselineProgram = Path.of("benchmarks", "target", CppBaseline.NAME);

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    /** Runs the command. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new BenchmarkCommand());
    }

    @Override
    public Integer call() throws InterruptedException {
        List<Path> maps = checkedMaps();
        PrintWriter out = spec.commandLine().getOut();
        out.println("Java " + Runtime.version() + " on " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " processors, "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB of heap");
        int mapWidth =
                maps.stream().mapToInt(map -> map.toString().length()).max().orElseThrow();
        Table table = new Table(out, mapWidth);
        Stopwatch stopwatch = new Stopwatch(duration(seconds), duration(patience));
        CppBaseline baseline = new CppBaseline(baselineProgram, duration(seconds), duration(patience));
        for (Path map : maps) {
            List<Measurement> results = new ArrayList<>();
            for (String contender : contenders) {
                results.add(contender.equals(CppBaseline.NAME) ? baseline.time(map) : stopwatch.time(map, contender));
            }
            table.add(results);
        }
        table.printMeans();
        table.disagreements().forEach(map -> spec.commandLine().getErr().println("The costs differ on " + map));
        return table.disagreements().isEmpty() ? 0 : 1;
    }

    /** Finds a misspelt contender or a bad map now, and not after minutes of timing. */
    private List<Path> checkedMaps() {
        List<Path> maps = new ArrayList<>();
        try {
            contenders.stream().filter(name -> !name.equals(CppBaseline.NAME)).forEach(Contenders::named);
            for (Path path : paths) {
                maps.addAll(Files.isDirectory(path) ? MapFiles.list(path) : List.of(path));
            }
            for (Path map : maps) {
                if (EndsToRoute.takes(map)) {
                    EndsToRoute.rowsOf(map).forEach(MapEntry::maze);
                } else {
                    MapFiles.read(map);
                }
            }
        } catch (IllegalArgumentException | MapFileException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        if (maps.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "there is no map in " + paths);
        }
        return maps;
    }

    private static Duration duration(double seconds) {
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
