package dev.keymaze.io.json;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.RandomMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published schema and the reader must agree. */
class SchemaTest {
    private static final List<String> VALUES = List.of(
            ("0|1|-1|4.0|4.5|1e3|1000000|1000001|3000000000|1e12|'4'|'0'|'004'|'-4'|'-0'|'+4'|'4.0'|'1e3'|'1000000'|'1000001'|''|' '|'a'"
                            + "|'x.'|'R'|'u.d'|'wrap'|'all'|4096|4097|'4097'|1001|'1001'|'up'|'down'|'left'|'right'|'UP'|'on'|'off'|'once'|'never'|'always'|true|null|[]|{}"
                            + "|{'from': 'symbol'}|{'from': 'colour'}|{'from': 1}|{'from': 'symbol', 'else': 1}")
                    .split("\\|"));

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
        RandomMaps.everything().stream(100)
                .map(maze -> FORMATS.write(maze, "json"))
                .forEach(text -> assertThat(schema.validate(text, InputFormat.JSON))
                        .as(text)
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['@$']",
                "[['@', '$']]",
                "{'moves': 'king', 'walkers': 2.0, 'rows': ['@@', '.$']}",
                "{'legend': {'1': 'start'}, 'rows': [[1, '$']]}",
                "{'$schema': 'x', 'name': '', 'legend': {'~': []}, 'rows': ['@$']}"
            })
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
                "[[true]]",
                "{'moves': 'eight', 'rows': ['@$']}",
                "{'walkers': 0, 'rows': ['@$']}",
                "{'walkers': 1.5, 'rows': ['@$']}",
                "{'walkers': '1', 'rows': ['@$']}",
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

    /** Whatever is added to the cell types must be added to the schema. */
    @Test
    void bothJudgeEveryParameterOfEveryTypeAlike() {
        for (CellType type : FORMATS.cellTypes().all()) {
            assertAgree("'" + type.name() + "'");
            Map<String, String> valid = new HashMap<>(Map.of("type", "'" + type.name() + "'"));
            for (Parameter<?> parameter : type.parameters()) {
                valid.put(
                        parameter.name(),
                        parameter
                                .expected()
                                .replaceFirst("one of ([a-z]+).*", "'$1'")
                                .replaceFirst("text of the letters.*", "'.'")
                                .replaceFirst("^[^'].*", "1"));
            }
            assertThat(isValid(withEntry(object(valid)))).as(type.name()).isTrue();
            for (Parameter<?> parameter : type.parameters()) {
                Map<String, String> varied = new HashMap<>(valid);
                for (String value : VALUES) {
                    varied.put(parameter.name(), value);
                    assertAgree(object(varied));
                }
                varied.remove(parameter.name());
                assertAgree(object(varied));
            }
        }
    }

    private static String object(Map<String, String> fields) {
        StringJoiner object = new StringJoiner(", ", "{", "}");
        fields.forEach((name, value) -> object.add("'" + name + "': " + value));
        return object.toString();
    }

    private static void assertAgree(String entry) {
        Throwable refusal = catchThrowableOfType(MapFileException.class, () -> MapFiles.parse(withEntry(entry)));
        assertThat(isValid(withEntry(entry))).as("%s: %s", entry, refusal).isEqualTo(refusal == null);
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
