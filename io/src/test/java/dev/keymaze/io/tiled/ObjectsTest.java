package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.jsonMap;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.object;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static dev.keymaze.io.tiled.Levels.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Mazes;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectsTest {
    static Stream<Arguments> objectsCover() {
        return Stream.of(
                arguments("<object type='wall' x='4' y='14' width='21' height='12'/>", "##..", "##.."),
                arguments("<object class='wall' x='21' y='21' width='2' height='2'/>", "....", "..#."),
                arguments("<object type='wall' x='10' y='10'><point/></object>", ".#..", "...."),
                arguments("<object type='wall' x='-50' y='20' width='500' height='500'/>", "....", "####"),
                arguments("<object type='wall' x='-10' y='0' width='10' height='30'/>", "....", "...."),
                arguments("<object type='wall' x='20' y='10' width='20' height='10' rotation='90'/>", ".#..", ".#.."),
                arguments("<object type='wall' x='5' y='10' width='29' height='6' rotation='45'/>", "#...", ".#.."),
                arguments("<object type='wall' y='10' width='40' height='40'><ellipse/></object>", ".##.", "####"),
                arguments(
                        "<object type='wall' x='3' y='10' width='34' height='20'><capsule/></object>", "####", "####"),
                arguments("<object type='wall' y='10'><polygon points='0,0 44,0 0,22'/></object>", "###.", "#..."),
                arguments("<object gid='2147483649' x='10' y='30' width='20' height='10'/>", "....", ".##."),
                arguments("<object type='wall' y='10'><polygon points=''/></object>", "#...", "...."),
                arguments("<object gid='2' x='0' y='20'/>", "a...", "...."),
                arguments("<object gid='2' type='door' x='0' y='20'/>", "A...", "...."),
                arguments(
                        "<object gid='2' y='20'><properties><property name='name' value='b'/>"
                                + "<property name='sound' value='chime'/></properties></object>",
                        "b...",
                        "...."));
    }

    @ParameterizedTest
    @MethodSource
    void objectsCover(String object, String middle, String bottom) {
        assertThat(parse(map(objects(object)), ENDS)).isEqualTo(drawn(middle, bottom));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    x='10' y='10' width='3' height='20'>                                  | .#.. | .#..
                    x='7' y='10' width='6' height='20'>                                   | .#.. | .#..
                    x='6' y='10' width='6' height='20'>                                   | #... | #...
                    x='10' y='20' width='30'>                                             | .... | .###
                    x='10' y='18' width='24' height='3'>                                  | .##. | ....
                    x='13' y='10' width='20' height='3' rotation='90'>                    | .#.. | .#..
                    x='25' y='30' width='20' height='20' rotation='180'>                  | ##.. | ##..
                    x='10' y='10' width='3' height='20'><ellipse/>                        | .#.. | .#..
                    x='14.8' y='10' width='1' height='20' rotation='3'>                   | .#.. | .#..
                    x='10' y='10' width='3' height='500'>                                 | .#.. | .#..
                    y='10'><polygon points='0,0 30,0 30,2 2,2 2,20 0,20'/>                | ###. | #...
                    x='-20' y='28' width='200' height='100'><ellipse/>                    | .... | ....
                    """)
    void aThinObjectKeepsItsLength(String shape, String middle, String bottom) {
        assertThat(parse(map(objects("<object type='wall' " + shape + "</object>")), ENDS))
                .isEqualTo(drawn(middle, bottom));
    }

    @Test
    void aThinTileObjectKeepsItsLength() {
        assertThat(parse(map(objects("<object gid='1' y='30' width='3' height='20'/>")), ENDS))
                .isEqualTo(drawn("#...", "#..."));
    }

    @Test
    void offsetsAndAlignmentMoveThings() {
        String layers = tileset("class='wall'", "")
                + "<group offsetx='10'><objectgroup offsety='10'><object gid='2' x='0' y='0'/></objectgroup>"
                + layer("A", "0,11,0,11").replace("<layer", "<layer offsety='-5'") + "</group>";
        assertThat(parse(map(layers).replace("<tileset", json("<tileset objectalignment='topleft'")), ENDS))
                .isEqualTo(drawn(".a..", "..#."));
    }

    @Test
    void jsonObjectsHaveTheSameShapes() {
        String text = "{'version': '1.10', 'width': 4, 'height': 3, 'tilewidth': 10, 'tileheight': 10, 'layers': ["
                + "{'type': 'group', 'offsety': 10.0, 'layers': [{'type': 'objectgroup', 'objects': ["
                + "{'class': 'wall', 'polygon': [{'x': 0, 'y': 0}, {'x': 22.5, 'y': 0}, {'x': 0, 'y': 11}]},"
                + "{'type': 'floor', 'x': 20, 'width': 40, 'height': 40, 'ellipse': true,"
                + " 'properties': [{'name': 'cost', 'type': 'float', 'value': 5.0}]}]}]}]}";
        assertThat(parse(json(text), ENDS)).isEqualTo(drawn("#..~", "..~~"));
    }

    @Test
    void aTileOffsetMovesTileObjectsAndGrowsWithThem() {
        String tiles = tileset("tilewidth='5' tileheight='5' class='wall'", "<tileoffset x='5' y='-5'/>");
        String jsonTiles = "'tilewidth': 5, 'tileheight': 5, 'class': 'wall', 'tileoffset': {'x': 5, 'y': -5}";
        String jsonObject = "{'type': 'objectgroup', 'objects': [{'gid': 1, 'y': 30, 'width': 10, 'height': 10}]}";

        assertThat(parse(map(tiles + objects("<object gid='11' y='30' width='10' height='10'/>")), ENDS))
                .isEqualTo(parse(jsonMap(jsonTiles, jsonObject), ENDS))
                .isEqualTo(drawn(".#..", "...."));
    }

    @Test
    void aTileObjectWithNoSizeHasThatOfItsPartOfItsImage() {
        String tiles = tileset(
                "tilewidth='30' tileheight='20' class='wall'",
                "<tile id='0'><image width='20' height='10'/></tile>"
                        + "<tile id='1' width='10' height='20'><image width='30' height='20'/></tile>");
        String jsonTiles =
                "'tilewidth': 30, 'class': 'wall', 'tiles': [{'id': 0, 'imagewidth': 20, 'imageheight': 10}]";

        assertThat(parse(map(tiles + objects("<object gid='11' y='30'/><object gid='12' x='30' y='30'/>")), ENDS))
                .isEqualTo(drawn("...#", "##.#"));
        assertThat(parse(jsonMap(jsonTiles, "{'type': 'objectgroup', 'objects': [{'gid': 1, 'y': 30}]}"), ENDS))
                .isEqualTo(drawn("....", "##.."));
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "20, 1", "30, 2", "40, 2"})
    void aStartIsTheMiddleOfItsBottomRow(int width, int column) {
        String map = map(objects("<object type='start' width='" + width + "' height='20'/>"));

        assertThat(parse(map, ENDS.withFrom(null)).start()).isEqualTo(new Position(2, column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"small-key", "small-door", "item", "lock"})
    void eachObjectIsOneGroup(String type) {
        String wide = "<object type='" + type + "' name='coin' width='20' height='10' ";
        String things = wide + "y='10'/>" + wide + "x='20' y='10'/>" + wide + "y='20'>" + properties("group=own")
                + "</object>" + object(3, "name='coin' type='" + type + "'");

        Maze maze = parse(map(objects(things)), ENDS);

        assertThat(maze.cellAt(2, 1)).isEqualTo(maze.cellAt(2, 2)).isNotEqualTo(maze.cellAt(2, 3));
        assertThat(maze.cellAt(2, 1).features().get(0).arguments()).containsKey("group");
        assertThat(maze.cellAt(3, 1).features().get(0).arguments()).containsEntry("group", "own");
        assertThat(maze.cellAt(3, 4).features().get(0).arguments()).doesNotContainKey("group");
    }

    @Test
    void aLandingIsOneCellAndATeleportIsAllOfItsOwn() {
        String size = "' y='10' width='20' height='20'>" + properties("channel=c") + "</object>";

        Maze maze = parse(map(objects("<object type='Teleport" + size + "<object x='20' type='Landing" + size)), ENDS);

        assertThat(maze)
                .isEqualTo(
                        Mazes.drawn(Map.of('>', Cell.teleport("c"), '*', Cell.landing("c")), "@..$", ">>..", ">>*."));
    }

    @Test
    void twoObjectsInOneCellAreTwoThings() {
        Maze maze = parse(map(objects(object(0, "type='small-key'").repeat(2))), ENDS);

        assertThat(maze.cellAt(3, 1).features()).hasSize(2);
    }

    @Test
    void aCellHoldsOnlySoMuch() {
        refusal(map(objects(object(0, "type='small-key'").repeat(65))), ENDS).withMessageContaining("limit of 64");
    }

    @Test
    void aPolylineMayBePlainFloor() {
        String path = "<object type='floor'><polyline points='0,25 40,25'/></object>";

        assertThat(parse(map(objects(path)), ENDS)).isEqualTo(drawn("....", "...."));
    }

    @Test
    void aSwitchIsOneCell() {
        refusal(map(objects("<object type='switch' name='s' width='20' height='10'/>")), ENDS)
                .withMessageContaining("switch covers 2 cells");
    }
}
