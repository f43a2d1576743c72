package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.object;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static dev.keymaze.io.tiled.Levels.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinedKeysTest {
    private static final String DOORS =
            object(0, "type='Door'", "kind=open") + object(1, "type='Door' name='Vault'", "kind=locked");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class:Door & property:kind=locked",
                "PROPERTY:kind = Locked & class:door",
                "class:Door&property:kind=locked",
                "class:* & property:kind=locked",
                "layer:Things & property:kind=locked",
                "layer:Dungeon & name:Vault"
            })
    void aJoinedKeyBeatsAnySingleOne(String key) {
        String map = map("<group name='Dungeon'>" + objects(DOORS) + "</group>");

        assertThat(parse(map, legend("{'class:Door': [], 'name:Vault': [], '" + key + "': 'wall'}")))
                .isEqualTo(drawn("....", ".#.."));
    }

    @Test
    void moreConditionsBeatFewerAndThenTheFirstLineWins() {
        String lines = "{'class:Door & layer:Things': {'type': 'key', 'name': 'a'},"
                + " 'class:Door & property:kind=open': 'wall',"
                + " 'class:Door & layer:Things & name:Vault': {'type': 'key', 'name': 'b'}}";

        assertThat(parse(map(objects(DOORS)), legend(lines))).isEqualTo(drawn("....", "ab.."));
    }

    @Test
    void anAmpersandMayBePartOfAName() {
        assertThat(parse(map(layer("Rocks &amp; trees", "4,0,0,0")), legend("{'layer:Rocks & trees': 'wall'}")))
                .isEqualTo(drawn("....", "#..."));
    }

    @ParameterizedTest
    @CsvSource({"class:Door & proprety:kind=locked, unknown legend key", "class:Door & empty, cannot be joined"})
    void refusesAConditionThatIsNone(String key, String cause) {
        refusal(map(objects(DOORS)), legend("{'" + key + "': 'wall'}")).withMessageContaining(cause);
    }

    @Test
    void aPropertyLineThatAlwaysLosesToAClassIsRefused() {
        String line = "'property:kind=locked': 'small-door'";
        String tiles = tileset("class='floor'", properties("kind=locked")) + layer("A", "11,0,0,0");

        refusal(map(objects(DOORS)), legend("{'class:Door': [], " + line + "}"))
                .withMessageEndingWith(json("{'class:Door & property:kind=locked': '?'}"));
        refusal(map(objects(DOORS)), legend("{'class:Door': [], 'class:Door & name:Vault': [], " + line + "}"))
                .withMessageEndingWith(json("{'class:Door & name:Vault & property:kind=locked': '?'}"));
        refusal(map(tiles), legend("{" + line + "}"))
                .withMessageEndingWith(json("{'class:floor & property:kind=locked': '?'}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    'property:kind=barred': 'wall'                                        | ....
                    'property:kind=locked': 'wall', 'name:Vault': []                      | ....
                    'property:kind=locked': [], 'class:Door & property:kind=locked': 'wall' | .#..
                    """)
    void aPropertyLineMayBeIdleForAnotherReason(String lines, String bottom) {
        assertThat(parse(map(objects(DOORS)), legend("{'class:Door': [], " + lines + "}")))
                .isEqualTo(drawn("....", bottom));
    }

    @Test
    void aPropertyLineThatWinsOnceMayLoseElsewhere() {
        String map = map(objects(DOORS + object(2, "", "kind=locked")));

        assertThat(parse(map, legend("{'class:Door': [], 'property:kind=locked': 'wall'}")))
                .isEqualTo(drawn("....", "..#."));
    }
}
