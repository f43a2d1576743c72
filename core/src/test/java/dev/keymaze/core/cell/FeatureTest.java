package dev.keymaze.core.cell;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.keymaze.core.plugin.PluginException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureTest {
    private enum Speed {
        SLOW,
        VERY_FAST
    }

    private static final Parameter<Integer> LENGTH =
            Parameter.integer("length", 1, 9).orElse(2);
    private static final Parameter<Speed> SPEED =
            Parameter.choice("speed", Speed.class).orElse(Speed.SLOW);
    private static final Parameter<String> OWNER = Parameter.text("owner");

    private final CellType belt = mock(CellType.class, CALLS_REAL_METHODS);

    @BeforeEach
    void declare() {
        when(belt.name()).thenReturn("belt");
        doReturn(List.of(LENGTH, SPEED, OWNER)).when(belt).parameters();
    }

    @Test
    void readsArgumentsAndFillsInDefaults() {
        Feature feature = Feature.of(belt, Map.of("owner", 7, "speed", "very-fast"));
        assertThat(feature.get(SPEED)).isEqualTo(Speed.VERY_FAST);
        assertThat(feature.arguments())
                .containsExactly(entry("length", 2), entry("speed", "very-fast"), entry("owner", "7"));
        assertThat(feature.label()).hasValue("7");
        assertThat(feature).isEqualTo(Feature.of(belt, Map.of("owner", "7", "speed", Speed.VERY_FAST, "length", 2)));
        assertThat(Feature.of(StandardType.WALL).label()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "9, 9", "3.0, 3"})
    void takesWholeNumbersWrittenAsText(String text, int length) {
        assertThat(Feature.of(belt, Map.of("owner", "x", "length", text)).get(LENGTH))
                .isEqualTo(length);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    length | 0           | "length" must be a whole number from 1 to 9, not 0
                    length | 10          | "length" must be a whole number from 1 to 9, not 10
                    length | 2.5         | "length" must be a whole number from 1 to 9, not 2.5
                    length | 4294967297  | "length" must be a whole number from 1 to 9, not 4294967297
                    length | long        | "length" must be a whole number from 1 to 9, not long
                    speed  | very_fast   | unknown speed "very_fast"; the nearest is "very-fast" (known: slow, very-fast)
                    owner  | ''          | "owner" must be text that is not empty, not ""
                    ownr   | x           | unknown belt parameter "ownr"; the nearest is "owner" (known: length, speed, owner)
                    length | 3           | belt needs "owner": text
                    """)
    void refusesABadArgumentByName(String name, String value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Feature.of(belt, Map.of(name, value)))
                .withMessage(message);
    }

    @Test
    void parametersDescribeThemselves() {
        assertThat(SPEED.expected()).isEqualTo("one of slow, very-fast");
        assertThat(SPEED.defaultValue()).hasValue("slow");
        assertThat(OWNER.defaultValue()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> LENGTH.orElse(10));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Feature.of(StandardType.WALL).get(LENGTH))
                .withMessage("wall does not declare the parameter \"length\"");
    }

    @Test
    void aGlyphIsOneCharacterAndByDefaultTheFirstOfTheName() {
        Feature feature = Feature.of(belt, Map.of("owner", "x"));
        assertThat(feature.glyph()).isEqualTo("b");
        doReturn("=>").when(belt).glyph(any());
        assertThat(feature.glyph()).isEqualTo("=");
        doReturn("").when(belt).glyph(any());
        assertThatThrownBy(feature::glyph).isInstanceOf(PluginException.class);
    }

    @Test
    void aTypeThatCannotListItsParametersIsBlamed() {
        doThrow(new NoClassDefFoundError("Missing")).when(belt).parameters();
        assertThatThrownBy(() -> Feature.of(belt)).isInstanceOf(PluginException.class);
    }

    @Test
    void registriesAlwaysHaveTheStandardTypes() {
        assertThat(CellTypes.load(getClass().getClassLoader()).all())
                .hasSize(20)
                .allSatisfy(type -> assertThat(type.description()).isNotBlank());
        assertThat(CellTypes.with(belt).all()).hasSize(21).startsWith(belt, StandardType.DOOR);
    }
}
