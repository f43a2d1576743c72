package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class MainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --verbose                    | name a command
            slove                        | the nearest is "solve"
            solve --jsno                 | the nearest is "--json"
            solve --solver asatr         | the nearest is "astar"
            solve --solver astar:wieght=2 | the nearest is "weight"
            solve --goal allkeys         | the nearest is "all-keys"
            solve --input-format jsn     | the nearest is "json"
            solve --timeout 5            | such as 500ms
            solve --timeout 0s           | more than zero
            solve --max-states -1        | whole number
            solve --from 3               | a row and a column
            solve --solver               | --solver
            solve --json --show          | --show cannot be used with --json
            solve --moves octal          | the nearest is "octile"
            solve --walkers 0            | whole number
            solve --holding coin=many    | "many" is not a whole number
            solve --holding gold         | "gold"
            solve --after -              | only once
            solve --after no-such.txt    | no-such.txt: cannot be read
            solve - -                    | only once
            solve no-such-map.txt        | no-such-map.txt: cannot be read
            solve --legend no-such.json  | no-such.json: cannot be read
            convert                      | --as
            convert --as jsn             | the nearest is "json"
            convert a b --as json        | one argument too many: "b"
            verify map.txt               | ROUTE
            verify - -                   | cannot both
            list --plugins no-such.jar   | no-such.jar: no such file
            """)
    void badUsageGetsStatus2AndItsCause(String line, String cause) {
        Run run = Run.withInput("@$", (Object[]) line.split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("keymaze: ").contains(cause).doesNotContain("Exception");
    }

    @ParameterizedTest
    @FieldSource("dev.keymaze.cli.Invocation#COMMANDS")
    void everyCommandHasHelpWithExamples(String command) {
        Run run = Run.keymaze(command, "--help");

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Usage: keymaze " + command).contains("Examples:", "--plugins");
        assertThat(Run.keymaze("--help").out()).contains("\n  " + command + " ");
        // Wrapped or not, an option's explanation is what follows it, up to the next option or section.
        assertThat(run.out())
                .as("an option with no explanation")
                .doesNotContainPattern("(?m)^ +(-\\w, )?(--\\S+ ?\\S*|[\\[A-Z.\\]]+) *\\n(?! {20})");
        assertThat(ExitStatus.values()).allMatch(status -> run.out().contains("\n  " + status.code + " "));
    }

    @Test
    void printsItsVersion() {
        assertThat(Run.keymaze("--version").out()).matches("keymaze \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void listsWhatIsInstalled() {
        assertThat(Run.keymaze("list").out())
                .containsSubsequence(
                        "Solvers",
                        "astar",
                        "weight: ",
                        "bfs01",
                        "Cell types",
                        "portal",
                        "default 0",
                        "Formats",
                        "legacy")
                .containsSubsequence("Families", "gauntlet");
    }

    @Test
    void verboseAddsTheStackTraceFromEitherSideOfTheCommand() {
        assertThat(Run.withInput("@@", "solve", "--verbose").err()).contains("at dev.keymaze.");
        assertThat(Run.withInput("@@", "--verbose", "convert", "--as", "json").err())
                .contains("at dev.keymaze.");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() {
        assertThat(Run.on(failingOutput(true), "solve", SAMPLE, SAMPLE)).isEqualTo(Run.printing(141));
    }

    @Test
    void aFullDiskIsAnError() {
        assertThat(Run.on(failingOutput(false), "solve", SAMPLE))
                .isEqualTo(new Run(2, "", "keymaze: cannot write to standard output: it failed\n"));
    }

    private static FakeStreams failingOutput(boolean pipe) {
        FakeStreams streams = FakeStreams.withInput("");
        streams.outIsPipe = pipe;
        streams.sink = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("it failed");
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                write(0);
            }
        };
        return streams;
    }

    @Test
    void helpIsAlsoACommand() {
        assertThat(Run.keymaze("help")).isEqualTo(Run.keymaze("--help"));
        assertThat(Run.keymaze("help", "solve")).isEqualTo(Run.keymaze("solve", "--help"));
    }

    @Test
    void aMapInPlaceOfACommandIsShownWhereItGoes() {
        Run run = Run.keymaze(Run.SAMPLE);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("keymaze solve " + Run.SAMPLE);
    }
}
