package dev.keymaze.io.json;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published schema and the reader must agree. */
class SchemaTest {
    private static Schema schema;

    @BeforeAll
    static void load() throws IOException {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of("../docs/keymaze-map.schema.json")));
    }

    private static boolean isValid(String text) {
        return schema.validate(text, InputFormat.JSON).isEmpty();
    }

    private static String withEntry(String entry) {
        return json("{'legend': {'~': " + entry + "}, 'rows': ['@$']}");
    }

    @Test
    void takesWhatTheWriterWrites() {
        RandomMaps.everything().without(Ingredient.ICE).stream(100)
                .map(maze -> FORMATS.write(maze, "json"))
                .forEach(text -> assertThat(schema.validate(text, InputFormat.JSON))
                        .as(text)
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"['@$']", "[['@', '$']]", "{'$schema': 'x', 'name': '', 'legend': {'~': []}, 'rows': ['@$']}"})
    void bothTake(String text) {
        assertThat(isValid(json(text))).isTrue();
        assertThat(MapFiles.parse(json(text)).columns()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "[]",
                "['']",
                "[[1]]",
                "{'rows': '@$'}",
                "{'gaol': 'exit', 'rows': ['@$']}",
                "{'goal': 'out', 'rows': ['@$']}",
                "{'version': 2, 'rows': ['@$']}",
                "{'name': null, 'rows': ['@$']}",
                "{'legend': [], 'rows': ['@$']}"
            })
    void bothRefuse(String text) {
        assertThat(isValid(json(text))).isFalse();
        Reading.refusal(json(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3",
                "{}",
                "[[]]",
                "{'type': 'floor', 'cost': -1}",
                "{'type': 'floor', 'cost': 1.5}",
                "[{'type': 'portal', 'channel': 'a', 'cost': 1000001}]",
                "{'type': 'portal'}",
                "{'type': 'door'}",
                "{'type': 'key', 'name': ''}",
                "{'type': 'one-way', 'direction': 'north'}",
                "{'type': 'gate', 'name': 'a', 'open': true}"
            })
    void bothRefuseTheEntry(String entry) {
        assertThat(isValid(withEntry(entry))).isFalse();
        Reading.refusal(withEntry(entry));
    }

    @Test
    void knowsEveryBuiltInTypeAndLetsPluginsBe() {
        String fields = "', 'name': 'a', 'channel': 'a', 'direction': 'up', 'colour': 'red'}";
        for (CellType type : FORMATS.cellTypes().all()) {
            assertThat(isValid(withEntry("{'type': '" + type.name() + fields))).isFalse();
        }
        assertThat(isValid(withEntry("{'type': 'lava" + fields))).isTrue();
    }
}
