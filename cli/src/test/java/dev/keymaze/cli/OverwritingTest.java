package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries every command that writes a file on every kind of file that might be in its way. */
class OverwritingTest {
    /** For each kind, a command that writes it to the path that follows. */
    private static final Multimap<String, String> WRITERS = ImmutableListMultimap.<String, String>builder()
            .put("svg", "render - -o")
            .put("page", "compare - --solvers=jps --max-states=0 --html")
            .put("csv", "compare - --solvers=jps --max-states=0 --csv")
            .putAll("json", "convert - --as=json -o", "generate maze --size=5 --keys=0 --as=json -o")
            .putAll("letters", "convert - --as=letters -o", "generate maze --size=5 --keys=0 --as=letters -o")
            .put("legacy", "generate maze --size=5 --keys=0 -o")
            .build();

    @TempDir
    Path folder;

    private static Run run(String command, Object... more) {
        return Run.withInput(
                "@a.A$",
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            any     | ``
            any     | ` \r\n`
            svg     | <svg xmlns="x"/>
            svg     | `\uFEFF<?xml version="1.0"?>\r\n<!-- <html> -->\n<!DOCTYPE svg PUBLIC "a" [<!ENTITY b "c">]>\n<svg\n/>`
            page    | `<!DOCTYPE html>\n<pre>@.$</pre><svg/>`
            csv     | `\uFEFFmap,solver,status,cost,expanded\r\na@b,bfs,solved,4,9\r\n`
            json    | {"rows": ["@$"]}
            letters | `@.#\r\n..$\r\n`
            legacy  | `2 0\n0 0\n0 0`
            none    | `start,floor,wall\nwall,floor,exit`
            none    | `map,author\ncrypt,me`
            none    | `WWWW\nWSEW\nWWWW`
            none    | `2 0\n0 0\n0`
            none    | {"S": "start"}
            none    | `<?xml version="1.0"?>\n<map version="1.10"><svg/></map>`
            none    | `type octile\nheight 1\nwidth 2\nmap\n..`
            none    | An earlier run took a while.
            none    | `PNG\r\n\u001A\n\u0001\u0002`
            """)
    void onlyAFileOfTheSameKindIsReplacedUnlessForced(String kind, String old) throws IOException {
        for (Map.Entry<String, String> writer : WRITERS.entries()) {
            Path file = Files.writeString(folder.resolve("out." + writer.getKey()), old);
            Run run = run(writer.getValue(), file);
            if (!kind.equals("any") && !kind.equals(writer.getKey())) {
                assertThat(run.status()).as(writer.getValue()).isEqualTo(2);
                assertThat(run.err()).contains(file.toString(), "--force");
                assertThat(file).content(UTF_8).isEqualTo(old);
                run = run(writer.getValue(), file, "--force");
            }
            assertThat(run.status()).as("%s: %s", writer.getValue(), run.err()).isZero();
            assertThat(file).content(UTF_8).isNotEqualTo(old);
        }
    }

    @Test
    void eachCommandReplacesItsOwnLastResult() {
        WRITERS.forEach((kind, command) -> assertThat(
                        List.of(run(command, folder.resolve(kind)), run(command, folder.resolve(kind))))
                .as(command)
                .map(Run::status)
                .containsOnly(0));
    }

    @Test
    void aFileIsNotEmptyBecauseItBeginsWithBlankLines() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "\n".repeat(100_000) + "notes");
        assertThat(run("render -o", file).status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"render -o", "convert --as=letters -o", "compare --csv", "compare --html", "compare --shrink"})
    void notEvenForceReplacesAnInput(String command) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "S.$");
        Path legend = Files.writeString(folder.resolve("legend.json"), "{\"S\": \"start\"}");
        for (Path input : List.of(map, legend)) {
            assertThat(run(command, input, "--force", "--legend", legend, map).err())
                    .contains("is an input");
        }
        assertThat(map).hasContent("S.$");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void aShrunkMapReplacesNoMapInAnotherFormat() throws IOException {
        Path file = Files.writeString(folder.resolve("small.txt"), "1 0\n0\n");
        Run run = run("compare - --solvers=jps", "--program=mute=echo", "--shrink", file);
        assertThat(run.err()).contains("is not a map in the letters format");
        assertThat(file).hasContent("1 0\n0\n");
    }
}
