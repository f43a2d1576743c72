package dev.keymaze.lab.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapFormats;
import dev.keymaze.testkit.Oracle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FamilyTest {
    private final MapFormats formats = MapFormats.installed();

    /** The tightest sizes are where a construction would break. */
    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"CONTEST", "TOWER", "PATROL"})
    void everyAcceptedMapKeepsItsPromises(Family family) {
        long seed = 0;
        for (int keys = family == Family.ALTERNATIVES ? 2 : 0; keys <= Maze.MAX_FLAGS; keys++) {
            for (int spare : new int[] {0, 0, 0, 1, 2, 3, 9}) {
                int size = family.leastSize(keys) + spare;
                seed++;
                Maze maze = family.generate(size, keys, seed);
                String label = family + " --size " + size + " --keys " + keys + " --seed " + seed;
                assertThat(maze.keys()).as(label).hasSize(keys);
                assertThat(floodsToExit(maze, Set.of())).as(label).isEqualTo(family != Family.UNSOLVABLE);
                if (keys > 0) {
                    assertThat(floodsToExit(maze, Set.copyOf(maze.keys())))
                            .as(label)
                            .isFalse();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "CONTEST")
    void theOracleAgreesOnSolvability(Family family) {
        for (long seed = 0; seed < 10; seed++) {
            assertThat(Oracle.of(family.generate(12, 3, seed)).cheapest().isPresent())
                    .isEqualTo(family != Family.UNSOLVABLE);
        }
    }

    @ParameterizedTest
    @CsvSource({"GAUNTLET, 16, 16", "ALTERNATIVES, 0, 0", "MAZE, 8, 16", "DUNGEON, 3, 16", "NOISE, 4, 16"})
    void keysMatterAsTheFamilySays(Family family, int fewestRequired, int mostRequired) {
        for (long seed = 0; seed < 3; seed++) {
            Maze maze = family.generate(50, 16, seed);
            assertThat(maze.keys().stream().filter(key -> !floodsToExit(maze, Set.of(key))))
                    .hasSizeBetween(fewestRequired, mostRequired);
        }
    }

    @Test
    void aTowerCanBeWonWithKeysThatAreSpent() {
        for (long seed = 0; seed < 20; seed++) {
            Maze tower = Family.TOWER.generate(15, 7, seed);
            assertThat(Oracle.of(tower).cheapest()).isPresent();
            assertThat(tower.keys()).isEmpty();
            assertThat(MapFiles.parse(formats.write(tower, "json"))).isEqualTo(tower);
        }
    }

    @Test
    void noPatrolBarsTheWay() {
        for (int size = 7; size <= 70; size += size < 22 ? 1 : 24) {
            Maze maze = Family.PATROL.generate(size, size < 22 ? 2 : 0, size);
            assertThat(maze.isTimed()).isTrue();
            assertThat(Oracle.of(maze).cheapest()).as("size %s", size).isPresent();
        }
    }

    @Test
    void aMazeHasLoops() {
        Maze maze = Family.MAZE.generate(51, 8, 1);
        int cellsLessSteps = 0;
        for (int row = 1; row <= 51; row++) {
            for (int column = 1; column <= 51; column++) {
                if (isOpen(maze, new Position(row, column))) {
                    cellsLessSteps += 1
                            - (isOpen(maze, new Position(row + 1, column)) ? 1 : 0)
                            - (isOpen(maze, new Position(row, column + 1)) ? 1 : 0);
                }
            }
        }
        assertThat(1 - cellsLessSteps).as("independent loops").isGreaterThanOrEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"CONTEST", "TOWER", "PATROL"})
    void fitsTheLegacyAndLettersFormats(Family family) {
        Maze numbered = family.generate(40, 64, 1);
        Maze lettered = family.generate(40, 26, 1, KeyNames.LETTERS);
        assertThat(MapFiles.parse(formats.write(numbered, "legacy"))).isEqualTo(numbered);
        assertThat(MapFiles.parse(formats.write(lettered, "letters"))).isEqualTo(lettered);
    }

    /** People cite maps by family, size, keys and seed, so a change here breaks their results. */
    @ParameterizedTest
    @CsvSource({
        "NOISE, f9f72962b4495961",
        "MAZE, 379efa6a3d63c7f1",
        "DUNGEON, 408d2a8361506351",
        "GAUNTLET, e61f07535b56e825",
        "ALTERNATIVES, 8b4520a85183a117",
        "UNSOLVABLE, 48c729361e0b881b",
        "TOWER, 1f5776d6bbc0e18e",
        "PATROL, 8ca324787b3299e5",
        "CONTEST, cf7cad7ae30acf5d"
    })
    void givesTheSameBytesForGood(Family family, String digest) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Maze maze : List.of(
                family.generate(50, 16, 1), family.generate(37, 64, -7), family.generate(200, 2, Long.MAX_VALUE))) {
            hasher.putString(formats.write(maze, family.usualFormat()), UTF_8);
        }
        assertThat(hasher.hash().toString().substring(0, 16)).isEqualTo(digest);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dungeon      | 18   | 16 | NUMBERS | dungeon with 16 keys needs a size of at least 19, not 18
            maze         | -1   | 1  | NUMBERS | maze with 1 key needs a size of at least 3, not -1
            noise        | 4097 | 0  | NUMBERS | a size of 4097 is over the limit of 4096
            noise        | 50   | 65 | NUMBERS | a map has from 0 to 64 keys, not 65
            noise        | 50   | 27 | LETTERS | letters can name at most 26 keys, not 27
            alternatives | 50   | 1  | NUMBERS | alternatives needs at least 2 keys, not 1
            contest      | 20   | 6  | LETTERS | use legacy or json
            gantlet      | 50   | 1  | NUMBERS | gauntlet
            """)
    void refusesWhatItCannotMake(String family, int size, int keys, KeyNames names, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Family.named(family).generate(size, keys, 1, names))
                .withMessageContaining(message);
    }

    /** Floods without walking through the exit, since the oracle cannot cope with 64 keys. */
    private static boolean floodsToExit(Maze maze, Set<String> withheld) {
        Set<String> held = new HashSet<>();
        Set<Position> seen = new HashSet<>();
        List<Position> shut = new ArrayList<>();
        Deque<Position> pending = new ArrayDeque<>(List.of(maze.start()));
        while (!pending.isEmpty()) {
            Position at = pending.pop();
            Cell cell = maze.cellAt(at);
            Optional<String> key = cell.find(StandardType.KEY).flatMap(Feature::label);
            if (!cell.find(StandardType.DOOR)
                    .flatMap(Feature::label)
                    .map(held::contains)
                    .orElse(true)) {
                shut.add(at);
                continue;
            }
            if (cell.has(StandardType.EXIT)) {
                return isOpen(maze, at);
            }
            if (key.isPresent() && !withheld.contains(key.get()) && held.add(key.get())) {
                pending.addAll(shut);
                shut.clear();
            }
            for (Direction direction : Direction.values()) {
                if (isOpen(maze, at.step(direction)) && seen.add(at.step(direction))) {
                    pending.push(at.step(direction));
                }
            }
        }
        return false;
    }

    private static boolean isOpen(Maze maze, Position at) {
        return maze.space().grid().contains(at.row(), at.column())
                && !maze.isWatched(at.row(), at.column())
                && !maze.cellAt(at).has(StandardType.WALL)
                && !maze.cellAt(at).has(StandardType.GUARD);
    }
}
