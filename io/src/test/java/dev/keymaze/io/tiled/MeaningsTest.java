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
import static dev.keymaze.io.tiled.Levels.object;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static dev.keymaze.io.tiled.Levels.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.ReadOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeaningsTest {
    @Test
    void theFirstMatchWins() {
        String map = map(layer("A", "3,0,0,0"));
        String lines = "'layer:A': {'type': 'key', 'name': 'l'}";
        assertThat(parse(map, legend("{" + lines + "}"))).isEqualTo(drawn("....", "l..."));
        String property = "'property:solid=true': {'type': 'key', 'name': 'p'}";
        assertThat(parse(map, legend("{" + lines + ", " + property + "}"))).isEqualTo(drawn("....", "p..."));
        lines += ", 'class:Rock': {'type': 'key', 'name': 'c'}";
        assertThat(parse(map, legend("{" + lines + "}"))).isEqualTo(drawn("....", "c..."));
        lines += ", " + property;
        assertThat(parse(map, legend("{" + lines + ", 'gid:3': []}"))).isEqualTo(drawn("....", "...."));
    }

    @Test
    void aPropertyLineMayHaveSpacesRoundItsSigns() {
        assertThat(parse(map(layer("A", "3,0,0,0")), legend("{'property: solid = true': 'wall'}")))
                .isEqualTo(drawn("....", "#..."));
    }

    @Test
    void aLineTakesWhatItLeavesOutFromTheThing() {
        ReadOptions options = legend("{'class:Pickup': 'key', 'layer:Things': {'type': 'door'}}");
        String things = object(0, "type='Pickup' name='b'") + object(1, "name='Gate'", "name=b");

        assertThat(parse(map(objects(things)), options)).isEqualTo(drawn("....", "bB.."));
        refusal(map(objects(object(0, "type='Pickup'"))), options).withMessageContainingAll("\"name\"", "missing");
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

    @Test
    void refusesAMisspeltLegendKey() {
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> parse(map(layer("A", "0,0,0,0")), legend("{'empty': [],\n 'layers:A': []}")))
                .withMessageContainingAll("line 2, column 2", "the nearest is \"layer:NAME\"");
    }

    @Test
    void aNameComesBetweenTheGidAndTheClass() {
        String map = map(objects("<object gid='1' name='Chest' y='30'/>"));

        assertThat(parse(map, legend("{'name:chest': {'type': 'key', 'name': 'n'}}")))
                .isEqualTo(drawn("....", "n..."));
        assertThat(parse(map, legend("{'name:chest': 'wall', 'gid:1': []}"))).isEqualTo(drawn("....", "...."));
    }

    @Test
    void anyOtherClassComesAfterTheLayer() {
        String map = map(layer("A", "3,0,0,0") + layer("B", "0,3,2,4"));

        assertThat(parse(map, legend("{'class:*': 'wall', 'layer:A': 'floor'}"))
                        .cellAt(3, 1)
                        .has(StandardType.WALL))
                .isFalse();
        assertThat(parse(map, legend("{'class:*': 'wall', 'layer:A': []}"))).isEqualTo(drawn("....", ".#a."));
    }

    @Test
    void letterCaseMakesNoDifference() {
        String things = object(0, "type='FLOOR'", "Cost=5")
                + object(1, "", "Needs=Green")
                + object(2, "type='One-Way'", "Direction=Left");

        Maze maze = parse(map(objects(things)), legend("{'Property:NEEDS=green': 'wall'}"));

        assertThat(List.of(maze.cellAt(3, 1), maze.cellAt(3, 2), maze.cellAt(3, 3)))
                .containsExactly(Cell.floor(5), Cell.WALL, Cell.oneWay(Direction.LEFT));
        refusal(map(""), legend("{'layer:a': [], 'layer:A': 'wall'}")).withMessageContaining("given twice");
    }

    @Test
    void parametersComeFromPropertiesOrTheNameField() {
        String things = object(0, "type='Key' name='x'", "Color=r")
                + object(1, "type='door' name='r'", "name=")
                + object(2, "type='Chest' name='c'")
                + object(3, "type='door' name='x'", "name=c");
        ReadOptions legend = legend("{'class:Key': {'type': 'key', 'name': {'from': 'color'}},"
                + " 'class:Chest': {'type': 'key', 'name': {'from': 'name'}}}");

        assertThat(parse(map(objects(things)), legend)).isEqualTo(drawn("....", "rRcC"));
        refusal(map(objects(object(0, "type='Key' name='x'"))), legend)
                .withMessageContainingAll("line 8", "\"color\", which is missing");
    }

    @Test
    void aLayerLineTakesParametersFromWhatIsInTheLayer() {
        String map = map(objects(object(0, "", "color=a") + object(1, "", "color=b")));

        assertThat(parse(map, legend("{'layer:Things': {'type': 'key', 'name': {'from': 'color'}}}")))
                .isEqualTo(drawn("....", "ab.."));
    }

    @Test
    void aBoolDoesForOnAndOffButStaysANameElsewhere() {
        String things =
                object(0, "type='gate'", "name=true", "open=false") + object(1, "type='gate'", "name=s", "open=true");

        Maze maze = parse(map(objects(things)), ENDS);

        assertThat(List.of(maze.cellAt(3, 1), maze.cellAt(3, 2)))
                .containsExactly(Cell.gate("true", false), Cell.gate("s", true));
    }

    @Test
    void aTileHasItsTilesetsPropertiesAndAnyClassThatHasAMeaning() {
        String tiles = properties("cost=5", "deep=true") + "<tile id='1'>" + properties("deep=false") + "</tile>";
        String layer = layer("A", "11,12,1,0");

        assertThat(parse(map(tileset("class='floor'", tiles) + layer), ENDS)).isEqualTo(drawn("....", "~~#."));
        assertThat(parse(map(tileset("class='Swamp'", tiles) + layer), legend("{'property:deep=true': 'wall'}")))
                .isEqualTo(drawn("....", "#.#."));
    }

    @Test
    void aLayerOrItsGroupMayMatchByAProperty() {
        String layers = "<group>" + properties("collides=true") + layer("A", "4,2,0,0") + "</group>";

        assertThat(parse(map(layers), legend("{'property:collides=true': 'wall'}")))
                .isEqualTo(drawn("....", "#a.."));
    }

    @Test
    void aDotReachesAMemberInEitherSyntax() {
        ReadOptions legend = legend("{'property:physics.body.data=hard': 'wall'}");
        String members = "<properties><property name='physics'><properties><property name='body'>"
                + properties("data=hard") + "</property></properties></property></properties>";
        String jsonMembers = "'properties': [{'name': 'physics', 'value': {'body': {'data': 'hard'}, 'tags': [1]}}]";

        assertThat(parse(map(tileset("", members) + layer("A", "11,0,0,0")), legend))
                .isEqualTo(parse(jsonMap(jsonMembers, jsonLayer("1,0,0,0")), legend))
                .isEqualTo(drawn("....", "#..."));
    }

    @Test
    void aLayerThatMeansNothingFillsNoEmptyCellButWithWhatHasItsOwnMeaning() {
        String layers = "<layer name='A'><data encoding='csv'>2,4,4,2,0,0,0,0,0,0,0,0</data></layer>";

        Maze maze = parse(map(layers), legend("{'layer:A': [], 'empty': 'wall'}"));

        assertThat(maze.cellAt(1, 2)).isEqualTo(Cell.WALL);
        assertThat(maze.cellAt(1, 4).has(StandardType.WALL)).isFalse();
    }

    @Test
    void tilesBesideMarkedFloorNeedAMeaning() {
        String floors =
                tileset("", "<tile id='0' type='floor'/><tile id='1' type='floor'>" + properties("cost=5") + "</tile>");

        refusal(map(floors + layer("Ground", "11,4,0,0")), ENDS)
                .withMessageContainingAll("some tiles are marked as floor", "gid:4", json("{'layer:Ground': '?'}"));
        assertThat(parse(map(floors + layer("Ground", "12,4,1,0")), ENDS)).isEqualTo(drawn("....", "~.#."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "property:needs=gren",
                "property:neads=green",
                "property:needs=geren",
                "name:Gates",
                "layer:thing"
            })
    void refusesAnUnusedKeyOneLetterFromSomethingUnmatched(String key) {
        String map = map(objects(object(0, "type='wall'") + object(1, "name='Gate'", "needs=green")));

        refusal(map, legend("{'class:*': [], '" + key + "': 'wall'}"))
                .withMessageContaining('"' + key + "\" matches nothing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class:ball", "name:Gate2", "name:Gate", "gid:5", "property:needs=grey", "S", "a-f"})
    void letsALegendHaveLinesForOtherLevels(String key) {
        String map = map(
                layer("A", "1,4,0,0") + objects(object(0, "type='wall'") + object(1, "name='Gate1'", "needs=green")));

        assertThat(parse(map, legend("{'" + key + "': 'wall'}"))).isEqualTo(drawn("....", "#..."));
    }

    @Test
    void anObjectsOwnValueReplacesItsTilesWhole() {
        String physics = "<properties><property name='physics'>%s</property></properties>";
        String tiles = tileset("", "<tile id='0'>" + physics.formatted(properties("solid=true")) + "</tile>");
        String things = "<object gid='11' y='30'/><object gid='11' x='10' y='30'>"
                + physics.formatted(properties("heavy=true")) + "</object>";

        assertThat(parse(map(tiles + objects(things)), legend("{'property:physics.solid=true': 'wall'}")))
                .isEqualTo(drawn("....", "#..."));
    }

    @Test
    void aPropertysNameMayHaveDots() {
        String map = map(objects(object(0, "", "door=old", "door.state=shut")));

        assertThat(parse(map, legend("{'property:door.state=shut': 'wall'}"))).isEqualTo(drawn("....", "#..."));
    }
}
