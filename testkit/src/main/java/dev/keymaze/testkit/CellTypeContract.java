package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.State;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * What every cell type must do. It cannot know what yours is meant to do: add a test of that, with
 * {@link Mazes#drawn(Map, String...)}.
 *
 * <pre>{@code
 * class BridgeTest extends CellTypeContract {
 *     protected CellType cellType() { return new Bridge(); }
 * }
 * }</pre>
 */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class CellTypeContract {
    private static final Limits BUDGET = Limits.NONE.withMaxStates(20_000);

    /** For subclasses. */
    protected CellTypeContract() {}

    /** Returns the cell type to test. */
    protected abstract CellType cellType();

    /** Returns the arguments to try it with, one map for each cell. Override this if it has parameters. */
    protected List<Map<String, ?>> arguments() {
        return List.of(Map.of());
    }

    /** Returns the maps to put its cells on. */
    protected RandomMaps maps() {
        return RandomMaps.everything().sides(2, 8).keys(0, 3);
    }

    /** Returns how many maps to test on. */
    protected int mapCount() {
        return 300;
    }

    /** Returns the solvers that must be right on those maps: by default, all on the test class path. */
    protected List<Solver> solvers() {
        return Solvers.installed().algorithms();
    }

    /** {@link java.util.ServiceLoader} finds it, and its name clashes with no other. */
    @Test
    public final void isRegistered() {
        CellType type = cellType();
        Optional<CellType> found =
                CellTypes.load(type.getClass().getClassLoader()).find(type.name());
        String advice = "list " + type.getClass().getName() + " in META-INF/services/" + CellType.class.getName();
        assertEquals(Optional.of(type.getClass()), found.map(Object::getClass), advice);
    }

    /** Map files can state its parameters, and give back the same feature. */
    @Test
    public final void canBeWrittenAndDrawn() {
        List<String> names =
                cellType().parameters().stream().map(Parameter::name).toList();
        assertEquals(Set.copyOf(names).size(), names.size(), "two parameters share a name: " + names);
        assertFalse(names.contains("type"), "map files use \"type\" for the type itself, so no parameter can");
        for (Feature feature : features()) {
            assertEquals(feature, Feature.of(feature.type(), feature.arguments()));
            String glyph = feature.type().glyph(feature);
            boolean isPrintable = glyph.matches("\\P{Cc}");
            assertTrue(
                    isPrintable, "the glyph of " + feature + " must be one printable character, not \"" + glyph + "\"");
        }
    }

    /** Its rules, and any functions in them, do not throw and give the same states each time. */
    @Test
    public final void statesTheSameRulesEachTime() {
        mapsWithIt().check(mapCount(), maze -> {
            Map<State, Long> first = Verdicts.explore(maze.space()).costsFromStart();
            Map<State, Long> second =
                    Verdicts.explore(maze.toBuilder().build().space()).costsFromStart();
            assertTrue(first.equals(second), "the same map played differently twice: keep no state in a cell type");
        });
    }

    /** Each solver that takes a map with it agrees with a plain search by its rules. */
    @Test
    public final void isSolvedRightly() {
        List<Solver> solvers = solvers();
        assertFalse(solvers.isEmpty(), "there is no solver: add keymaze-solvers-astar to the test dependencies");
        mapsWithIt().check(mapCount(), maze -> Verdicts.assertRightOrRefused(solvers, maze, BUDGET));
    }

    private RandomMaps mapsWithIt() {
        return maps().sprinkled(features().stream().map(Cell::of).toArray(Cell[]::new));
    }

    private List<Feature> features() {
        CellType type = cellType();
        try {
            return arguments().stream().map(values -> Feature.of(type, values)).toList();
        } catch (IllegalArgumentException e) {
            throw new AssertionError(e.getMessage() + "; give the values to try in arguments()", e);
        }
    }
}
