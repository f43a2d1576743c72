package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.jsonLayer;
import static dev.keymaze.io.tiled.Levels.jsonMap;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.ReadOptions;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
    private static final String BOX = "<object width='10' height='10'/>";
    private static final String FENCE = "<object width='2' height='10'/>";

    /** The tiles from gid 11 on, with these collision shapes. */
    private static String tiles(String attributes, String... shapes) {
        return tileset(
                attributes,
                IntStream.range(0, shapes.length)
                        .mapToObj(id -> "<tile id='" + id + "'><objectgroup>" + shapes[id] + "</objectgroup></tile>")
                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOX,
                FENCE + "<object x='3' y='3' width='4' height='4'><ellipse/></object>",
                "<object width='5' height='10'/><object x='5' width='5' height='10'/>",
                "<object x='6' width='10' height='2' rotation='90'/>",
                "<object x='5'><polygon points='0,0 5,10 -5,10'/></object>",
                "<object x='-4' y='-4' width='18' height='18'/>"
            })
    void shapesThatCoverTheCentreMakeAWall(String shapes) {
        assertThat(parse(map(tiles("", shapes, "") + layer("A", "0,11,12,0")), ENDS))
                .isEqualTo(drawn("....", ".#.."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FENCE,
                "<object width='5' height='10'/>",
                "<object x='5' width='5' height='10'/>",
                "<object x='10'><polyline points='0,0 0,10'/></object>",
                "<object><polygon points='0,0 10,10 0,10'/></object>",
                "<object x='5' y='5'><point/></object>"
            })
    void otherShapesNeedTheCollisionLine(String shapes) {
        String map = map(tiles("", shapes) + layer("A", "0,11,0,0"));

        refusal(map, ENDS).withMessageContainingAll("gid:11", json("{'collision': '?'}"));
        assertThat(parse(map, legend("{'collision': 'wall'}"))).isEqualTo(drawn("....", ".#.."));
    }

    @Test
    void theCollisionLineRulesEveryTileWithAShape() {
        String map = map(tiles("", BOX, FENCE) + layer("A", "11,12,1,0"));

        assertThat(parse(map, legend("{'collision': {'type': 'floor', 'cost': 5}}")))
                .isEqualTo(drawn("....", "~~#."));
    }

    @Test
    void collisionComesAfterATilesOwnMeaningAndBeforeItsLayers() {
        String map = map(tiles("", BOX, FENCE) + layer("A", "11,12,4,0"));

        assertThat(parse(map, legend("{'gid:12': [], 'layer:A': {'type': 'floor', 'cost': 5}}")))
                .isEqualTo(drawn("....", "#.~."));
        assertThat(parse(map, legend("{'layer:A': []}"))).isEqualTo(drawn("....", "...."));
    }

    @Test
    void jsonHasCollisionShapesToo() {
        String tiles =
                "'tiles': [{'id': 0, 'objectgroup': {'objects': [{'width': 10, 'height': 10, 'ellipse': true}]}}]";

        assertThat(parse(jsonMap(tiles, jsonLayer("0,1,2,0")), ENDS)).isEqualTo(drawn("....", ".#.."));
    }

    /** The tile is two cells square, and its shape is the top left one. The flags are the gid's top four bits. */
    @ParameterizedTest
    @CsvSource({"0, .#.., ....", "8, ..#., ....", "4, ...., .#..", "A, ..#., ....", "C, ...., ..#.", "6, ...., .#.."})
    void aLargeTileBlocksTheCellsThatItsShapeIsDrawnOver(String flags, String middle, String bottom) {
        String tiles = tiles("tilewidth='20' tileheight='20'", BOX);
        long gid = Long.parseLong(flags + "000000B", 16);
        ReadOptions legend = legend("{'collision': 'wall'}");

        assertThat(parse(map(tiles + layer("A", "0," + gid + ",0,0")), legend))
                .isEqualTo(parse(map(tiles + objects("<object gid='" + gid + "' x='10' y='30'/>")), legend))
                .isEqualTo(drawn(middle, bottom));
    }

    @Test
    void aLongTileOnItsSideKeepsItsBottomLeftCorner() {
        String tiles = tiles("tilewidth='10' tileheight='20'", "<object width='10' height='20'/>");

        assertThat(parse(map(tiles + layer("A", "11,0," + 0xA000_000BL + ",0")), ENDS))
                .isEqualTo(drawn("#...", "#.##"));
    }

    @Test
    void aTileThatIsFittedToTheGridBlocksOneCell() {
        String tiles =
                tiles("tilewidth='20' tileheight='20' tilerendersize='grid'", "<object width='20' height='20'/>");

        assertThat(parse(map(tiles + layer("A", "11,0,0,0")), ENDS)).isEqualTo(drawn("....", "#..."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gid:11", "class:Tree", "property:solid=true", "class:Tree & collision"})
    void aThingLiesWhereItsShapeIsWhateverGivesItsMeaning(String key) {
        String tiles = tiles("tilewidth='10' tileheight='20'", BOX)
                .replace("<tile id='0'>", "<tile id='0' type='Tree'>" + Levels.properties("solid=true"));
        String trees = layer("A", "11,0,0,0") + objects("<object gid='11' x='20' y='30'/>");

        assertThat(parse(map(tiles + trees), legend("{'" + key + "': {'type': 'door', 'name': 'a'}}")))
                .isEqualTo(drawn("A.A.", "...."));
    }

    @Test
    void aTileWithNoShapeIsInItsOwnCell() {
        String tiles = tileset("tilewidth='10' tileheight='20' class='wall'", "");

        assertThat(parse(map(tiles + layer("A", "11,0,0,0")), ENDS)).isEqualTo(drawn("....", "#..."));
    }

    @Test
    void aShapeMayReachBeyondItsImage() {
        String tiles = tiles("", "<object y='-10' width='20' height='20'/>");

        assertThat(parse(map(tiles + layer("A", "0,11,0,0")), ENDS)).isEqualTo(drawn(".##.", ".##."));
    }

    /** Each moves the shape 4 pixels up, and it takes both to carry it over the centre of the cell above. */
    @ParameterizedTest
    @CsvSource({"0, 0, ...., #...", "-4, 0, ...., #...", "0, -4, ...., #...", "-4, -4, #..., ...."})
    void offsetsAddUpBeforeTheyAreRounded(int ofTileset, int ofGroup, String middle, String bottom) {
        String tiles = tiles("", BOX).replace("<tile ", "<tileoffset y='" + ofTileset + "'/><tile ");
        String layers = "<group offsety='" + ofGroup + "'>" + layer("A", "11,0,0,0") + "</group>";

        assertThat(parse(map(tiles + layers), ENDS)).isEqualTo(drawn(middle, bottom));
    }

    @Test
    void aTileInALayerLiesWhereTheSameTileObjectDoes() {
        Random random = new Random(1);
        ReadOptions legend = legend("{'collision': {'type': 'floor', 'cost': 5}}");
        Set<Maze> mazes = new HashSet<>();
        for (int trial = 0; trial < 300; trial++) {
            IntSupplier pixels = () -> random.nextInt(21);
            String shape = "<object x='%d' y='%d' width='%d' height='%d' rotation='%d'/>"
                    .formatted(
                            pixels.getAsInt(),
                            pixels.getAsInt(),
                            pixels.getAsInt(),
                            pixels.getAsInt(),
                            45 * random.nextInt(8));
            String tiles = tiles("tilewidth='20' tileheight='30'", shape)
                    .replace("<tile ", "<tileoffset x='" + -pixels.getAsInt() + "'/><tile ");
            String group = tiles + "<group offsetx='" + pixels.getAsInt() + "'>%s</group>";
            long gid = 11 + ((long) random.nextInt(8) << 29);

            Maze maze = parse(map(group.formatted(layer("A", "0," + gid + ",0,0"))), legend);

            assertThat(parse(map(group.formatted(objects("<object gid='" + gid + "' x='10' y='30'/>"))), legend))
                    .as("%s with the gid %d", group, gid)
                    .isEqualTo(maze);
            mazes.add(maze);
        }
        assertThat(mazes).hasSizeGreaterThan(20);
    }

    @Test
    void aTallTileIsOneThing() {
        String tall = tiles("tilewidth='10' tileheight='20'", "<object width='10' height='20'/>");
        String map = map(tall + layer("A", "11,0,11,0"));

        Maze maze = parse(map, legend("{'gid:11': 'small-door'}"));

        assertThat(maze.cellAt(2, 1)).isEqualTo(maze.cellAt(3, 1)).isNotEqualTo(maze.cellAt(3, 3));
        assertThat(parse(
                                map(tall + layer("A", "11,0,0,0")),
                                legend("{'gid:11': 'start'}").withFrom(null))
                        .start())
                .isEqualTo(new Position(3, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'class:*': []", "'collision': 'wall'", "'layer:Things': 'floor'"})
    void aTileObjectsClassNeedsAMeaningBeforeItsShapeCounts(String lines) {
        String map = map(tiles("", BOX) + objects("<object gid='11' type='Coin' y='30'/>"));

        refusal(map, legend("{" + lines + "}")).withMessageEndingWith(json("{'class:Coin': '?'}"));
        assertThat(parse(map, legend("{'class:Coin': []}"))).isEqualTo(drawn("....", "...."));
    }

    @Test
    void aTileInALayerIsAWallWhateverItsClass() {
        String tiles = tiles("", BOX).replace("<tile ", "<tile type='Tree' ");

        assertThat(parse(map(tiles + layer("A", "11,0,0,0")), ENDS)).isEqualTo(drawn("....", "#..."));
    }

    @Test
    void shapesAreScaledAndRotatedWithTheirObject() {
        String tiles =
                tiles("", "<object width='10' height='5'/>", "<object x='10'><polyline points='0,0 0,10'/></object>");
        String halfRotated = "<object gid='11' y='10' width='20' height='20' rotation='90'/>";
        String fenceOnTheEdge = "<object gid='12' x='10' y='30' width='20' height='20'/>";

        assertThat(parse(map(tiles + objects(halfRotated + fenceOnTheEdge)), legend("{'collision': 'wall'}")))
                .isEqualTo(drawn(".##.", ".##."));
    }

    @Test
    void aLayersLineThatShapesAlwaysBeatIsAnError() {
        String map = map(tiles("", BOX) + layer("Keys", "11,0,0,0"));
        String line = "'layer:Keys': 'small-key'";

        refusal(map, legend("{" + line + "}")).withMessageEndingWith(json("{'collision & layer:Keys': '?'}"));
        assertThat(parse(map, legend("{" + line + ", 'collision & layer:Keys': 'small-key'}"))
                        .cellAt(3, 1))
                .isEqualTo(Cell.SMALL_KEY);
        assertThat(parse(map, legend("{'layer:Keys': 'floor'}")).cellAt(3, 1)).isEqualTo(Cell.WALL);
    }
}
