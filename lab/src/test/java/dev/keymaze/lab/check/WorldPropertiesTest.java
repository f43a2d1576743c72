package dev.keymaze.lab.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.keymaze.core.Atlas;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A random maze is cut into parts and written in each form of world. Each has the cost and the findings of the whole. */
class WorldPropertiesTest {
    private static final RandomMaps MAPS = RandomMaps.of(
                    Ingredient.STRAY_LOCKS,
                    Ingredient.REPEATED_KEYS,
                    Ingredient.SMALL_KEYS,
                    Ingredient.ITEMS,
                    Ingredient.SWITCHES,
                    Ingredient.PORTALS)
            .sides(3, 8);
    private static final MapFormats FORMATS = MapFormats.installed();

    private final LevelChecker checker = new LevelChecker(Solvers.named("auto"));

    @TempDir
    Path root;

    @Test
    void everyFormOfWorldIsTheMazeThatWasCut() throws IOException {
        Set<LevelReport.Verdict> verdicts = new HashSet<>();
        for (int seed = 0; seed < 120; seed++) {
            // Only where parts touch can one be seen from another, or a step between them have a rule of its own.
            boolean mustTouch = seed % 2 == 0;
            Maze whole = (mustTouch
                            ? MAPS.with(
                                    Ingredient.GUARDS,
                                    Ingredient.COSTS,
                                    Ingredient.ONE_WAYS,
                                    Ingredient.TELEPORTS,
                                    Ingredient.PATROLS,
                                    Ingredient.TIMERS)
                            : MAPS)
                    .maze(seed);
            List<Part> parts = cut(whole, new Random(seed));
            Path folder = Files.createDirectory(root.resolve("seed" + seed));
            LevelReport expected = checker.check(whole);
            verdicts.add(expected.verdict());
            ReadOptions options = ReadOptions.NONE
                    .withGoal(whole.goal())
                    .with(builder -> builder.allowWaiting(whole.allowsWaiting()));
            List<Maze> worlds = new ArrayList<>();
            for (Path file : List.of(ldtk(whole, parts, folder, seed % 4 < 2), tiled(whole, parts, folder))) {
                worlds.add(FORMATS.read(MapSource.of(file), options));
            }
            if (!mustTouch) {
                worlds.add(FORMATS.readWorld(
                        "floors",
                        parts.stream()
                                .map(part -> MapSource.of(part.name() + ".json", json(whole, part)))
                                .toList(),
                        options));
            }
            for (Maze world : worlds) {
                assertThat(MapFiles.parse(FORMATS.write(world, "json"))).isEqualTo(world);
                assertThat(findings(checker.check(world), parts))
                        .as("seed %s", seed)
                        .isEqualTo(findings(expected, parts));
            }
        }
        assertThat(verdicts).hasSize(3);
    }

    private static List<Object> findings(LevelReport report, List<Part> parts) {
        Atlas atlas = report.level().atlas().parts().isEmpty()
                ? new Atlas(parts, Map.of())
                : report.level().atlas();
        return List.of(
                report.verdict(),
                report.solution().map(Outcome.Solved::cost),
                report.requiredKeys(),
                report.optionalKeys(),
                report.unreachableKeys(),
                Stream.of(report.deadDoors(), report.deadLocks(), report.unreachableItems())
                        .map(cells -> cells.orElseThrow().stream()
                                .map(atlas::describe)
                                .sorted()
                                .toList())
                        .toList(),
                report.softlock() instanceof Softlock.Found found ? found.cost() : -1L);
    }

    /** Cuts a maze in two from top to bottom, and each side in two at a row of its own. */
    private static List<Part> cut(Maze maze, Random random) {
        int left = random.nextInt(1, maze.columns());
        List<Part> parts = new ArrayList<>();
        for (int[] side : new int[][] {{1, left}, {left + 1, maze.columns() - left}}) {
            int top = random.nextInt(1, maze.rows());
            parts.add(new Part("top" + side[0], 1, side[0], top, side[1]));
            parts.add(new Part("bottom" + side[0], top + 1, side[0], maze.rows() - top, side[1]));
        }
        Collections.shuffle(parts, random);
        return parts;
    }

    private static Stream<Position> cells(Part part) {
        return IntStream.range(0, part.rows() * part.columns())
                .mapToObj(cell -> Position.ofXY(cell % part.columns(), cell / part.columns()));
    }

