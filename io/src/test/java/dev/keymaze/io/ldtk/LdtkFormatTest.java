package dev.keymaze.io.ldtk;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.OutputFile;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdtkFormatTest {
    private static final String BUTTONS = "'class:Button': {'type': 'key', 'name': {'from': 'opens'}}";

    @TempDir
    Path folder;

    /** A project with one row of walls or floor in each level. Cells are 10 pixels wide. */
    private static String project(String... levels) {
        return json(
                "{'jsonVersion': '1.5.3', 'worldLayout': 'Free', 'defaultGridSize': 10, 'defs': {'layers': [{'uid': 1, 'intGridValues': "
                        + "[{'value': 1, 'identifier': 'wall'}, {'value': 2, 'identifier': null}]}]}, 'levels': ["
                        + String.join(",", levels) + "]}");
    }

    private static String level(String name, int x, String values, String... entities) {
        int columns = values.split(",", -1).length;
        String grid = "'__gridSize': 10, '__pxTotalOffsetX': 0, '__pxTotalOffsetY': 0, '__cWid': " + columns
                + ", '__cHei': 1";
        return "{'identifier': '%s', 'worldX': %s, 'worldY': 0, 'worldDepth': 0, 'pxWid': %s, 'pxHei': 10, 'layerInstances': ["
                        .formatted(name, x, 10 * columns)
                + "{'__identifier': 'Things', '__type': 'Entities', " + grid + ", 'entityInstances': ["
                + String.join(",", entities) + "]},"
                + "{'__identifier': 'Ground', 'layerDefUid': 1, '__type': 'IntGrid', " + grid + ", 'intGridCsv': ["
                + values + "]}]}";
    }

    /** An entity that stands on the middle of its bottom edge. Its iid is its class, and each field is {@code name=JSON}. */
    private static String entity(String name, int column, int columns, String... fields) {
        return "{'__identifier': '%s', 'iid': '%1$s', 'px': [%s, 10], '__pivot': [0.5, 1], 'width': %s, 'height': 10, 'fieldInstances': [%s]}"
                .formatted(
                        name,
                        10 * column + 5 * columns,
                        10 * columns,
                        Stream.of(fields)
                                .map(field -> "{'__identifier': '" + field.replaceFirst("=", "', '__value': ") + "}")
                                .collect(Collectors.joining(",")));
    }

    private static String room(String name, int x, String... entities) {
        return level(name, x, "0,0,0,0,0", entities);
    }

    private static ReadOptions legend(String lines) {
        return Reading.withLegend("{" + lines + "}")
                .withFrom(new Position(1, 1))
                .withTo(new Position(1, 1));
    }

    private static Cell at(Maze maze, String part, int column) {
        return maze.cellAt(maze.atlas().position(part, new Position(1, column)));
    }

    @Test
    void aResizedDoorFillsItsCellsAndAnEmptyFieldIsLeftOut() {
        Maze maze = Reading.parse(
                project(room("A", 0, entity("Door", 1, 3, "lock='red'"), entity("Door", 4, 1, "lock=null"))),
                legend("'class:Door': {'type': 'door', 'name': {'from': 'lock'}}"));
        assertThat(IntStream.rangeClosed(2, 5).mapToObj(column -> at(maze, "A", column)))
                .containsExactly(Cell.door("red"), Cell.door("red"), Cell.door("red"), Cell.FLOOR);
    }

    @Test
    void aButtonOpensWhatItRefersToInAnyLevel() {
        String project = project(
                level(
                        "A",
                        0,
                        "0,0,1,0",
                        entity("Button", 2, 1, "opens=[{'entityIid': 'Bars'}, {'entityIid': 'Door'}]")),
                room("B", 40, entity("Bars", 0, 1), entity("Door", 1, 1)));
        Maze maze = Reading.parse(project, legend(BUTTONS.replace("}}", "}, 'beside': true}, 'class:Bars': 'wall'")));
        String both = "Bars at B(1,1) and 1 more";
        assertThat(List.of(at(maze, "A", 2), at(maze, "A", 4))).containsOnly(Cell.key(both));
        assertThat(List.of(at(maze, "A", 3), at(maze, "B", 1), at(maze, "B", 2)))
                .containsExactly(Cell.WALL, Cell.door(both), Cell.door(both));
        assertThat(maze.atlas().captions()).containsEntry(new Position(1, 2), "Button");
    }

    @Test
    void doorsShareANameOnlyIfTheSameThingsOpenThem() {
        List<String> entities = new ArrayList<>();
        IntStream.range(2, 100).forEach(i -> entities.add(entity("D" + i, i, 1)));
        String all = IntStream.range(2, 100)
                .mapToObj(i -> "{'entityIid': 'D" + i + "'}")
                .toList()
                .toString();
        entities.add(entity("Button", 0, 1, "opens=" + all));
        entities.add(entity("Key", 1, 1, "name={'entityIid': 'D99'}"));

        Maze maze = Reading.parse(
                project(level("A", 0, "0,".repeat(99) + "0", entities.toArray(String[]::new))), legend(BUTTONS));

        assertThat(maze.keys()).containsExactlyInAnyOrder("D2 at A(1,3) and 96 more", "D99 at A(1,100)");
        assertThat(at(maze, "A", 99)).isEqualTo(Cell.door("D2 at A(1,3) and 96 more"));
        assertThat(at(maze, "A", 1).without(StandardType.START).without(StandardType.EXIT))
                .isEqualTo(Cell.key("D2 at A(1,3) and 96 more").and(Cell.key("D99 at A(1,100)")));
        assertThat(at(maze, "A", 2)).isEqualTo(Cell.key("D99 at A(1,100)"));
    }

    @Test
    void whatSticksOutOfALevelLiesInTheLevelThatTouchesItThere() {
        String hall = room("A", 0, entity("Small_door", 3, 4));
        String chest = level("C", 100, "1,1", entity("Chest", 0, 1));
        ReadOptions legend = legend("'class:Chest': {'type': 'key', 'name': 'a', 'beside': true}");

        Maze touching = Reading.parse(project(hall, room("B", 50), chest), legend);
        Maze apart = Reading.parse(project(hall, room("B", 9000)), legend);

        assertThat(at(touching, "A", 4).has(StandardType.SMALL_DOOR)).isTrue();
        assertThat(at(touching, "B", 2)).isEqualTo(at(touching, "A", 4));
        assertThat(at(touching, "B", 3)).isEqualTo(Cell.FLOOR);
        assertThat(at(touching, "B", 5)).isEqualTo(Cell.key("a"));
        assertThat(at(apart, "B", 1)).isEqualTo(Cell.FLOOR);
    }

    @Test
    void aLeverMakesADoorAGateAndLeavesItsOwnLock() {
        String project = project(room(
                "A",
                0,
                entity("Switch", 1, 1, "name=[{'entityIid': 'Door'}, {'entityIid': 'Vault'}]"),
                entity("Door", 2, 1),
                entity("Vault", 3, 1)));
        Maze maze = Reading.parse(project, legend("'class:Vault': {'type': 'door', 'name': 'red'}"));
        assertThat(at(maze, "A", 3)).isEqualTo(Cell.gate("Door at A(1,3) and 1 more", true));
        assertThat(at(maze, "A", 4))
                .isEqualTo(Cell.gate("Door at A(1,3) and 1 more", true).and(Cell.door("red")));
    }

    @Test
    void aChestGivesEachItemOfItsListOnceFromEitherSide() {
        Maze maze = Reading.parse(
                project(room("A", 0, entity("Chest", 2, 1, "loot=['coin', 'coin', 'gem']"))),
                legend("'class:Chest': ['wall', {'type': 'item', 'name': {'from': 'loot'}, 'beside': true}]"));
        assertThat(at(maze, "A", 2).features())
                .extracting(item -> item.label().orElseThrow())
                .containsExactlyInAnyOrder("coin", "coin", "gem");
        assertThat(at(maze, "A", 4)).isEqualTo(at(maze, "A", 2));
        assertThat(maze.space().terrain().items().markCount()).isEqualTo(3);
    }

    @Test
    void aGuardWalksItsPointsThereAndBack() {
        String project = project(
                room("A", 0, entity("Guard", 2, 1, "path=[{'cx': 4, 'cy': 0}]", "range=0")),
                room("B", 50, entity("Guard", 2, 1, "path=[]")));
        Maze maze = Reading.parse(project, legend(""));
        assertThat(at(maze, "A", 3)).isEqualTo(Cell.patrol("RRLL", 0));
        assertThat(at(maze, "B", 3)).isEqualTo(Cell.GUARD);
        Reading.refusal(project.replace("\"cy\": 0", "\"cy\": 1"), legend(""))
                .withMessageContainingAll("Guard at A(1,3)", "not along a row or a column");
    }

    @Test
    void aWideGuardPatrolsFromTheCellUnderItsPivot() {
        String ogre = entity("Guard", 1, 2, "path=[{'cx': 4, 'cy': 0}]", "range=0");
        Maze centred = Reading.parse(project(room("A", 0, ogre.replace("[20, 10]", "[25, 10]"))), legend(""));
        Maze onItsRight = Reading.parse(
                project(room("A", 0, ogre.replace("[20, 10]", "[40, 10]").replace("[0.5, 1]", "[1, 1]"))), legend(""));
        assertThat(at(centred, "A", 3)).isEqualTo(Cell.patrol("RRLL", 0));
        assertThat(at(onItsRight, "A", 4)).isEqualTo(Cell.patrol("RL", 0));
    }

    @Test
    void aPropertyKeyMatchesAnyItemOfAList() {
        String project = project(room(
                "A",
                0,
                entity("Thing", 1, 1, "tags=['big', 'solid']"),
                entity("Thing", 2, 1, "tags=['big', 'red']"),
                entity("Thing", 3, 1, "tags=[]")));
        Maze maze = Reading.parse(
                project,
                legend("'class:Thing': [], 'class:Thing & property:tags=solid': 'wall',"
                        + " 'class:Thing & property:tags=': {'type': 'key', 'name': 'a'}"));
        assertThat(IntStream.rangeClosed(2, 4).mapToObj(column -> at(maze, "A", column)))
                .containsExactly(Cell.WALL, Cell.FLOOR, Cell.key("a"));
    }

    @Test
    void aPointIsNoName() {
        Reading.refusal(project(room("A", 0, entity("Button", 1, 1, "opens={'cx': 3, 'cy': 0}"))), legend(BUTTONS))
                .withMessageContainingAll("Button at A(1,2)", "a point will not do for a name");
    }

    @Test
    void aNameIsTheSameHoweverItsAccentsAreSaved() {
        Maze maze = Reading.parse(
                project(room("A", 0, entity("Key", 1, 1, "name='cle\u0301'"), entity("Door", 2, 1, "name='cl\u00e9'"))),
                legend(""));
        assertThat(at(maze, "A", 2)).isEqualTo(Cell.key("cl\u00e9"));
        assertThat(maze.keys()).containsExactly("cl\u00e9");
        assertThat(maze.holding("cle\u0301", 1).space().start().flags()).isOne();
    }

    @Test
    void aGapTakesNoRoom() {
        Maze maze = Reading.parse(project(room("A", 0), room("B", 20_000_000), room("C", 20_000_050)), legend(""));
        assertThat(maze.rows() * maze.columns()).isLessThan(40);
        assertThat(maze.atlas().parts())
                .extracting(part -> part.touches(maze.atlas().parts().get(2)))
                .containsExactly(false, true, true);
    }

    @Test
    void eachWorldIsAMap() {
        String worlds = project()
                .replace(
                        "\"levels\": []",
                        json(
                                "'levels': [], 'worlds': [{'worldLayout': 'Free', 'levels': [%s]}, {'worldLayout': 'LinearVertical', 'levels': [%s, %s]}]"
                                        .formatted(room("A", 0), room("B", -1), room("C", -1))));
        List<MapEntry> maps = FORMATS.readAll(MapSource.of("game", worlds), legend(""));
        assertThat(maps).extracting(MapEntry::name).containsExactly("game#1", "game#2");
        assertThat(maps.get(1).maze().atlas().parts()).extracting(Part::name).containsExactly("B", "C");
    }

    @Test
    void levelsInFilesOfTheirOwnAreReadFromBelowTheProjectAlone() throws IOException {
        Path level = Files.writeString(
                Files.createDirectories(folder.resolve("game/levels")).resolve("A.ldtkl"), json(room("A", 0)));
        Files.copy(level, folder.resolve("A.ldtkl"));
        Function<String, MapSource> naming = path -> {
            OutputFile.write(
                    folder.resolve("game/game.ldtk"),
                    project("{'layerInstances': null, 'externalRelPath': '" + path + "'}"));
            return MapSource.of(folder.resolve("game/game.ldtk"));
        };
        assertThat(FORMATS.read(naming.apply("levels/A.ldtkl"), legend("")).columns())
                .isEqualTo(5);
        assertThat(FORMATS.references(naming.apply("levels/A.ldtkl"), ReadOptions.NONE))
                .containsExactly(level);
        for (String path : List.of("levels/B.ldtkl", "../A.ldtkl", "levels/../../A.ldtkl")) {
            assertThatThrownBy(() -> FORMATS.read(naming.apply(path), legend("")))
                    .hasMessageContainingAll("game.ldtk", path, "missing");
        }
        assertThatThrownBy(() -> MapFiles.read(level)).hasMessageContaining("give keymaze the .ldtk file");
    }

    @Test
    void namesWhatIsWrong() {
        Map<String, String> faults = Map.of(
                project(room("A", 0), room("B", 40)),
                "B overlaps A",
                project(room("A", 0), room("B", 55)),
                "B is off the grid of A",
                project(room("A", 0, entity("Button", 1, 1, "opens={'entityIid': 'gone'}"))),
                "Button at A(1,2): \"opens\" refers to nothing",
                project(level("A", 0, "0,2")),
                "{\"value:2\": \"?\"}",
                project(level("A", 0, "0,1", entity("Exit", 0, 1)).replaceFirst("'__gridSize': 10", "'__gridSize': 5")),
                "both mean something",
                project(room("A", 0, entity("Stairs", 1, 1, "to='Next'")), room("B", 90)),
                "the stairs at A(1,2) need one staircase",
                project(room("A", 0)).replace("1.5.3", "2.0.0"),
                "LDtk version \"2.0.0\"",
                project(),
                "the map is empty",
                project(room("A", 0, entity("Key", 6, 1, "name='a'")), room("B", 900)),
                "Key at A(1,7): this key lies outside the map",
                "[gd_scene format=3]",
                "Godot");
        faults.forEach(
                (project, cause) -> Reading.refusal(project, legend(BUTTONS)).withMessageContaining(cause));
    }
}
