package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A short, seeded run of the {@link Fuzz} target, which needs no fuzzer. */
class MutationTest {
    static List<String> damageGivesAMazeOrAnError() {
        return Fuzz.PARSERS;
    }

    @ParameterizedTest
    @MethodSource
    void damageGivesAMazeOrAnError(String parser) throws IOException {
        for (Path file : MoreFiles.listFiles(Fuzz.SEEDS.resolve(parser))) {
            byte[] seed = Files.readAllBytes(file);
            assertThat(Fuzz.tryParser(parser, seed)).as("%s", file).isTrue();
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 300; i++) {
                byte[] input = Arrays.copyOf(seed, i % 5 == 0 ? random.nextInt(1, seed.length) : seed.length);
                input[random.nextInt(input.length)] = seed[random.nextInt(seed.length)];
                assertThatCode(() -> Fuzz.tryParser(parser, input))
                        .as("%s", new String(input, UTF_8))
                        .doesNotThrowAnyException();
            }
        }
    }
}
