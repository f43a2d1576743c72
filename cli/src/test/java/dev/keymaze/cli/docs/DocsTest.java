package dev.keymaze.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.keymaze.cli.CommandServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs what the README and the pages under docs/ show. Each page finds a scratch folder with a copy of examples/, and a jar to compile against.
 *
 * <ul>
 *   <li>A {@code console} block: each {@code $} line runs in sh, and must print what follows it, both streams together;
 *       see {@link Expected} for output that varies. A command shown without output need only succeed.
 *   <li>The {@code java} blocks of a page run one after another, and must import what they use. A {@code text} block
 *       straight after one is its output.
 *   <li>Below {@code <!-- from: PATH -->}, a block is not run, but must be a part of that file.
 *   <li>Below {@code <!-- not run: REASON -->}, and in other languages such as {@code sh}, a block is left alone.
 * </ul>
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the pages show a POSIX shell")
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern LOCAL_LINK = Pattern.compile("\\]\\(([^:#)]*)(?:#([^)]*))?\\)");

    @TempDir
    static Path scratch;

    @TempDir
    static Path mailbox;

    private static Process server;

    private record Finished(int status, String output) {}

    /** The jar is not built until the tests have passed, so ./keymaze asks a server that runs the classes. */
    @BeforeAll
    static void startServer() throws Exception {
        assertThat(run(List.of("mkfifo", mailbox.resolve("requests").toString()))
                        .status())
                .isZero();
        server = command(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dkeymaze.warmUpMillis=0",
                        "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                        "-Dslf4j.internal.verbosity=WARN",
                        CommandServer.class.getName()))
                .redirectOutput(mailbox.resolve("server.log").toFile())
                .start();
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsPrintWhatIsShown(Path page) throws Exception {
        layOutProject();
        int status = 0;
        for (Block block : blocks(page, "console")) {
            assertThat(block.text()).startsWith("$ ");
            for (String step : block.text().substring(2).split("(?m)^\\$ ", -1)) {
                // A backslash carries a command on to the next line.
                String[] parts = step.split("(?<!\\\\)\n", 2);
                Finished run = run(List.of("sh", "-c", "(exit " + status + "); " + parts[0]));
                status = run.status();
                assertThat(parts[1].isBlank() ? status == 0 : Expected.matches(parts[1].stripTrailing(), run.output()))
                        .withFailMessage(
                                "%s shows%n$ %sbut it ended with status %d and printed%n%s",
                                page, step, status, run.output())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void snippetsRun(Path page) throws Exception {
        List<Block> blocks = blocks(page, "java");
        if (blocks.isEmpty()) {
            return;
        }
        layOutProject();
        List<String> command = new ArrayList<>(List.of("sh", "keymaze", CommandServer.SNIPPETS));
        blocks.forEach(block -> command.add(block.text()));

        Finished run = run(command);

        assertThat(run.status()).as("%s: %s", page, run.output()).isZero();
        String[] outputs = run.output().split(Snippets.END, -1);
        for (int i = 0; i < blocks.size(); i++) {
            String shown = blocks.get(i).output();
            assertThat(shown.isEmpty() || Expected.matches(shown, outputs[i]))
                    .withFailMessage("%s shows%n%sbut it printed%n%s", page, shown, outputs[i])
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void quotationsAreTheSource(Path page) throws IOException {
        for (Block block : Block.in(Files.readString(page))) {
            if (block.isQuotation()) {
                assertThat(unindented(Files.readString(ROOT.resolve(block.quotedFile()))))
                        .as("%s, as %s quotes it", block.quotedFile(), page)
                        .contains(unindented(block.text()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link :
                LOCAL_LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as("%s in %s", link.group(), page).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .as("%s in %s", link.group(), page)
                        .filteredOn(line -> line.startsWith("#"))
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\w -]", "")
                                .strip()
                                .replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeHasBlocksToRun() throws IOException {
        assertThat(blocks(ROOT.resolve("README.md"), "console")).isNotEmpty();
        assertThat(blocks(ROOT.resolve("README.md"), "java")).isNotEmpty();
    }

    @Test
    void onlyDotsMatchOtherOutput() {
        assertThat(Expected.matches("cost ...\n...\nend", "cost 24\na\nb\nend\n"))
                .isTrue();
        assertThat(Expected.matches("cost ...", "cost 24\nmore\n")).isFalse();
        assertThat(Expected.matches("2.", "24\n")).isFalse();
    }

    private static List<Block> blocks(Path page, String language) throws IOException {
        return Block.in(Files.readString(page)).stream()
                .filter(block -> block.runsAs(language))
                .toList();
    }

    private static String unindented(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static void layOutProject() throws IOException {
        MoreFiles.deleteDirectoryContents(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        try (Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
            for (Path file : examples.filter(file -> !file.toString().contains("/target"))
                    .toList()) {
                Files.copy(file, scratch.resolve(ROOT.relativize(file).toString()));
            }
        }
        Path client = Files.writeString(scratch.resolve("keymaze"), CommandServer.CLIENT);
        assertThat(client.toFile().setExecutable(true)).isTrue();

        // The real jar is not built yet. This one only names the classes.
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes()
                .putValue(
                        "Class-Path",
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectories(scratch.resolve("cli/target")).resolve("keymaze.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    private static ProcessBuilder command(List<String> words) {
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(scratch.toFile()).redirectErrorStream(true);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("MAILBOX", mailbox.toString());
        builder.environment().merge("PATH", System.getProperty("java.home") + "/bin", (path, jdk) -> jdk + ":" + path);
        return builder;
    }

    private static Finished run(List<String> command) throws IOException, InterruptedException {
        Path log = mailbox.resolve("output");
        Process process = command(command).redirectOutput(log.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new Finished(process.exitValue(), Files.readString(log));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
