package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.TILESET;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.jsonLayer;
import static dev.keymaze.io.tiled.Levels.jsonMap;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TiledFormatTest {
    @TempDir
    Path folder;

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
                arguments(map(layer("A", "1,x,0,0")), "tile 10"),
                arguments(map(layer("A", "1,,0,0")), "only 11"),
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
    void readsTheJsonOfOlderVersions() {
        String tiles = "'tiles': {'0': {'type': 'key'}, '1': {'type': 'wall'}},"
                + " 'tileproperties': {'0': {'name': 'a'}, '2': {'solid': true}}";

        assertThat(parse(jsonMap(tiles, jsonLayer("1,2,3,4")), legend("{'property:solid=true': 'wall'}")))
                .isEqualTo(drawn("....", "a##."));
    }

    @Test
    void readsAnyNumberOfEscapedQuotes() {
        String note = properties("dialogue=" + "&quot;".repeat(100_001));

        assertThat(parse(map(note + layer("A", "1,0,0,0")), ENDS)).isEqualTo(drawn("....", "#..."));
    }

    @Test
    void zstdInflatesNoFurtherThanTheLayer() {
        // A frame that promises a gigabyte, then runs of 128 KiB of zeros at four bytes each.
        ByteBuffer frame = ByteBuffer.allocate(9 + 4 * 8192).order(ByteOrder.LITTLE_ENDIAN);
        frame.putInt(0xFD2F_B528).put((byte) 0xA0).putInt(1 << 30);
        while (frame.hasRemaining()) {
            frame.putInt((1 << 17) << 3 | 2 | (frame.remaining() == 4 ? 1 : 0));
        }
        String data = Base64.getEncoder().encodeToString(frame.array());

        refusal(map("<layer><data encoding='base64' compression='zstd'>" + data + "</data></layer>"), ENDS)
                .withMessageContaining("has 12 cells, but its zstd data holds more tiles");
        // It is found before anything is painted, which here would fail, and on a large map would take the memory.
        String bomb = "<layer><data encoding='base64' compression='zstd'>" + data + "</data></layer>";
        refusal(map(objects("<object type='exit' x='90'/>") + bomb), ENDS)
                .withMessageContaining("zstd data holds more tiles");
    }

    @Test
    void aLevelNeedsAnExitUnlessItsGoalDoesNot() {
        String things = objects("<object type='start'/><object type='key' name='a' x='10'/>");
        String allKeys = map(properties("Goal=All-Keys") + things);

        refusal(map(things)).withMessageContaining("no exit");
        refusal(allKeys, ReadOptions.NONE.withGoal(Goal.EXIT)).withMessageContaining("no exit");
        assertThat(parse(allKeys, ReadOptions.NONE).goal()).isEqualTo(Goal.ALL_KEYS);
        assertThat(parse(allKeys, legend("{'class:Stairs': 'exit'}")).goal()).isEqualTo(Goal.ALL_KEYS);
        assertThat(parse(map(things), ReadOptions.NONE.withGoal(Goal.ALL_KEYS)).goal())
                .isEqualTo(Goal.ALL_KEYS);
    }

    @Test
    void aGoalOfTheGamesOwnIsLeftToIt() {
        assertThat(parse(map(properties("goal=Find the princess")), ENDS).goal())
                .isEqualTo(Goal.EXIT);
        assertThat(parse(map(properties("goal=Find the small item")), ENDS).goal())
                .isEqualTo(Goal.EXIT);
    }

    @Test
    void aGoalThatIsNearlyOursMustBeOverruled() {
        String map = map(properties("goal=all_keys_then_exit"));

        refusal(map, ENDS).withMessageContainingAll("unknown goal", "--goal");
        assertThat(parse(map, ENDS.withGoal(Goal.EXIT)).goal()).isEqualTo(Goal.EXIT);
    }

    @Test
    void aStartOnAWallSaysWhatMadeIt() {
        ReadOptions below = ENDS.withFrom(new Position(3, 1));
        String shape =
                Levels.tileset("", "<tile id='0'><objectgroup><object width='10' height='10'/></objectgroup></tile>");

        refusal(
                        map(layer("Ground", "2,0,0,0") + "\n" + layer("Rocks", "4,0,0,0")),
                        legend("{'layer:Rocks': 'wall'}").withFrom(below.from()))
                .withMessageStartingWith("map: line 9")
                .withMessageEndingWith(json("is on a wall; the wall is a tile ('gid:4') in the layer 'Rocks'"));
        refusal(map(objects("<object type='wall' name='Pillar' y='10' width='20' height='20'/>")), below)
                .withMessageEndingWith(json("an object ('name:Pillar', 'class:wall') in the layer 'Things'"));
        refusal(map(shape + layer("Trees", "11,0,0,0")), below)
                .withMessageEndingWith(json("the collision shape of a tile ('gid:11') in the layer 'Trees'"));
        refusal(map(layer("A", "1,0,0,0")), legend("{'empty': 'wall'}"))
                .withMessageEndingWith(json("the legend makes 'empty' a wall"));
    }

    @Test
    void aFaultOfOneCellPointsAtTheThingThere() {
        refusal(map(objects("<object type='start'/>\n<object type='start' x='10'/>")), ENDS.withFrom(null))
                .withMessageStartingWith("map: line 9");
    }
}
