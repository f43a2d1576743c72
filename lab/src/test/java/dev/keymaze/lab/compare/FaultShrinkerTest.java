package dev.keymaze.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.lab.generate.Family;
import dev.keymaze.testkit.Oracle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FaultShrinkerTest {
    private static final MapFormats FORMATS = MapFormats.installed();
    private static final Maze DUNGEON = Family.DUNGEON.generate(20, 6, 1);

    /** Says that there is no route wherever a key must be fetched from off the way. */
    private static final Solver HASTY = Fixtures.solver("hasty", search -> {
        Outcome outcome = Fixtures.HONEST.solve(search.maze());
        return outcome instanceof Outcome.Solved solved
                        && Set.copyOf(solved.route()).size() == solved.route().size()
                ? outcome
                : search.noRoute();
    });

    @Test
    void aContestMapStaysOneAndStillShowsTheFault() throws Exception {
        ShrunkMap shrunk = shrink(Fixtures.setup(HASTY, Fixtures.HONEST), DUNGEON, "legacy");

        assertThat(shrunk.maze().rows()).isLessThanOrEqualTo(8);
        assertThat(shrunk.text()).isEqualTo(FORMATS.write(shrunk.maze(), "legacy"));
        assertThat(HASTY.solve(shrunk.maze())).isInstanceOf(Outcome.NoRoute.class);
        assertThat(Oracle.of(shrunk.maze()).cheapest()).isPresent();
    }

    @Test
    void aFormatThatIsOnlyReadGivesWayToJson() throws Exception {
        ShrunkMap shrunk = shrink(Fixtures.setup(HASTY, Fixtures.HONEST), DUNGEON, "tiled");

        assertThat(shrunk.text()).startsWith("{");
        assertThat(shrunk.maze().rows() * shrunk.maze().columns()).isLessThanOrEqualTo(16);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void aProgramIsGivenNoFormatButItsOwn() throws Exception {
        Setup setup = Fixtures.setup(Fixtures.HONEST).withPrograms(List.of(Program.parse("never=echo -1")));

        assertThat(shrink(setup, DUNGEON, "legacy").text()).isEqualTo("2 0\n0 0\n0 0\n");
        assertThat(shrink(setup, DUNGEON, "tiled"))
                .extracting(ShrunkMap::isShrunk, ShrunkMap::text)
                .containsExactly(false, FORMATS.write(DUNGEON, "legacy"));
    }

    private static ShrunkMap shrink(Setup setup, Maze maze, String format) throws Exception {
        TestCase map = TestCase.of("map", maze).withFile(MapSource.of("map", FORMATS.write(maze, "legacy")));
        try (Comparison comparison = Comparison.begin(setup, List.of())) {
            MapResult results = comparison.add(map);
            Result fault = results.results().stream()
                    .filter(Result::isFailure)
                    .findFirst()
                    .orElseThrow();
            return FaultShrinker.shrink(setup, map, results, fault, FORMATS, Optional.of(format));
        }
    }
}
