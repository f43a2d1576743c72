package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.Mazes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TiledFormatTest {
    private static final String TILESET = """
            <tileset firstgid="1" tilewidth="10" tileheight="10">
             <tile id="0" type="wall"><objectgroup><object type="exit"/></objectgroup></tile>
             <tile id="1" class="key"><properties><property name="name">a</property></properties></tile>
             <tile id="2" type="Rock"><properties><property name="solid" value="true"/></properties></tile>
             <tile id="4" type="one-way"><properties><property name="direction" value="right"/></properties></tile>
            </tileset>""";
    private static final ReadOptions ENDS =
            ReadOptions.NONE.withFrom(new Position(1, 1)).withTo(new Position(1, 4));

    @TempDir
    Path folder;

    /** A map 4 wide and 3 high, whose tiles are 10 pixels square. */
    private static String map(String layers) {
        return json("<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>\n" + TILESET
                + "\n" + layers + "</map>");
    }

    /** A tile layer with these gids in its bottom row. */
    private static String layer(String name, String gids) {
        return "<layer name='" + name + "'><data encoding='csv'>0,0,0,0,0,0,0,0," + gids + "</data></layer>";
    }

    private static String objects(String objects) {
        return "<objectgroup name='Things'>" + objects + "</objectgroup>";
    }

    private static ReadOptions legend(String text) {
        return ENDS.withLegend(Reading.FORMATS.readLegend(MapSource.of("legend", json(text))));
    }

    private static Maze drawn(String middle, String bottom) {
        return Mazes.drawn(Map.of('~', Cell.floor(5), '*', Cell.WALL.and(Cell.key("a"))), "@..$", middle, bottom);
    }

    /** The example level as Tiled 1.8 exports it, with some tiles flipped. */
    static Stream<String> everyExportIsTheSameMaze() {
        return Stream.concat(
                Stream.of("xml.tmx"),
                Stream.of("csv", "base64", "zlib", "gzip", "with-tsx", "with-tsj")
                        .flatMap(name -> Stream.of(name + ".tmx", name + ".tmj")));
    }

    @ParameterizedTest
    @MethodSource
    void everyExportIsTheSameMaze(String name) {
        Map<Character, Cell> legend = Map.of(
                '~', Cell.floor(4),
                'i', Cell.key("iron"),
                'I', Cell.door("iron"),
                's', Cell.key("silver"),
                'S', Cell.door("silver"),
                'g', Cell.key("gold"),
                'G', Cell.door("gold"));
        assertThat(MapFiles.read(Path.of("src/test/resources/tiled", name)))
                .isEqualTo(MapFiles.read(Path.of("../examples/maps/crypt.tmx")))
                .isEqualTo(Mazes.drawn(
                        legend,
                        "###############",
                        "#@..#.....#..s#",
                        "#...#.~~~.#...#",
                        "#.....~~~.I...#",
                        "#...#.~~~.#...#",
                        "##.####S#####G#",
                        "#...#.....#...#",
                        "#.#.#.!...#.###",
                        "#i#.#...g.#..$#",
                        "###############"));
    }

    @Test
    void layersStackThroughGroupsHiddenOrNot() {
        String flipped = Long.toString(0xF000_0001L);
        String layers = layer("A", "1,0,4," + flipped) + "<group visible='0'><group>" + layer("B", "2,2,0,1")
                + "</group></group><imagelayer name='Sky'/>" + layer("Blank", "0,0,0,0");
        assertThat(parse(map(layers), ENDS)).isEqualTo(drawn("....", "*a.#"));
    }

    @Test
    void theFirstMatchWins() {
        String map = map(layer("A", "3,0,0,0"));
        String lines = "'layer:A': {'type': 'key', 'name': 'l'}";
        assertThat(parse(map, legend("{" + lines + "}"))).isEqualTo(drawn("....", "l..."));
        lines += ", 'property:solid=true': {'type': 'key', 'name': 'p'}";
        assertThat(parse(map, legend("{" + lines + "}"))).isEqualTo(drawn("....", "p..."));
        lines += ", 'class:Rock': {'type': 'key', 'name': 'c'}";
        assertThat(parse(map, legend("{" + lines + "}"))).isEqualTo(drawn("....", "c..."));
        assertThat(parse(map, legend("{" + lines + ", 'gid:3': []}"))).isEqualTo(drawn("....", "...."));
    }

    @Test
    void aLayerTakesItsMeaningFromItsClassOrItsGroup() {
        String layers = "<group name='Mud'>" + layer("A", "4,0,0,0") + "</group>"
                + layer("B", "0,4,0,0").replace("<layer", "<layer class='wall'");
        assertThat(parse(map(layers), legend("{'layer:Mud': {'type': 'floor', 'cost': 5}}")))
                .isEqualTo(drawn("....", "~#.."));
    }

    @Test
    void emptyIsACellWithNoTileAtAll() {
        String layers = "<layer name='A'><data encoding='csv'>4,4,4,4,0,0,0,0,4,0,0,0</data></layer>"
                + objects("<object gid='2' x='10' y='30'/>");
        assertThat(parse(map(layers), legend("{'empty': {'type': 'wall'}, 'gid:4': []}")))
                .isEqualTo(drawn("####", ".a##"));
    }

    @Test
    void aStatedFloorOutbidsAFreeOneAboveIt() {
        ReadOptions legend = legend("{'layer:A': {'type': 'floor'}, 'layer:B': {'type': 'floor', 'cost': 0}}");
        Maze maze = parse(map(layer("A", "4,0,0,0") + layer("B", "4,0,0,0")), legend);
        assertThat(maze.space().facts().minStepCost()).isEqualTo(1);
    }

    @Test
    void listsWhatHasNoMeaning() {
        refusal(map(layer("Ground", "1,3,0,0") + layer("Walls", "4,4,0,0") + objects("<object name='x'/>")), ENDS)
                .withMessageContainingAll("line 8", "the class \"Rock\"", "the layer \"Walls\"", "the layer \"Things\"")
                .withMessageNotContaining("Ground");
    }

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

    private static void assertPoints(String layers, ReadOptions options, Direction direction) {
        Cell arrow = Cell.of(List.of(Feature.of(StandardType.ONE_WAY, Map.of("direction", direction))));
        assertThat(parse(map(layers), options).cellAt(3, 1)).isEqualTo(arrow);
    }

    /** The flags are the top four bits. Tiled writes A, C and 6 for one, two and three turns to the right. */
    @ParameterizedTest
    @CsvSource({
        "0, RIGHT, UP",
        "A, DOWN, RIGHT",
        "C, LEFT, DOWN",
        "6, UP, LEFT",
        "8, LEFT, UP",
        "4, RIGHT, DOWN",
        "2, DOWN, LEFT",
        "E, UP, RIGHT",
        "1, RIGHT, UP"
    })
    void anArrowTurnsWithItsTile(String flags, Direction wasRight, Direction wasUp) {
        String layer = layer("A", Long.parseLong(flags + "0000005", 16) + ",0,0,0");
        assertPoints(layer, ENDS, wasRight);
        assertPoints(layer, legend("{'gid:5': {'type': 'one-way', 'direction': 'up'}}"), wasUp);
    }

    @Test
    void anArrowTurnsWithItsObject() {
        assertPoints(objects("<object gid='5' y='20' rotation='90'/>"), ENDS, Direction.DOWN);
        assertPoints(objects("<object gid='2147483653' x='10' y='30' rotation='-90'/>"), ENDS, Direction.DOWN);
        refusal(map(objects("<object gid='5' y='20' rotation='45'/>")), ENDS).withMessageContaining("multiple of 90");
    }

    @Test
    void aDirectionThatAnObjectOrLayerStatesIsNotTurned() {
        String down = "<properties><property name='direction' value='down'/></properties>";
        assertPoints(objects("<object gid='5' y='20' rotation='90'>" + down + "</object>"), ENDS, Direction.DOWN);
        assertPoints(
                layer("A", 0xA000_0004L + ",0,0,0"),
                legend("{'layer:A': {'type': 'one-way', 'direction': 'down'}}"),
                Direction.DOWN);
    }

    @Test
    void offsetsAndAlignmentMoveThings() {
        String layers = "<group offsetx='10'><objectgroup offsety='10'><object gid='2' x='0' y='0'/></objectgroup>"
                + layer("A", "0,1,0,1").replace("<layer", "<layer offsety='-5'") + "</group>";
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

    private static String zlib(int bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(new byte[bytes]);
        }
        return map("<layer><data encoding='base64' compression='zlib'>"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data></layer>");
    }

    static Stream<Arguments> refusesByName() throws IOException {
        String plain = map(layer("A", "1,0,0,0"));
        String huge = plain.replace(json("width='4' height='3'"), json("width='4096' height='4096'"));
        return Stream.of(
                arguments(plain.replace("orthogonal", "isometric"), "isometric"),
                arguments(plain.replace("orthogonal", "hexagonal"), "hexagonal"),
                arguments(zlib(48).replace("zlib", "zstd"), "damaged"),
                arguments(zlib(48).replace("zlib", "lzma"), "\"lzma\" is not supported; in Tiled"),
                arguments(map(objects("<object template='key.tx'/>")), "--detach-templates"),
                arguments(map("<tileset firstgid='9' source='gone.tsx'/>"), "--embed-tilesets"),
                arguments(map("<tileset firstgid='9' source='file:///gone.tsx'/>"), "URLs are never opened"),
                arguments(TILESET, "holds a tileset"),
                arguments(zlib(1 << 20), "has 12 cells, but more tiles"),
                arguments(zlib(44), "only 11"),
                arguments(zlib(49), "middle of a tile"),
                arguments(zlib(48).replace("zlib", "gzip"), "damaged"),
                arguments(zlib(48).replace(">eJ", ">!J"), "base64"),
                arguments(map(layer("A", "1,,0,0,0")), "tile 10"),
                arguments(map(layer("A", "1,4294967296,0,0")), "tile 10"),
                arguments(plain.replace("<layer", json("<layer width='3'")), "not the size of the map"),
                arguments(plain.replace("firstgid=\"1", "firstgid=\"2"), "none of the file's tilesets"),
                arguments(huge.replace("4096", "4097"), "16,777,216"),
                arguments(huge.replace("<layer", "<layer><data/></layer>".repeat(16) + "<layer"), "268,435,456"),
                arguments(map("<group>".repeat(9999)), "limit of 64 levels"),
                arguments(map(objects("<object type='key'/>")), "needs \"name\""),
                arguments(map(objects("<object type='exit' x='40'/>")), "exit lies outside"),
                arguments(map(objects("<object type='wall' x='NaN'/>")), "number of pixels"),
                arguments(map(objects("<object type='wall'><polyline points='0,15 40,15'/></object>")), "polyline"),
                arguments(plain.replace("</map>", ""), "not valid XML"));
    }

    @ParameterizedTest
    @MethodSource
    void refusesByName(String text, String cause) {
        refusal(text, ENDS).withMessageStartingWith("map: line ").withMessageContaining(cause);
    }

    @Test
    void neverResolvesAnEntityOrADocumentType() throws IOException {
        Path notADtd = Files.writeString(folder.resolve("map.dtd"), "1");
        String map = map(layer("A", "1,0,0,0"));
        assertThat(parse("<!DOCTYPE map SYSTEM '" + notADtd.toUri() + "'>" + map, ENDS))
                .isEqualTo(drawn("....", "#..."));
        for (String entity : new String[] {"e '1'", "e SYSTEM '" + notADtd.toUri() + "'", "% e 'x'"}) {
            refusal("<!DOCTYPE map [<!ENTITY " + entity + ">]>" + map(layer("A", "&e;,0,0,0")), ENDS)
                    .withMessageContaining("entities are never resolved");
        }
    }

    @Test
    void refusesAMisspeltLegendKey() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> parse(map(layer("A", "0,0,0,0")), legend("{'empty': [],\n 'layers:A': []}")))
                .withMessageContainingAll("line 2, column 2", "the nearest is \"layer:NAME\"");
    }
}
