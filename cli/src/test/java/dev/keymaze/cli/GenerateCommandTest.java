package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    private static Run generate(String words, Object... more) {
        return Run.keymaze(Stream.concat(Stream.of(("generate " + words).split(" ", -1)), Stream.of(more))
                .toArray());
    }

    @Test
    void aSetIsNumberedFromItsSeedAndHasAnswers() {
        Path set = folder.resolve("new/set");

        Run run = generate("maze --size 9 --keys 2 --seed 5 --count 10 --answers -o", set);

        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).hasSize(10).isSorted();
        assertThat(set.resolve("maze-03.txt"))
                .hasContent(generate("maze --size 9 --keys 2 --seed 7").out());
        assertThat(set.resolve("maze-03.ans"))
                .hasContent(Run.keymaze("solve", set.resolve("maze-03.txt")).out());
    }

    @Test
    void theAnswerToAnUnsolvableMapIsMinusOne() {
        generate("unsolvable --size 8 --keys 2 --answers -o", folder.resolve("1.in"));

        assertThat(folder.resolve("1.ans")).hasContent("-1");
    }

    @Test
    void aLimitLeavesNoOldAnswerBesideTheNewMap() throws IOException {
        Path answer = Files.writeString(folder.resolve("map.ans"), "7");

        Run run = generate("alternatives --answers --max-states 0 -o", folder.resolve("map.txt"));

        assertThat(run.status()).isEqualTo(3);
        assertThat(answer).doesNotExist();
    }

    @Test
    void norDoesASetWithoutAnswers() {
        generate("maze --size 9 --keys 2 --count 2 --answers -o", folder);

        generate("maze --size 9 --keys 2 --count 2 --seed 3 -o", folder);

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("maze-1.txt", "maze-2.txt");
    }

    @Test
    void theAnswerToAnotherMapIsNeitherRemovedNorReplaced() {
        generate("maze --size 9 --keys 2 --answers -o", folder.resolve("level.txt"));
        String answer = Run.keymaze("solve", folder.resolve("level.txt")).out();
        Path json = folder.resolve("level.json");

        assertThat(generate("maze -o", json).status()).isZero();
        assertThat(generate("maze -o", json).err()).contains("level.ans is left as it was");
        assertThat(generate("maze --answers -o", json).err()).contains("level.ans", "--force");
        assertThat(folder.resolve("level.ans")).hasContent(answer);

        generate("maze --answers --force -o", json);
        assertThat(folder.resolve("level.ans"))
                .hasContent(Run.keymaze("solve", json).out());
    }

    @Test
    void aMapOfAnyExtensionKeepsItsAnswerButOtherFilesHaveNoClaimOnIt() throws IOException {
        generate("maze --answers -o", folder.resolve("test.1"));
        generate("maze -o", folder.resolve("test.2"));
        generate("maze -o", folder.resolve("test.2"));
        assertThat(folder.resolve("test.ans")).exists();

        Files.delete(folder.resolve("test.2"));
        Files.writeString(folder.resolve("test.out"), "24");
        generate("maze -o", folder.resolve("test.1"));
        assertThat(folder.resolve("test.ans")).doesNotExist();
    }

    @Test
    void norIsOneWithNoMapOrAFileThatIsNoAnswer() throws IOException {
        Path orphan = Files.writeString(folder.resolve("new.ans"), "7");
        generate("maze -o", folder.resolve("new.txt"));
        assertThat(orphan).hasContent("7");

        Files.writeString(orphan, "Go left, and then right.");
        generate("maze -o", folder.resolve("new.txt"));
        assertThat(generate("maze --answers -o", folder.resolve("new.txt")).status())
                .isEqualTo(2);
        assertThat(orphan).hasContent("Go left, and then right.");
    }

    @Test
    void aSetIsRefusedWholeIfOneOfItsFilesIsInTheWay() throws IOException {
        Files.writeString(folder.resolve("maze-3.txt"), "notes");
        assertThat(generate("maze --count 3 -o", folder).status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("maze-3.txt");
    }

    @Test
    void theFormatFollowsTheFileAndTheKeysFollowTheFormat() {
        generate("noise --size 8 --keys 2 -o", folder.resolve("map.json"));

        assertThat(folder.resolve("map.json")).content().startsWith("{");
        assertThat(generate("gauntlet --size 8 --keys 2 --as letters").out()).contains("a", "b", "A", "B");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dungeon --size 10 --count 2 | at least 19
            maze --keys 27 --as letters --count 2 | at most 26
            mase --count 2 | maze
            maze --as tiled --count 2 | only read
            maze --answers | another name
            """)
    void aRefusalWritesNothing(String words, String message) {
        Run run = generate(words, "-o", folder.resolve("out.ans"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no /dev/fd")
    void answersNeedAFile() {
        assertThat(generate("maze --answers").status()).isEqualTo(2);
        assertThat(generate("maze --answers -o /dev/fd/1").err()).contains("give -o a path");
    }

    @Test
    void aPathThatEndsInASlashIsAFolder(@TempDir Path parent) {
        assertThat(Run.keymaze("generate", "maze", "-o", parent + "/new/").status())
                .isZero();
        assertThat(parent.resolve("new/maze-1.txt")).isRegularFile();
    }

    @Test
    void aMapThatNeedsALegendKeepsItsAnswerToo() throws IOException {
        Files.writeString(folder.resolve("level.csv"), "S,0,0\n1,1,E\n");
        Path answer = Files.writeString(folder.resolve("level.ans"), "3");

        generate("maze -o", folder.resolve("level.json"));
        generate("maze -o", folder.resolve("level.json"));

        assertThat(answer).hasContent("3");
    }
}
