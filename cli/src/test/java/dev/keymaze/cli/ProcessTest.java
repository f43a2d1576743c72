package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows. It runs the archive's launcher, on a jar that points at this test's classes. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a POSIX script")
@Timeout(180)
class ProcessTest {
    private static final List<String> JVM_VARIABLES =
            List.of("KEYMAZE_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    @TempDir
    static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void install() throws IOException {
        for (String script : List.of("bin/keymaze", "lib/launch.sh")) {
            Files.createDirectories(home.resolve(script).getParent());
            Files.copy(Path.of("src/dist", script), home.resolve(script));
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Splitter.on(File.pathSeparator)
                        .splitToStream(System.getProperty("java.class.path"))
                        .filter(entry -> !entry.endsWith("test-classes"))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(home.resolve("lib/keymaze.jar")), manifest).close();
    }

    private ProcessBuilder command(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(words).map(Object::toString).toArray(String[]::new))
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeAll(JVM_VARIABLES);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    private ProcessBuilder keymaze(String... args) {
        ProcessBuilder builder = command("/bin/sh", home.resolve("bin/keymaze"));
        builder.command().addAll(List.of(args));
        return builder;
    }

    private Run finish(Process process) throws IOException, InterruptedException {
        try {
            return new Run(
                    process.waitFor(),
                    Files.readString(folder.resolve("out")),
                    Files.readString(folder.resolve("err")));
        } finally {
            process.destroyForcibly();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"KEYMAZE_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
    void aJvmThatDoesNotStartIsAFaultAndNoFinding(String variable) throws Exception {
        ProcessBuilder builder = keymaze("solve", SAMPLE);
        builder.environment().put(variable, "-Xmx8gb");
        Run run = finish(builder.start());

        assertThat(run.status()).isEqualTo(70);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("-Xmx8gb", "did not start");
    }

    /** The launcher makes no archive unless each of its sample maps is solved. */
    @Test
    void theFirstRunLeavesAClassDataArchiveAndNoSamples() throws Exception {
        assertThat(finish(keymaze("solve", SAMPLE).start())).isEqualTo(Run.printing(0, "24"));

        assertThat(home.resolve("lib")).isDirectoryContaining("glob:**.jsa").isDirectoryNotContaining("glob:**.map-*");
    }

    @Test
    void tryingTheJvmFirstLeavesStandardInputAndAFindingAlone() throws Exception {
        Path map = Files.writeString(folder.resolve("walled.txt"), "@#$");
        ProcessBuilder builder = keymaze("check").redirectInput(map.toFile());
        builder.environment().put("KEYMAZE_JAVA_OPTS", "-Xmx64m");

        assertThat(finish(builder.start()))
                .isEqualTo(Run.keymaze("check", map))
                .extracting(Run::status)
                .isEqualTo(1);
    }

    /** The JVM treats this signal as it does Ctrl-C's, which a build that runs in the background would ignore. */
    @Test
    void aSignalEndsTheSearchAsALimitDoes() throws Exception {
        Path map = folder.resolve("hard.txt");
        Run.keymaze("generate", "gauntlet", "--size", 100, "--keys", 60, "-o", map);
        Process process = keymaze("solve", map.toString(), "--solver", "dijkstra", "--json", "--verbose")
                .start();
        while (process.isAlive() && !Files.readString(folder.resolve("err")).contains("Read ")) {
            Thread.sleep(10);
        }
        process.toHandle().destroy();
        Run run = finish(process);

        assertThat(run.status()).isEqualTo(143);
        assertThat(run.out()).contains("\"status\":\"limit\",\"lowerBound\":", "the search was interrupted");
    }

    @Test
    void standardOutputIsOnePlaceByAnyName() throws Exception {
        assertThat(finish(keymaze("convert", SAMPLE, "--as", "json", "-o", "/dev/stdout")
                        .start()))
                .isEqualTo(Run.keymaze("convert", SAMPLE, "--as", "json"));
    }

    @Test
    void noOtherProgramIsAskedAboutTheTerminal() throws Exception {
        Path yes = Files.writeString(folder.resolve("test"), "#!/bin/sh\nexit 0\n");
        assertThat(yes.toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder = keymaze("solve", SAMPLE, "--show");
        builder.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
        builder.environment().keySet().removeAll(List.of("TERM", "NO_COLOR"));

        assertThat(finish(builder.start())).isEqualTo(Run.keymaze("solve", SAMPLE, "--show"));
    }

    @Test
    void theJarOnAProgramsClassPathLogsNothing() throws Exception {
        Path program = Files.writeString(folder.resolve("Demo.java"), """
                public class Demo {
                    public static void main(String[] args) {
                        dev.keymaze.core.Solvers.named("auto").solve(dev.keymaze.io.MapFiles.parse("@.$"));
                        System.out.println("done");
                    }
                }
                """);
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");

        assertThat(finish(command(java, "-cp", home.resolve("lib/keymaze.jar"), program)
                        .start()))
                .isEqualTo(Run.printing(0, "done"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "[\"%s\"]"})
    void oneLineThatIsOverTheLimitIsRefusedInASmallHeap(String layout) throws Exception {
        Path map = Files.writeString(folder.resolve("line.txt"), layout.replace("%s", ".,".repeat(35 << 20)));
        ProcessBuilder builder = command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-jar",
                home.resolve("lib/keymaze.jar"),
                "solve",
                map);

        Run run = finish(builder.start());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("over the limit of 16,777,216 cells");
    }
}
