package dev.keymaze.lab.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapFormats;
import dev.keymaze.lab.generate.Contestant.Mistake;
import dev.keymaze.testkit.Oracle;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ContestSetTest {
    private static final int SIZE = 20;
    private static final int KEYS = 6;
    private static final int KINDS = 30;

    private record Case(String text, int answer) {
        static Case of(long seed) {
            String text = MapFormats.installed().write(Family.CONTEST.generate(SIZE, KEYS, seed), "legacy");
            return new Case(text, Contestant.answer(text, Mistake.NONE, SIZE, KEYS));
        }

        boolean catches(Mistake mistake) {
            return Contestant.answer(text, mistake, SIZE, KEYS) != answer;
        }
    }

    /** For each kind of map, ten of that kind. */
    private static final List<List<Case>> BY_KIND = LongStream.range(0, KINDS)
            .mapToObj(kind -> LongStream.range(-5, 5)
                    .mapToObj(round -> Case.of(1 + kind + round * KINDS))
                    .toList())
            .toList();

    /** That some set happens to catch a mistake would say little of the next seed. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void someKindOfMapCatchesEachMistakeEveryTime(Mistake mistake) {
        assertThat(BY_KIND.stream().anyMatch(kind -> kind.stream().allMatch(map -> map.catches(mistake))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "EXIT_IS_TESTED_ONLY_ON_A_STEP, only after a step",
        "STEPS_DIAGONALLY, a step that is diagonal",
        "BLIND_UP, does not see up",
        "BLIND_LEFT, does not see left",
        "SIGHT_REACHES_TWO_CELLS, sees too much",
        "SIGHT_WRAPS_TO_THE_NEXT_ROW, sight wraps round",
        "SIGHT_SPARES_KEYS, a cell with a key",
        "SIGHT_SPARES_THE_EXIT, does not see the exit",
        "KEY_ON_THE_START_IS_MISSED, misses a key on the start",
        "DOOR_ON_THE_EXIT_IS_OPEN, enters the exit without",
        "START_IS_NEVER_REENTERED, never comes back",
        "KEYS_ARE_SPENT, a key that is lost",
        "ONLY_THE_FIRST_COPY_OF_A_KEY, only one place",
        "ANY_KEY_OPENS_ANY_DOOR, opens to another key",
        "SEEN_COUNTS_KEYS, how many keys",
        "NO_KEY_IF_THERE_IS_A_WAY_WITHOUT, fetches no key",
        "EVERY_KEY_IS_FETCHED, fetches every key",
        "NO_KEYS_MEANS_NO_ROUTE, M = 0",
        "INFINITY_IS_THE_NUMBER_OF_CELLS, routes to be short"
    })
    void aMapCatchesTheMistakeThatItsHintNames(Mistake mistake, String words) {
        assertThat(IntStream.range(0, KINDS).filter(kind -> hint(SIZE, kind + 1).contains(words)))
                .isNotEmpty()
                .allMatch(kind -> BY_KIND.get(kind).stream().allMatch(map -> map.catches(mistake)));
    }

    @Test
    void aJumbleThatStandsInForATrapDoesNotTakeItsHint() {
        assertThat(hint(3, 19)).endsWith("lie at random.");
    }

    private static String hint(int size, long seed) {
        return Family.CONTEST.hint(size, KEYS, seed).orElseThrow();
    }

    @Test
    void theRightProgramAgreesWithTheOracle() {
        for (List<Case> kind : BY_KIND) {
            Case map = kind.get(0);
            assertThat(Oracle.of(MapFiles.parse(map.text)).cheapest().orElse(-1))
                    .as(map.text)
                    .isEqualTo(map.answer);
        }
    }

    @Test
    void theLongestRouteShuttlesForEveryKey() {
        for (int size = 4; size <= 12; size++) {
            for (int keys = 1; keys <= size - 2; keys++) {
                Maze shuttle = Family.CONTEST.generate(size, keys, 28);
                assertThat(shuttle.keys()).hasSize(keys);
                assertThat(Oracle.of(shuttle).cheapest().orElseThrow()).isGreaterThan((long) keys * size);
            }
        }
    }

    @Test
    void everyMapKeepsWithinTheStatementAndTheLimitsGiven() {
        for (int size = 1; size <= 12; size++) {
            for (int keys : new int[] {0, 1, 2, 5, 64}) {
                for (int seed = 0; seed < KINDS; seed++) {
                    Maze maze = Family.CONTEST.generate(size, keys, seed + size);
                    String text = MapFormats.installed().write(maze, "legacy");
                    int[] numbers = Arrays.stream(text.strip().split("\\s"))
                            .mapToInt(Integer::parseInt)
                            .toArray();

                    assertThat(MapFiles.parse(text)).isEqualTo(maze);
                    assertThat(numbers[0]).isLessThanOrEqualTo(size);
                    assertThat(numbers[1]).isLessThanOrEqualTo(keys);
                    assertThat(Arrays.stream(numbers).skip(2).max().orElseThrow())
                            .as(text)
                            .isLessThanOrEqualTo(2 * numbers[1]);
                }
            }
        }
    }
}
