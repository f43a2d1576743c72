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

import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.ReadOptions;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LegendOfferTest {
    private static String offerFor(String map, ReadOptions options) {
        String message = refusal(map, options).actual().reason();
        return message.substring(message.indexOf('{'));
    }

    static Stream<Arguments> offersALineForWhatHasNoMeaning() {
        String walls = "<objectgroup name='Walls'><object y='10'/>";
        return Stream.of(
                arguments(objects(object(0, "type='Coin' name='big'")), "{'class:Coin': '?'}"),
                arguments(objects(object(0, "type='Door'", "target=cellar")), "{'class:Door': '?'}"),
                arguments(
                        objects(object(0, "type='Bat'") + object(1, "type='wall'") + object(2, "name='lever'")),
                        "{'class:Bat': '?', 'name:lever': '?'}"),
                arguments(
                        walls + object(0, "name='door'") + "</objectgroup>", "{'layer:Walls': '?', 'name:door': '?'}"),
                arguments(walls + object(0, "", "lock=3") + "</objectgroup>", "{'layer:Walls': '?'}"),
                arguments(
                        objects(object(0, "", "collides=true", "kind=door")),
                        "{'property:collides=true': '?', 'property:kind=door': '?'}"),
                arguments(layer("Ground", "4,4,0,0"), "{'layer:Ground': '?'}"));
    }

    @ParameterizedTest
    @MethodSource
    void offersALineForWhatHasNoMeaning(String layers, String offer) {
        assertThat(offerFor(map(layers), ENDS)).isEqualTo(json(offer));
        assertThat(parse(map(layers), legend(offer.replace("'?'", "'wall'"))).cellAt(3, 1))
                .isEqualTo(Cell.WALL);
    }

    @Test
    void aLineThatIsNotDecidedIsRefused() {
        String map = map(objects(object(0, "type='Coin'")));
        String offer = offerFor(map, ENDS);

        refusal(map, ENDS).withMessageContaining("replace each \"?\"");
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> legend(offer))
                .withMessageContaining("decide");
    }

    @Test
    void aLongOfferKeepsTheLinesThatAreNeeded() {
        String named = IntStream.range(0, 100)
                .mapToObj(i -> object(0, "name='coin" + i + "'"))
                .collect(Collectors.joining());

        assertThat(offerFor(map("<objectgroup name='Walls'><object/>" + named + "</objectgroup>"), ENDS))
                .contains(json("'layer:Walls': '?'"));
    }

    @Test
    void aMissingStartIsLookedForAmongWhatHasNoMeaning() {
        String map = map(objects(object(0, "type='wall'") + object(1, "name='Hero'")));

        refusal(map, ENDS.withFrom(null)).withMessageContainingAll("no start", json("{'name:Hero': '?'}"));
    }
}
