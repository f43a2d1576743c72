package dev.keymaze.io.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects that refer to others, guards that are drawn as lines, and the worlds that hold them. */
class ReferencesTest {
    private static final String OPENS =
            "<object type='key' id='1' x='1' y='21'><properties>%s</properties></object><object id='7' name='Bars' x='21' y='21'/>";

    @TempDir
    Path folder;

    private static Maze read(String objects) {
        return Reading.parse(Levels.map(Levels.objects(objects)), Levels.ENDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<property name='name' type='object' value='7'/>",
                "<property name='name' type='list'><item type='object' value='7'/></property>"
            })
    void whatAKeyRefersToIsItsDoor(String property) {
        Maze maze = read(OPENS.formatted(property));
        assertThat(List.of(maze.cellAt(3, 1), maze.cellAt(3, 3)))
                .containsExactly(Cell.key("Bars #7"), Cell.door("Bars #7"));
        assertThatThrownBy(() -> read(OPENS.formatted(property.replace('7', '0'))))
                .hasMessageContaining("refers to nothing");
    }

    @Test
    void aListOfReferencesInJson() {
        String objects =
                "{'id': 1, 'type': 'switch', 'x': 1, 'y': 21, 'properties': [{'name': 'name', 'type': 'list', 'value': [{'type': 'object', 'value': 7}]}]},"
                        + "{'id': 7, 'type': 'gate', 'x': 21, 'y': 21, 'properties': [{'name': 'open', 'value': 'off'}]}";
        Maze maze = Reading.parse(
                Levels.jsonMap("'name': ''", "{'type': 'objectgroup', 'objects': [" + objects + "]}"), Levels.ENDS);
        assertThat(maze.cellAt(3, 3)).isEqualTo(Cell.gate("gate #7", false));
    }

    @ParameterizedTest
    @CsvSource({"polyline, RRDLLRRULL", "polygon, RRDLLU"})
    void aGuardWalksItsLine(String shape, String path) {
        String guard = "<object type='guard' x='15' y='15'><" + shape + " points='0,0 20,0 20,10 0,10'/></object>";
        assertThat(read(guard).cellAt(2, 2)).isEqualTo(Cell.patrol(path, 1));
        assertThat(read(guard).cellAt(2, 3)).isEqualTo(Cell.FLOOR);
        assertThatThrownBy(() -> read(guard.replace("20,0 ", "")))
                .hasMessageContaining("leg 1 of this guard's path is not along");
    }

    @Test
    void theMapsOfAWorldShareNoGroupAndNoReference() throws IOException {
        String map = Levels.map(Levels.objects(OPENS.formatted("<property name='name' type='object' value='7'/>")
                + "<object type='small-key' x='0' y='10' width='20' height='10'/>"));
        Files.writeString(folder.resolve("x0y0.tmx"), map);
        Files.writeString(folder.resolve("x1y0.tmx"), map);
        Path world = Files.writeString(
                folder.resolve("all.world"), Reading.json("{'patterns': [{'regexp': 'x(.)y(.)', 'multiplierX': 40}]}"));
        Maze maze = Reading.FORMATS.read(MapSource.of(world), Levels.ENDS);
        assertThat(maze.keys()).containsExactly("x0y0's Bars #7", "x1y0's Bars #7");
        assertThat(maze.space().terrain().items().markCount()).isEqualTo(2);
        assertThat(Reading.FORMATS
                        .readWorld(
                                "both",
                                List.of(
                                        MapSource.of(folder.resolve("x0y0.tmx")),
                                        MapSource.of(folder.resolve("x1y0.tmx"))),
                                Levels.ENDS)
                        .keys())
                .isEqualTo(maze.keys());
        assertThat(MapFiles.list(folder)).containsExactly(world);
        Reading.refusal(Reading.json("{'maps': [{'fileName': 'gone.tmx'}]}"))
                .withMessageContaining("the map \"gone.tmx\" is missing");
    }

    private MapSource twoMaps(String first, String second) throws IOException {
        Files.writeString(folder.resolve("a.tmx"), Levels.map(first));
        Files.writeString(folder.resolve("b.tmx"), Levels.map(second));
        String maps = "{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 40}]}";
        return MapSource.of(Files.writeString(folder.resolve("both.world"), Reading.json(maps)));
    }

    @Test
    void oneMessageAsksForTheLinesThatAllTheMapsNeed() throws IOException {
        MapSource world = twoMaps(
                Levels.objects(Levels.object(0, "type='Coin'")), Levels.objects(Levels.object(0, "type='Bat'")));

        assertThatThrownBy(() -> Reading.FORMATS.read(world, Levels.ENDS))
                .hasMessageEndingWith(Reading.json("{'class:Bat': '?', 'class:Coin': '?'}"));
    }

    @Test
    void mapsThatDisagreeOnTheGoalNeedAnOption() throws IOException {
        MapSource world = twoMaps(Levels.properties("goal=all-keys"), Levels.properties("goal=all-keys-then-exit"));

        assertThatThrownBy(() -> Reading.FORMATS.read(world, Levels.ENDS))
                .hasMessageContainingAll("b.tmx", "an earlier map is all-keys", "--goal");
        assertThat(Reading.FORMATS.read(world, Levels.ENDS.withGoal(Goal.EXIT)).goal())
                .isEqualTo(Goal.EXIT);
    }

    @Test
    void stairsOnFromALoneMapAreItsExit() {
        String map = Levels.map(
                Levels.objects(Levels.object(0, "type='start'") + Levels.object(2, "type='stairs'", "to=next")));

        assertThat(MapFiles.parse(map).exits()).containsExactly(new Position(3, 3));
    }

    @Test
    void aPatternThatBacktracksWithoutEndIsRefused() throws IOException {
        Files.writeString(folder.resolve("a".repeat(60) + ".tmx"), "");
        Path world = Files.writeString(
                folder.resolve("all.world"), Reading.json("{'patterns': [{'regexp': '(.*a){20}(b)'}]}"));
        assertThatThrownBy(() -> MapFiles.read(world)).hasMessageContaining("takes too long");
    }
}