    /** Writes each feature of a part, given its own position, its type and its arguments in the form of one. */
    private static String things(Maze maze, Part part, String thing, String argument, String separator) {
        return cells(part)
                .flatMap(at -> maze.cellAt(part.toWhole(at)).features().stream()
                        .map(feature -> thing.formatted(
                                feature.type().name(),
                                8 * at.x(),
                                8 * at.y(),
                                feature.arguments().entrySet().stream()
                                        .map(entry -> argument.formatted(entry.getKey(), entry.getValue()))
                                        .collect(Collectors.joining(separator)))))
                .collect(Collectors.joining(separator));
    }

    private static Path write(Path file, String text) throws IOException {
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private static Path ldtk(Maze maze, List<Part> parts, Path folder, boolean isSeparate) throws IOException {
        List<String> levels = new ArrayList<>();
        for (Part part : parts) {
            String entities = things(
                    maze,
                    part,
                    "{'__identifier': '%s', 'iid': '', 'px': [%s, %s], '__pivot': [0, 0], 'width': 8, 'height': 8, 'fieldInstances': [%s]}",
                    "{'__identifier': '%s', '__value': '%s'}",
                    ",");
            String level =
                    "{'identifier': '%s', 'worldX': %s, 'worldY': %s, 'worldDepth': 2, 'pxWid': %s, 'pxHei': %s, 'layerInstances': [{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, '__pxTotalOffsetX': 0, '__pxTotalOffsetY': 0, 'entityInstances': [%s]}]}"
                            .formatted(
                                    part.name(),
                                    8 * part.column() - 35,
                                    8 * part.row() - 800,
                                    8 * part.columns(),
                                    8 * part.rows(),
                                    entities.replace("at-wall", "at_wall"));
            levels.add(
                    isSeparate
                            ? "{'layerInstances': null, 'externalRelPath': '"
                                    + write(folder.resolve(part.name() + ".ldtkl"), level)
                                            .getFileName() + "'}"
                            : level);
        }
        return write(
                folder.resolve("game.ldtk"),
                "{'jsonVersion': '1.5.3', 'worldLayout': 'Free', 'defs': {}, 'levels': [" + String.join(",", levels)
                        + "]}");
    }

    private static Path tiled(Maze maze, List<Part> parts, Path folder) throws IOException {
        List<String> maps = new ArrayList<>();
        for (Part part : parts) {
            String objects = things(
                    maze,
                    part,
                    "<object type='%s' x='%s' y='%s' width='8' height='8'><properties>%s</properties></object>",
                    "<property name='%s' value='%s'/>",
                    "");
            write(
                    folder.resolve(part.name() + ".tmx"),
                    "<map width='%s' height='%s' tilewidth='8' tileheight='8'><objectgroup>%s</objectgroup></map>"
                            .formatted(part.columns(), part.rows(), objects));
            maps.add("{'fileName': '%s.tmx', 'x': %s, 'y': %s}"
                    .formatted(part.name(), 8 * part.column() - 40, 8 * part.row()));
        }
        return write(folder.resolve("game.world"), "{'maps': [" + String.join(",", maps) + "], 'type': 'world'}");
    }

    /** Parts that touch nowhere are sewn together with portals that cost what the steps did. */
    private static String json(Maze maze, Part part) {
        List<List<String>> rows =
                Lists.partition(cells(part).map(Position::toString).toList(), part.columns());
        JsonLine lines = new JsonLine();
        cells(part).forEach(own -> {
            Position at = part.toWhole(own);
            Cell cell = maze.cellAt(at);
            for (Direction direction : Direction.values()) {
                Position next = at.step(direction);
                if (!part.contains(next) && maze.space().grid().contains(next.row(), next.column())) {
                    cell = cell.and(
                            Cell.portal("seam " + (at.row() + next.row()) + " " + (at.column() + next.column()), 1));
                }
            }
            lines.put(
                    own.toString(),
                    cell.features().stream()
                            .map(feature -> {
                                JsonLine entry = new JsonLine()
                                        .put("type", feature.type().name());
                                feature.arguments().forEach(entry::put);
                                return entry;
                            })
                            .toList());
        });
        return new JsonLine().put("legend", lines).put("rows", rows).toString();
    }
}
