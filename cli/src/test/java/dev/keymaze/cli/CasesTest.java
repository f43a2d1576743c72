package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands over the maps with known answers. */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    private static Stream<String[]> rows(boolean valid) throws IOException {
        return Files.readAllLines(CASES.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> row[1].equals("invalid") != valid);
    }

    static Stream<Arguments> answers() throws IOException {
        return rows(true).map(row -> Arguments.of(CASES.resolve(row[0]), row[1]));
    }

    static Stream<Arguments> faults() throws IOException {
        return rows(false).map(row -> Arguments.of(CASES.resolve(row[0]), row[2]));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void solvePrintsTheCostAlone(Path map, String cost) {
        assertThat(Run.keymaze("solve", map)).isEqualTo(Run.printing(0, cost));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void convertingToJsonKeepsTheAnswer(Path map, String cost) {
        String json = Run.keymaze("convert", map, "--as", "json").out();

        assertThat(Run.withInput(json, "solve")).isEqualTo(Run.printing(0, cost));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void verifyTakesWhatSolvePrints(Path map, String cost) {
        String printed = Run.keymaze("solve", map, "--route", "--show").out();

        Run verified = Run.withInput(printed, "verify", map, "-", "--optimal");

        if (cost.equals("-1")) {
            assertThat(verified.status()).isNotZero();
        } else {
            assertThat(verified).isEqualTo(Run.printing(0, cost));
        }
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aBadMapGetsOneLineThatNamesItAndTheCause(Path map, String cause) {
        Run run = Run.keymaze("solve", map);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).startsWith("keymaze: " + map + ": ");
        assertThat(run.err().replace(map.toString(), "")).containsIgnoringCase(cause);
    }
}
