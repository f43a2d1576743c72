package dev.keymaze.lab.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Strings;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "its programs are shell scripts")
class ProgramTest {
    private static final String CORRIDOR = "a.@A$\r\n";
    private static final Limits BRIEF = Limits.NONE.withTimeout(Duration.ofMillis(500));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo 6                              | SOLVED |
            printf ' 6.000\\r\\n\\n'            | SOLVED |
            echo debugging >&2; echo 6          | SOLVED |
            echo 7                              | WRONG  | no route costs under 7, but dijkstra found a route that costs 6
            echo 5                              | WRONG  | a route costs 5, but dijkstra proved that no route costs under 6
            echo 6.4                            | WRONG  | but dijkstra
            echo -1                             | WRONG  | there is no route, but dijkstra found a route that costs 6
            echo 99999999999999999999           | WRONG  | but dijkstra found a route that costs 6
            true                                | FAILED | it printed nothing
            echo -2                             | FAILED | it printed "-2", not a cost or -1
            echo 6; echo 6                      | FAILED | it printed "6 6", not
            printf '\\377\\376'                 | FAILED | not a cost
            echo 6; echo Oops >&2; exit 3       | FAILED | status 3 and said "Oops"
            kill -SEGV $$                       | FAILED | a segmentation fault
            yes                                 | FAILED | flooded
            yes >&2                             | FAILED | flooded
            """)
    void whateverItDoesIsARow(String script, Status status, @Nullable String reason) throws Exception {
        Result result = run(setup(script), testCase(CORRIDOR));

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.reason()).contains(Strings.nullToEmpty(reason));
    }

    @Test
    void aCostWhereThereIsNoRouteIsWrong() throws Exception {
        assertThat(run(setup("echo -1"), testCase("@#$")).status()).isEqualTo(Status.NO_ROUTE);
        assertThat(run(setup("echo 2"), testCase("@#$")).reason()).endsWith("proved that there is no route");
    }

    @ParameterizedTest
    @CsvSource({"2.414213562373095, SOLVED", "2.41421356, SOLVED", "2.41, SOLVED", "2.43, WRONG", "2, WRONG"})
    void anOctileCostIsAsGoodAsItsDigits(String printed, Status status) throws Exception {
        Maze maze = MapFiles.parse("@..\n..$").toBuilder()
                .moves(Neighbourhood.OCTILE)
                .build();
        TestCase map = TestCase.of("map", maze).withFile(MapSource.of("map", "unread"));

        assertThat(run(setup("echo " + printed), map).status()).isEqualTo(status);
    }

    @Test
    void anAnswerThatNoSolverProvedSaysSo() throws Exception {
        Result result = run(setup("echo 40").withLimits(Limits.NONE.withMaxStates(1)), testCase(CORRIDOR));

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.reason()).startsWith("unchecked");
    }

    @Test
    void itReadsTheMapAsTheFileHasIt() throws Exception {
        run(setup("cat > \"$0/copy\""), testCase(CORRIDOR));

        assertThat(folder.resolve("copy")).hasBinaryContent(CORRIDOR.getBytes(UTF_8));
        assertThat(run(setup("echo 6"), TestCase.of("map", Fixtures.CORRIDOR)).status())
                .isEqualTo(Status.UNSUPPORTED);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Timeout(30)
    void itsChildrenEndWithIt() throws Exception {
        String child = "sleep 600 & echo $! >> \"$0/pids\"";

        String script = "(" + child + "; wait) & " + child + "; wait";

        assertThat(run(setup(script).withLimits(BRIEF), testCase(CORRIDOR)).status())
                .isEqualTo(Status.LIMIT);
        List<String> pids = Files.readAllLines(folder.resolve("pids"));
        assertThat(pids).isNotEmpty();
        // A process dies a moment after its signal. One that nothing has reaped is still listed, but has no command.
        for (String pid : pids) {
            while (ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isPresent()) {
                Thread.sleep(10);
            }
        }
    }

    @Test
    void aCommandThatCannotBeRunEndsTheComparison() {
        Setup setup = Fixtures.setup(Fixtures.HONEST).withPrograms(List.of(Program.parse("typo=./no-such-file")));

        assertThatIOException()
                .isThrownBy(() -> run(setup, testCase(CORRIDOR)))
                .withMessageContaining("typo cannot be started");
    }

    @Test
    void aCommandIsSplitIntoWordsAndNothingMore() {
        assertThat(Program.parse("mine=  'my dir'/a.out --x=\"it's\" '' $HOME *;C:\\bin")
                        .command())
                .containsExactly("my dir/a.out", "--x=it's", "", "$HOME", "*;C:\\bin");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ./a.out    | NAME=COMMAND
            =./a.out   | needs a name
            mine=      | needs a command
            mine=a 'b  | not closed
            """)
    void aBadCommandIsRefused(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Program.parse(text))
                .withMessageContaining(message);
    }

    private Setup setup(String script) {
        Program program = new Program("script", List.of("sh", "-c", script, folder.toString()));
        return Fixtures.setup(Fixtures.HONEST).withPrograms(List.of(program)).withRepeats(1);
    }

    private static TestCase testCase(String text) {
        return TestCase.of("map", MapFiles.parse(text)).withFile(MapSource.of("map", text));
    }

    private static Result run(Setup setup, TestCase map) throws IOException, InterruptedException {
        try (Comparison comparison = Comparison.begin(setup, List.of())) {
            return comparison.add(map).results().get(1);
        }
    }
}
