package dev.keymaze.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.keymaze.core.Limits;
import dev.keymaze.lab.batch.MapBatch;
import dev.keymaze.lab.batch.MapTask;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;

/** A command that prints something for each of several maps, in order. */
abstract class MapPrinter implements MapTask<MapPrinter.Printout> {
    /** Time to print a large map, and no more, since a plugin may never heed its interrupt. */
    private static final Duration WAIT_AFTER_CTRL_C = Duration.ofSeconds(5);

    final Context context;
    private final MapOptions maps;
    private ExitStatus status = ExitStatus.OK;

    /** What came of one map: whole lines for standard output, and what to say of it on standard error, if anything. */
    record Printout(String output, ExitStatus status, Optional<Failure> message) {}

    MapPrinter(Context context, MapOptions maps) {
        this.context = context;
        this.maps = maps;
    }

    /** Returns the lines of standard output for a map that has no result. */
    abstract String linesFor(String map, Failure failure);

    /** Ctrl-C interrupts the batch. The JVM lives on until that has printed, and exits with the signal's status. */
    final ExitStatus printAll(Limits limits) throws ExecutionException {
        List<MapInput> inputs = maps.inputs(context);
        Thread printer = Thread.currentThread();
        CountDownLatch printed = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (printed.getCount() > 0) {
                printer.interrupt();
                boolean unused = Uninterruptibles.awaitUninterruptibly(printed, WAIT_AFTER_CTRL_C);
            }
        }));
        try {
            MapBatch.run(inputs, limits, this);
            return status;
        } finally {
            printed.countDown();
        }
    }

    /** Returns whether it is the only map that the user asked about, so that results need not name it. */
    final boolean isLone(String map) {
        return maps.isLone(map);
    }

    @Override
    public final void report(String map, Printout printout) {
        status = status.and(printout.status());
        context.console().print(printout.output());
        printout.message()
                .ifPresent(message -> context.console().tell(message.on(map).describe(context.verbose())));
    }

    @Override
    public final Printout failed(String map, Throwable cause) {
        Failure failure = Failure.of(cause);
        return new Printout(linesFor(map, failure), failure.status(), Optional.of(failure));
    }

    @Override
    public final boolean ranOutOfMemory(Printout printout) {
        return printout.message().filter(Failure::isOutOfMemory).isPresent();
    }
}
