package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.io.MapFiles;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundsTest {
    @Test
    void offATerminalALongSearchReportsItsBoundsLessAndLessOften() {
        FakeStreams streams = FakeStreams.withInput("");
        Bounds bounds = new Bounds(MapFiles.parse("@$"));
        bounds.boundsChanged(7, OptionalLong.of(9));
        for (int second = 1; second <= 150; second++) {
            bounds.show(new Console(streams.streams()), "hard.txt", 1000L * second);
        }

        assertThat(streams.err.toString(UTF_8).lines())
                .containsExactlyElementsOf(Stream.of(5, 10, 20, 40, 80, 140)
                        .map(second -> "keymaze: hard.txt: " + second + " s: lower bound 7, best route 9")
                        .toList());
        assertThat(streams.out.size()).isZero();
    }
}
