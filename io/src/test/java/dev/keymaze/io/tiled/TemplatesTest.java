package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.drawn;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.objects;
import static dev.keymaze.io.tiled.Levels.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest {
    private static final String KEYS = "<tileset><tile id='1' type='key'>" + properties("name=t") + "</tile></tileset>";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), json(text));
    }

    private Maze read(String content, ReadOptions options) throws IOException {
        return Reading.FORMATS.read(MapSource.of(write("level.tmx", map(content))), options);
    }

    @Test
    void anObjectHasFromItsTemplateWhatItDoesNotState() throws IOException {
        write(
                "door.tx",
                "<template><object type='door' name='a' x='30' width='20' height='10' rotation='90'/></template>");
        String things = "<object template='door.tx' x='10' y='10'/>"
                + "<object template='door.tx' name='b' x='10' y='10' rotation='0'/>"
                + "<object template='door.tx' type='wall' x='40' y='20' width='10' height='10'/>";

        assertThat(read(objects(things), ENDS)).isEqualTo(drawn("ABB.", "A..#"));
    }

    @Test
    void aShapeIsInheritedOrReplaced() throws IOException {
        write(
                "rock.tj",
                "{'type': 'template', 'object': {'type': 'wall', 'polygon': "
                        + "[{'x': 0, 'y': 0}, {'x': 24, 'y': 0}, {'x': 0, 'y': 24}]}}");
        String things = "<object template='rock.tj' y='10'/><object template='rock.tj' x='30' y='20'><point/></object>";

        assertThat(read(objects(things), ENDS)).isEqualTo(drawn("##..", "#..#"));
    }

    @Test
    void aTemplateHasItsOwnTilesetAndItsOwnGids() throws IOException {
        write("art/keys.tsx", KEYS);
        write("art/key.tx", "<template><tileset firstgid='1' source='keys.tsx'/><object gid='2'/></template>");
        write(
                "things/key.tj",
                "{'tileset': {'firstgid': 3, 'source': '../art/keys.tsx'},"
                        + " 'object': {'gid': 4, 'properties': [{'name': 'name', 'value': 'j'}]}}");
        String things = objects("<object template='art/key.tx' y='30'/><object template='things/key.tj' x='10' y='30'/>"
                + "<object template='things/key.tj' x='20' y='30'>" + properties("name=o") + "</object>"
                + "<object template='art/key.tx' gid='1' x='30' y='30'/>");

        assertThat(read(things, legend("{'gid:2': 'wall', 'gid:4': 'wall'}"))).isEqualTo(drawn("....", "tjo#"));
        assertThat(read("<tileset firstgid='11' source='art/keys.tsx'/>" + things, legend("{'gid:12': 'wall'}")))
                .isEqualTo(drawn("....", "####"));
    }

    @Test
    void templatesAndTheirTilesetsAreReferences() throws IOException {
        Path tileset = write("keys.tsx", KEYS);
        Path template =
                write("key.tx", "<template><tileset firstgid='1' source='keys.tsx'/><object gid='2'/></template>");
        Path broken = write("broken.tx", "<template>");
        String things = "<object template='broken.tx'/><object template='gone.tx'/><object template='key.tx'/>";
        Path level = write("level.tmx", map("<group>" + objects(things) + "</group>"));

        assertThat(Reading.FORMATS.references(MapSource.of(level), ENDS))
                .containsExactlyInAnyOrder(broken, template, tileset);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<template><object template='a.tx'/></template> | cannot itself refer to a template",
                "{'object': {'template': 'a.tx'}} | cannot itself refer to a template",
                "<template><tileset firstgid='1' source='a.tx'/><object gid='1'/></template> | is not a tileset",
                "<template><object gid='1'/></template> | none of the file's tilesets",
                "<template/> | has no object",
                "<tileset/> | is not a template"
            })
    void refusesAFaultyTemplate(String template, String cause) throws IOException {
        write("a.tx", template);

        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> read(objects("<object template='a.tx'/>"), ENDS))
                .withMessageContaining(cause);
    }

    @Test
    void aCollisionShapeMayComeFromATemplate() throws IOException {
        Path template = write("art/tall.tx", "<template><object width='10' height='20'/></template>");
        Path tileset = write(
                "art/trees.tsx",
                "<tileset tilewidth='10' tileheight='20'><tile id='0'><objectgroup><object template='tall.tx'/>"
                        + "</objectgroup></tile></tileset>");
        String trees = "<tileset firstgid='11' source='art/trees.tsx'/>" + Levels.layer("A", "11,0,0,0")
                + objects("<object gid='11' x='20' y='30'/>");

        assertThat(read(trees, ENDS)).isEqualTo(drawn("#.#.", "#.#."));
        assertThat(Reading.FORMATS.references(MapSource.of(folder.resolve("level.tmx")), ENDS))
                .containsExactlyInAnyOrder(template, tileset);
    }
}
