package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.CellTypes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomMapsTest {
    private static final List<Maze> MAZES = RandomMaps.everything().stream(500).toList();

    @Test
    void aSeedAlwaysGivesTheSameMap() {
        assertThat(RandomMaps.everything().stream(50)).isEqualTo(MAZES.subList(0, 50));
    }

    /** The writer runs out of spare ASCII symbols after 26 kinds of cell. */
    @Test
    void aMapWithManyKindsOfCellCanBePrinted() {
        MazeBuilder builder = Maze.builder(1, 42).start(new Position(1, 1)).exits(new Position(1, 42));
        IntStream.range(2, 42).forEach(column -> builder.set(1, column, Cell.floor(column)));

        assertThat(Mazes.toJson(builder.build()))
                .isASCII()
                .contains("\"\\u00c0\": {\"type\": \"floor\"", "\"cost\": 41");
    }

    @Test
    void manyMapsHaveLongRoutesThatNeedKeysAndSomeHaveNone() {
        int solvable = 0;
        int needKeysForTheExit = 0;
        int longRoutes = 0;
        for (Maze maze : MAZES) {
            Oracle oracle = Oracle.of(maze);
            long cost = oracle.cheapest().orElse(-1);
            if (cost >= 0) {
                solvable++;
                longRoutes += cost >= 12 ? 1 : 0;
                boolean needsKey = maze.goal() == Goal.EXIT
                        && maze.keys().stream()
                                .anyMatch(
                                        key -> oracle.withoutKey(key).cheapest().isEmpty());
                needKeysForTheExit += needsKey ? 1 : 0;
            }
        }
        assertThat(solvable).isBetween(250, 450);
        assertThat(longRoutes).isGreaterThan(150);
        assertThat(needKeysForTheExit).isGreaterThan(50);
    }

    @Test
    void everyGoalAndEveryCellTypeTurnsUp() {
        Set<String> expected = new HashSet<>(Set.of("ice", "sentry", "water", "arrow", "thin-door"));
        CellTypes.with().all().stream().map(CellType::name).forEach(expected::add);
        assertThat(typesIn(MAZES.stream())).isEqualTo(expected);
        assertThat(MAZES).extracting(Maze::goal).contains(Goal.values());
        assertThat(typesIn(RandomMaps.everything().sides(2, 6).stream(4000)
                        .map(maze -> maze.cellAt(maze.start()))
                        .toList()))
                .contains("key", "door", "portal", "one-way", "switch", "gate", "small-key", "small-door", "ice");
    }

    @Test
    void keepsToItsSettings() {
        List<Maze> mazes =
                RandomMaps.everything()
                        .without(Ingredient.values())
                        .layouts(Layout.TREE)
                        .sides(12, 14)
                        .keys(7, 8)
                        .stream(30)
                        .toList();
        assertThat(typesIn(mazes.stream())).containsOnly("wall", "start", "exit", "key", "door");
        assertThat(mazes).extracting(Maze::rows).containsOnly(12, 13, 14);
        assertThat(mazes).extracting(maze -> maze.keys().size()).containsOnly(7, 8);
    }

    @Test
    void saysSoIfNoMapIsValid() {
        Cell tooManyKeys = IntStream.rangeClosed(0, Maze.MAX_FLAGS)
                .mapToObj(key -> Cell.key("k" + key))
                .reduce(Cell::and)
                .orElseThrow();
        RandomMaps maps = RandomMaps.of().layouts(Layout.ROOMS).sides(4, 4).keys(0, 0);

        assertThatIllegalStateException()
                .isThrownBy(() -> maps.sprinkled(tooManyKeys).maze(0))
                .withMessageContaining("no valid map");
    }

    @Test
    void shrinksAFailingMapAndPrintsItAsJson() {
        assertThatThrownBy(() -> RandomMaps.of(Ingredient.FREE_CELLS)
                        .check(100, maze -> assertThat(cellsOf(maze)).doesNotContain(Cell.floor(0))))
                .hasMessageContaining("shrunk from the map with seed")
                .hasMessageContaining("\"~\": {\"type\": \"floor\", \"cost\": 0}")
                .hasMessageMatching("(?s).*\"rows\": \\[(\\s+\"[@$~.]{1,3}\",?){1,3}\\s+]\\s}\\s");
    }

    private static Set<String> typesIn(Stream<Maze> mazes) {
        return typesIn(mazes.flatMap(RandomMapsTest::cellsOf).toList());
    }

    private static Set<String> typesIn(List<Cell> cells) {
        return cells.stream()
                .flatMap(cell -> cell.features().stream())
                .map(feature -> feature.type().name())
                .collect(Collectors.toSet());
    }

    private static Stream<Cell> cellsOf(Maze maze) {
        return IntStream.range(0, maze.rows() * maze.columns())
                .mapToObj(i -> maze.cellAt(1 + i / maze.columns(), 1 + i % maze.columns()));
    }
}
