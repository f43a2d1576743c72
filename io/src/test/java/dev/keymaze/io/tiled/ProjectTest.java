package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.jsonMap;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.object;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static dev.keymaze.io.tiled.Levels.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    private static final String LOCK = objects(object(0, "type='lock' name='coin'"));

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), json(text));
    }

    private Path project(String name, String... classes) throws IOException {
        return write(name + ".tiled-project", "{'propertyTypes': [" + String.join(", ", classes) + "]}");
    }

    private static String type(String name, String use, String... members) {
        return "{'name': '%s', 'type': 'class', 'useAs': ['%s'], 'members': [%s]}"
                .formatted(name, use, String.join(", ", members));
    }

    private static String member(String name, String value) {
        return "{'name': '" + name + "', 'value': " + value + "}";
    }

    private static String lockFor(int coins) {
        return type("lock", "object", member("count", "" + coins));
    }

    private Maze read(String map, ReadOptions options) throws IOException {
        return Reading.FORMATS.read(MapSource.of(write("levels/cave/level.tmx", map)), options);
    }

    @Test
    void theNearestProjectGivesTheDefaultsAndIsAnInput() throws IOException {
        project("far", lockFor(2));
        Path near = project("levels/near", lockFor(3));
        write("levels/cave/._near.tiled-project", "metadata");

        assertThat(read(map(LOCK), ENDS).cellAt(3, 1)).isEqualTo(Cell.lock("coin", 3));
        assertThat(Reading.FORMATS.references(MapSource.of(folder.resolve("levels/cave/level.tmx")), ENDS))
                .containsExactly(near);
    }

    @Test
    void anyStatedValueBeatsTheDefault() throws IOException {
        project("game", type("key", "object", member("name", "'d'")));
        String things = object(0, "type='Key'") + object(1, "type='key'", "name=o") + "<object gid='2' x='20' y='30'/>";

        assertThat(read(map(objects(things)), ENDS)).isEqualTo(drawn("....", "doa."));
    }

    @Test
    void anEmptyDefaultIsNotSet() throws IOException {
        project("game", type("key", "object", member("name", "''"), "{'name': 'to', 'type': 'object', 'value': 0}"));
        ReadOptions legend = legend("{'class:key & property:name=': 'wall', 'class:key & property:to=0': 'wall'}");

        assertThat(read(map(objects(object(0, "type='key' name='n'"))), legend)).isEqualTo(drawn("....", "n..."));
    }

    @Test
    void aClassHasDefaultsOnlyForItsUses() throws IOException {
        project("game", type("lock", "tile", member("count", "3")));
        String shown =
                tileset("", "<tile id='0' type='lock'/>") + objects("<object gid='11' name='coin' x='10' y='30'/>");

        Maze maze = read(map(shown + LOCK), ENDS);

        assertThat(maze.cellAt(3, 1)).isEqualTo(Cell.lock("coin", 1));
        assertThat(maze.cellAt(3, 2)).isEqualTo(Cell.lock("coin", 3));
    }

    @Test
    void tilesTilesetsLayersAndMapsHaveDefaultsToo() throws IOException {
        String solid = member("solid", "true");
        project(
                "game",
                type("Tree", "tile", solid),
                type("Rocks", "tileset", solid),
                type("Fence", "layer", solid),
                type("Hunt", "map", member("goal", "'all-keys'")));
        String layers = tileset("", "<tile id='0' type='Tree'/>") + "<tileset firstgid='21' class='Rocks'/>"
                + layer("A", "11,21,0,2") + layer("B", "0,0,4,0").replace("<layer", "<layer class='Fence'");

        Maze maze = read(map(layers).replace("<map", "<map class='Hunt'"), legend("{'property:solid=true': 'wall'}"));

        assertThat(maze.goal()).isEqualTo(Goal.ALL_KEYS);
        assertThat(read(map(layers), legend("{'property:solid=true': 'wall'}"))).isEqualTo(drawn("....", "###a"));
    }

    @Test
    void aMemberHasTheDefaultOfItsClassInEitherSyntax() throws IOException {
        project(
                "game",
                type("Body", "property", "{'name': 'shell', 'type': 'class', 'propertyType': 'Shell', 'value': {}}"),
                type("Shell", "property", member("solid", "true"), member("heavy", "false")));
        ReadOptions legend = legend("{'property:body.shell.solid=true': 'wall'}");
        String xml = "<object y='20'><properties><property name='body' type='class' propertytype='Body'><properties>"
                + "<property name='shell' type='class' propertytype='Shell'>" + properties("heavy=true")
                + "</property></properties></property></properties></object>";
        String json = "{'type': 'objectgroup', 'objects': [{'y': 20, 'properties':"
                + " [{'name': 'body', 'type': 'class', 'propertytype': 'Body', 'value': {'shell': {'heavy': true}}}]}]}";

        assertThat(read(map(objects(xml)), legend))
                .isEqualTo(read(jsonMap("'name': 'none'", json), legend))
                .isEqualTo(drawn("....", "#..."));
    }

    @Test
    void aClassThatContainsItselfIsNoTrouble() throws IOException {
        String self = "{'name': '%s', 'type': 'class', 'propertyType': 'Node', 'value': {}}";
        project(
                "game",
                type("Node", "property", self.formatted("a"), self.formatted("b")),
                type("Tree", "object", self.formatted("root")));

        assertThat(read(map(objects(object(0, "type='Tree'"))), legend("{'class:*': 'wall', 'name:Oak': []}")))
                .isEqualTo(drawn("....", "#..."));
    }

    @Test
    void twoProjectsInOneFolderMustAgree() throws IOException {
        project("a", lockFor(3));
        project("b", lockFor(3));
        assertThat(read(map(LOCK), ENDS).cellAt(3, 1)).isEqualTo(Cell.lock("coin", 3));

        project("c", lockFor(2));
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> read(map(LOCK), ENDS))
                .withMessageContainingAll("c.tiled-project", "other defaults", "a.tiled-project");
    }

    @Test
    void aDamagedProjectIsNamed() throws IOException {
        write("game.tiled-project", "{'propertyTypes': [");

        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> read(map(LOCK), ENDS))
                .withMessageContainingAll("game.tiled-project", "not valid JSON");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege there")
    void aMapThatIsReachedByALinkHasItsProject() throws IOException {
        project("game/game", lockFor(3));
        Path link = Files.createSymbolicLink(folder.resolve("link.tmx"), write("game/level.tmx", map(LOCK)));

        assertThat(Reading.FORMATS.read(MapSource.of(link), ENDS).cellAt(3, 1)).isEqualTo(Cell.lock("coin", 3));
    }
}
