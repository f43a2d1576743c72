package dev.keymaze.lab.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class MapBatchTest {
    private final List<String> results = new ArrayList<>();

    private record Text(String name, Supplier<String> text) implements MapBatch.MapFile {
        @Override
        public List<MapEntry> entries() {
            return MapFormats.installed().readAll(MapSource.of(name, text.get()), ReadOptions.NONE);
        }
    }

    private final class Task implements MapTask<String> {
        private final Function<Limits, String> work;

        Task(Function<Limits, String> work) {
            this.work = work;
        }

        @Override
        public void report(String map, String result) {
            results.add(map + " " + result);
        }

        @Override
        public String run(String map, Maze maze, Limits limits) {
            return work.apply(limits);
        }

        @Override
        public String failed(String map, Throwable cause) {
            return cause.getClass().getSimpleName();
        }

        @Override
        public boolean ranOutOfMemory(String result) {
            return result.endsWith("OutOfMemoryError");
        }
    }

    private static List<Text> maps(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Text("" + number, () -> "@$"))
                .toList();
    }

    private static String awaitInterrupt() {
        try {
            new CountDownLatch(1).await();
            return "woken";
        } catch (InterruptedException e) {
            return "interrupted";
        }
    }

    @Test
    void aMapThatCannotBeReadSpoilsNoOther() throws ExecutionException {
        List<Text> files = List.of(new Text("bad", () -> "@@"), new Text("good", () -> "@$"));
        MapBatch.run(files, Limits.NONE, new Task(limits -> "done"));

        assertThat(results).containsExactly("bad MapFileException", "good done");
    }

    @Test
    void theTimeLimitCoversReading() throws ExecutionException {
        Limits brief = Limits.NONE.withTimeout(Duration.ofMillis(1));
        MapBatch.run(List.of(new Text("slow", MapBatchTest::awaitInterrupt)), brief, new Task(limits -> "done"));

        assertThat(results).containsExactly("slow TimeoutException");
    }

    @Test
    void aMapThatOutgrowsItsShareIsTriedAgainWithAllThatTheCallerAllows() throws ExecutionException {
        long allowed = Runtime.getRuntime().maxMemory();
        Task hungry = new Task(limits -> {
            if (limits.maxBytes() != allowed) {
                throw new OutOfMemoryError();
            }
            return "done";
        });
        MapBatch.run(maps(2), Limits.NONE.withMaxBytes(allowed), hungry);

        assertThat(results).containsExactly("0 done", "1 done");
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "10000, false", "10000, true"})
    void anInterruptEndsTheMapsThatHaveBegunAndBeginsNoMore(int count, boolean timed) throws ExecutionException {
        Thread caller = Thread.currentThread();
        int together = Math.min(count, Runtime.getRuntime().availableProcessors());
        AtomicInteger begun = new AtomicInteger();
        Task endless = new Task(limits -> {
            if (begun.incrementAndGet() == together) {
                caller.interrupt();
            }
            return awaitInterrupt();
        });
        MapBatch.run(maps(count), timed ? Limits.NONE.withTimeout(Duration.ofHours(1)) : Limits.NONE, endless);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(results)
                .containsExactlyElementsOf(maps(together).stream()
                        .map(map -> map.name() + " interrupted")
                        .toList());
    }
}
