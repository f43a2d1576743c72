package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the commands with real jars, compiled here so that their classes are on no class path. */
class PluginsTest {
    private static final String SOLVER = """
            import dev.keymaze.core.*;
            public class %s implements Solver {
                public String name() { return "%s"; }
                public Outcome search(Search search) { %s }
                %s
            }
            """;
    private static final String GIVES_UP = "return search.noRoute();";
    private static final Map<String, String> SOURCES = Map.of(
            "Lazy", SOLVER.formatted("Lazy", "lazy", GIVES_UP, ""),
            "Impostor", SOLVER.formatted("Impostor", "bfs", GIVES_UP, ""),
            "Thrower", SOLVER.formatted("Thrower", "test", "throw new Error(\"oops\");", ""),
            "Shy", SOLVER.formatted("Shy", "test", GIVES_UP, "private Shy() {}"),
            "Stillborn", SOLVER.formatted("Stillborn", "test", GIVES_UP, "static int x = 1 / \"\".length();"),
            "Needy", SOLVER.formatted("Needy", "test", "return new Lazy().search(search);", ""),
            "Deaf",
                    SOLVER.formatted(
                            "Deaf", "test", "try { Thread.sleep(600_000); } catch (Exception e) {} return null;", ""),
            "Slow",
                    SOLVER.formatted(
                            "Slow",
                            "test",
                            "search.raiseLowerBound(1); search.offer(Route.of(java.util.List.of(new Position(1, 1),"
                                    + " new Position(1, 2), new Position(1, 3))));"
                                    + " while (true) { search.expand(search.space().start()); }",
                            ""),
            "Hungry",
                    SOLVER.formatted(
                            "Hungry",
                            "test",
                            "search.charge(Runtime.getRuntime().maxMemory() / 10 * 6);" + GIVES_UP,
                            ""),
            "Stranger", "public class Stranger {}");

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() throws IOException {
        List<String> args = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path"), "-proc:none"));
        for (Map.Entry<String, String> source : SOURCES.entrySet()) {
            args.add(Files.writeString(classes.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        assertThat(javac.run(System.out, System.err, args.toArray(String[]::new)))
                .isZero();
    }

    private Path jar(String solver) throws IOException {
        return jar(solver + ".jar", solver, solver, bytes(solver));
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(classes.resolve(name + ".class"));
    }

    private Path jar(String file, String listed, String held, byte[] bytes) throws IOException {
        Path jar = folder.resolve(file);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/dev.keymaze.core.Solver"));
            out.write(("# a comment\r\n" + listed + "\r\n").getBytes(UTF_8));
            out.putNextEntry(new JarEntry(held + ".class"));
            out.write(bytes);
        }
        return jar.toRealPath();
    }

    private static void assertBlames(Path jar, String cause) {
        Run run = Run.keymaze("solve", SAMPLE, "--solver", "test", "--plugins", jar);

        assertThat(run.status()).isEqualTo(70);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(jar.getFileName().toString(), cause);
    }

    @Test
    void aPluginIsListedAndRunsOnlyWhenNamed() throws IOException {
        Path jar = jar("Lazy");

        assertThat(Run.keymaze("--plugins", folder, "list").out()).contains("\n  lazy\n");
        assertThat(Run.keymaze("solve", SAMPLE, "--plugins", jar, "--plugins", folder, "--solver", "lazy"))
                .isEqualTo(Run.printing(0, "-1"));
        assertThat(Run.keymaze("solve", SAMPLE, "--plugins", jar)).isEqualTo(Run.printing(0, "24"));
    }

    @ParameterizedTest
    @CsvSource({
        "Impostor, two solvers are named \"bfs\"",
        "Thrower, oops",
        "Shy, public no-arg constructor",
        "Stillborn, failed to load",
        "Needy, NoClassDefFoundError: Lazy",
        "Stranger, not a subtype"
    })
    void aFaultNamesTheJar(String solver, String cause) throws IOException {
        assertBlames(jar(solver), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "Lazy, lazy, 1, wrong, sindiga.txt: lazy is wrong",
        "Thrower, test, 70, failed, Thrower.jar",
        "Deaf, test, 0, hung, ''"
    })
    @Execution(ExecutionMode.CONCURRENT)
    void compareGivesAFaultySolverARowAndGoesOn(String type, String name, int status, String row, String message)
            throws IOException {
        Run run = Run.keymaze(
                "compare", SAMPLE, "--solvers", name + ",bfs", "--timeout", "500ms", "--plugins", jar(type));

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).containsPattern(name + " +" + row).containsPattern("bfs +solved +24");
        assertThat(run.err()).contains(message);
    }

    @Test
    void pluginsMayBeNamedOnBothSidesOfTheCommand() throws IOException {
        assertThat(Run.keymaze("--plugins", jar("Lazy"), "list", "--plugins", jar("Thrower"))
                        .out())
                .contains("\n  lazy\n", "\n  test\n");
    }

    @Test
    void aMissingClassNamesTheJar() throws IOException {
        assertBlames(jar("typo.jar", "Lasy", "Lazy", bytes("Lazy")), "Lasy");
    }

    @Test
    void aClassForANewerJavaNamesTheJar() throws IOException {
        byte[] bytes = bytes("Lazy");
        bytes[7] = Byte.MAX_VALUE;

        assertBlames(jar("future.jar", "Lazy", "Lazy", bytes), "more recent version");
    }

    @Test
    void aCorruptJarIsNamed() throws IOException {
        assertBlames(Files.writeString(folder.resolve("torn.jar"), "PK"), "cannot be read as a jar");
        assertBlames(Files.writeString(folder.resolve("notes.txt"), "hello"), "cannot be read as a jar");
    }

    @Test
    void twoVersionsOfOnePluginClash() throws IOException {
        jar("lazy-1.jar", "Lazy", "Lazy", bytes("Lazy"));
        jar("lazy-2.jar", "Lazy", "Lazy", bytes("Lazy"));

        Run run = Run.keymaze("list", "--plugins", folder);

        assertThat(run.status()).isEqualTo(70);
        assertThat(run.err()).contains("lazy-1.jar", "lazy-2.jar");
    }

    @Test
    void aJarThatListsNoPluginGetsAWarning() throws IOException {
        Run run = Run.keymaze("solve", SAMPLE, "--plugins", jar("unlisted.jar", "", "Lazy", bytes("Lazy")));

        assertThat(run.out()).isEqualTo("24\n");
        assertThat(run.err()).contains("no plugin was found", "unlisted.jar", "META-INF/services");
    }

    @Test
    void aFaultOnOneMapDoesNotStopTheRest() throws IOException {
        Run run = Run.withInput("@@", "solve", SAMPLE, "-", "--solver", "test", "--plugins", jar("Thrower"));

        assertThat(run.status()).isEqualTo(70);
        assertThat(run.out().lines()).containsExactly(SAMPLE + "\terror", "-\tinvalid");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aSolverThatIgnoresTheTimeLimitIsAbandoned() throws IOException {
        Run run = Run.keymaze("solve", SAMPLE, "--solver", "test", "--plugins", jar("Deaf"), "--timeout", "500ms");

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("the time limit was reached");
    }

    @Test
    void aMapThatOutgrowsItsShareOfTheHeapIsTriedAlone() throws IOException {
        assertThat(Run.keymaze("solve", SAMPLE, SAMPLE, "--solver", "test", "--plugins", jar("Hungry")))
                .isEqualTo(Run.printing(0, SAMPLE + "\tno-route", SAMPLE + "\tno-route"));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    @Execution(ExecutionMode.CONCURRENT)
    void aLongSearchShowsItsBoundsOnATerminalOnly(boolean terminal) throws IOException {
        FakeStreams streams = FakeStreams.withInput("@.$");
        streams.outIsTerminal = !terminal;
        streams.errIsTerminal = terminal;

        Run run = Run.on(streams, "solve", "--solver", "test", "--plugins", jar("Slow"), "--timeout", "1.5s", "--json");

        assertThat(run.out()).contains("\"lowerBound\":1,\"best\":{\"cost\":2,\"route\":[[1,1],[1,2],[1,3]]}");
        assertThat(run.err()).endsWith("the time limit was reached (lower bound 1, best route 2)\n");
        assertThat(run.err().contains(" s: lower bound 1, best route 2")).isEqualTo(terminal);
        assertThat(run.err().contains("\033")).isEqualTo(terminal);
    }

    @Test
    void atALimitTheBestRouteIsPrintedIfARouteWasAskedFor() throws IOException {
        Path jar = jar("Slow");
        Path map = Files.writeString(folder.resolve("map.txt"), "@.$");

        assertThat(Run.keymaze("solve", map, "--solver", "test", "--plugins", jar, "--max-states", 0, "--route"))
                .isEqualTo(new Run(
                        3,
                        "best 2\n(1,1) (1,2) (1,3)\n",
                        "keymaze: " + map + ": the limit on states was reached (lower bound 1, best route 2)\n"));
        assertThat(Run.keymaze("solve", map, map, "--solver", "test", "--plugins", jar, "--max-states", 0, "--show")
                        .out())
                .startsWith(map + "\tlimit\nbest 2\n@───$\n");
        assertThat(Run.keymaze("solve", map, "--solver", "test", "--plugins", jar, "--max-states", 0)
                        .out())
                .isEmpty();
    }
}
