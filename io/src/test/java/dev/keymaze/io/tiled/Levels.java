package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.Mazes;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shorthand for tests that write small levels. */
final class Levels {
    static final String TILESET = """
            <tileset firstgid="1" tilewidth="10" tileheight="10">
             <tile id="0" type="wall"><objectgroup><object type="exit" width="10" height="10"/></objectgroup></tile>
             <tile id="1" class="key"><properties><property name="name">a</property></properties></tile>
             <tile id="2" type="Rock"><properties><property name="solid" value="true"/></properties></tile>
             <tile id="4" type="one-way"><properties><property name="direction" value="right"/></properties></tile>
            </tileset>""";
    static final ReadOptions ENDS =
            ReadOptions.NONE.withFrom(new Position(1, 1)).withTo(new Position(1, 4));

    private Levels() {}

    /** A map 4 wide and 3 high, whose tiles are 10 pixels square. */
    static String map(String layers) {
        return json("<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>\n" + TILESET
                + "\n" + layers + "</map>");
    }

    /** A tile layer with these gids in its bottom row. */
    static String layer(String name, String gids) {
        return "<layer name='" + name + "'><data encoding='csv'>0,0,0,0,0,0,0,0," + gids + "</data></layer>";
    }

    static String objects(String objects) {
        return "<objectgroup name='Things'>" + objects + "</objectgroup>";
    }

    static ReadOptions legend(String text) {
        return ENDS.withLegend(Reading.FORMATS.readLegend(MapSource.of("legend", json(text))));
    }

    static Maze drawn(String middle, String bottom) {
        return Mazes.drawn(Map.of('~', Cell.floor(5), '*', Cell.WALL.and(Cell.key("a"))), "@..$", middle, bottom);
    }

    /** A second tileset, whose first gid is 11. */
    static String tileset(String attributes, String content) {
        return "<tileset firstgid='11' " + attributes + ">" + content + "</tileset>";
    }

    /** Takes each property as {@code name=value}. */
    static String properties(String... properties) {
        return Stream.of(properties)
                .map(property -> "<property name='" + property.replaceFirst("=", "' value='") + "'/>")
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    /** An object in the bottom row, in a column counted from 0. */
    static String object(int column, String attributes, String... properties) {
        return "<object x='" + (10 * column + 1) + "' y='21' " + attributes + ">" + properties(properties)
                + "</object>";
    }

    /** A map like {@link #map} in JSON, with one tileset. */
    static String jsonMap(String tileset, String layers) {
        return json("{'width': 4, 'height': 3, 'tilewidth': 10, 'tileheight': 10, 'tilesets': [{'firstgid': 1, "
                + tileset + "}], 'layers': [" + layers + "]}");
    }

    static String jsonLayer(String gids) {
        return "{'type': 'tilelayer', 'data': [0,0,0,0,0,0,0,0," + gids + "]}";
    }
}
