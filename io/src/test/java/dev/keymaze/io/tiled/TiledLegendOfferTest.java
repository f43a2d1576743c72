package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.object;
import static dev.keymaze.io.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.ReadOptions;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TiledLegendOfferTest {
    private static String offerFor(String map, ReadOptions options) {
        String message = refusal(map, options).actual().reason();
        return message.substring(message.indexOf('{'));
    }

    @Test
    void whatIsPlainFromItsNameCanBePasted() {
        String map = map(layer("Walls", "4,0,0,4")
                + layer("Ground", "4,4,4,4")
                + objects("<object name='Player' x='1' y='1'/><object type='Goal' x='31' y='1'/>"
                        + object(1, "type='Key'", "Color=r") + object(2, "type='Door'", "Color=r")));

        Maze maze = parse(
                map, legend(offerFor(map, ReadOptions.NONE)).withFrom(null).withTo(null));

        assertThat(maze.start()).isEqualTo(new Position(1, 1));
        assertThat(maze.cellAt(1, 4)).isEqualTo(Cell.EXIT);
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(column -> maze.cellAt(3, column).without(StandardType.FLOOR)))
                .containsExactly(Cell.WALL, Cell.key("r"), Cell.door("r"), Cell.WALL);
    }

    static Stream<Arguments> leavesTheRestToTheUser() {
        String walls = "<objectgroup name='Walls'><object/>";
        return Stream.of(
                arguments(objects(object(0, "type='Coin'")), "{'class:Coin': '?'}"),
                arguments(objects(object(0, "type='Door'", "target=cellar")), "{'class:Door': '?'}"),
                arguments(objects(object(0, "type='Solid' name='secret door'")), "{'class:Solid': '?'}"),
                arguments(
                        objects(object(0, "type='Solid'") + object(1, "type='Solid'", "opens=red")),
                        "{'class:Solid': '?'}"),
                arguments(
                        objects(object(0, "type='Marker' name='player-start'")),
                        "{'class:Marker': '?', 'name:player-start': 'start'}"),
                arguments(
                        objects(object(0, "type='Bat'") + object(1, "type='wall'") + object(2, "name='lever'")),
                        "{'class:Bat': '?', 'name:lever': '?'}"),
                arguments(
                        walls + object(0, "name='door'") + "</objectgroup>",
                        "{'layer:Walls': 'wall', 'name:door': '?'}"),
                arguments(walls + object(0, "", "lock=3") + "</objectgroup>", "{'layer:Walls': '?'}"),
                arguments(objects(object(0, "", "collides=true")), "{'property:collides=true': 'wall'}"),
                arguments(
                        objects(object(0, "", "collides=true", "kind=door")),
                        "{'property:collides=true': '?', 'property:kind=door': '?'}"),
                arguments(
                        objects(object(0, "type='key' name='Exit'") + object(1, "type='Sign' name='exit'")),
                        "{'class:Sign': '?', 'name:exit': '?'}"),
                arguments(layer("Ground", "4,4,0,0"), "{'layer:Ground': '?'}"));
    }

    @ParameterizedTest
    @MethodSource
    void leavesTheRestToTheUser(String layers, String offer) {
        assertThat(offerFor(map(layers), ENDS)).isEqualTo(json(offer));
    }

    @Test
    void aLineThatIsNotDecidedIsRefused() {
        String map = map(objects(object(0, "type='Coin'")));
        String offer = offerFor(map, ENDS);

        refusal(map, ENDS).withMessageContaining("You must decide each \"?\"");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> legend(offer))
                .withMessageContaining("decide");
    }

    @Test
    void guessesNothingIfItCannotListEverything() {
        String named = IntStream.range(0, 100)
                .mapToObj(i -> object(0, "name='coin" + i + "'"))
                .collect(Collectors.joining());

        assertThat(offerFor(map("<objectgroup name='Walls'><object/>" + named + "</objectgroup>"), ENDS))
                .contains(json("'layer:Walls': '?'"));
    }

    @Test
    void aMissingStartIsLookedForAmongWhatHasNoMeaning() {
        String map = map(objects(object(0, "type='wall'") + object(1, "name='Hero'")));

        refusal(map, ENDS.withFrom(null)).withMessageContainingAll("no start", json("{'name:Hero': 'start'}"));
    }
}
