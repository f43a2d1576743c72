package dev.keymaze.io.text;

import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.io.MapFiles;
import dev.keymaze.testkit.Mazes;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LettersFormatTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a@A$\n#.#.\nzZ.!",
                "\uFEFF\r\n  a@A$  \r\n\r\n\t#.#.\r\nzZ.!\r\n\r\n",
                "a@A$\r#.#.\rzZ.!\r",
                "\u00A0a@A$\u00A0\n#.#.\u200B\nzZ.!\u3000"
            })
    void ignoresSpaceRoundRows(String text) {
        assertThat(MapFiles.parse(text)).isEqualTo(Mazes.drawn("a@A$", "#.#.", "zZ.!"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"type@\nwidth ", "version@", "version@\n.......$", "t\ny\np\ne\n@"})
    void takesRowsThatSpellAnotherFormatsHeader(String text) {
        assertThat(MapFiles.parse(text)).isEqualTo(Mazes.drawn(text.strip().split("\n", -1)));
    }

    static Stream<Arguments> saysWhatIsWrongAndWhere() {
        return Stream.of(
                arguments("@..\n.#\n..$", 2, 3, "2 cells, but the first has 3"),
                arguments("@..\n.#..\n..$", 2, 4, "4 cells, but the first has 3"),
                arguments("@..\n.\n$\n...", 2, 2, "1 cell, but"),
                arguments("@..\n..$\n.", 3, 2, "1 cell, but"),
                arguments("@.$\n... ...", 2, 8, "spaces, tabs, commas and semicolons part the cells"),
                arguments("@..\n.1$", 2, 2, "\"1\" is not a symbol"),
                arguments("@..\n.\u2026$", 2, 2, "\"\u2026\" is not a symbol"),
                arguments("@.\u001B$", 1, 3, "\"\\u001B\" is not a symbol"),
                arguments("\n @.a\n\n  .@$", 4, 4, "more than one start"),
                arguments(".!\n$@", 2, 2, "guard"));
    }

    @ParameterizedTest
    @MethodSource
    void saysWhatIsWrongAndWhere(String text, int line, int column, String cause) {
        refusal(text).withMessageStartingWith(at(line, column)).withMessageContaining(cause);
    }

    @Test
    void saysToLeaveOutATitle() {
        refusal("Level 1\n@.$\n...").withMessageContaining("leave out any title");
        refusal("2x2\n@.\n.$").withMessageContaining("ROWS COLUMNS");
    }
}
