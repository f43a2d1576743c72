package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.lab.batch.MapBatch;
import dev.keymaze.lab.batch.MapTask;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;

/** A command that prints something for each of several maps, in order. */
abstract class MapPrinter implements MapTask<MapPrinter.Printout> {
    final Context context;
    private final List<MapInput> inputs;
    private ExitStatus status = ExitStatus.OK;

    /** What came of one map: whole lines for standard output, and what to say of it on standard error. */
    record Printout(String map, String output, ExitStatus status, Optional<Failure> failure) {}

    MapPrinter(Context context, List<MapInput> inputs) {
        this.context = context;
        this.inputs = inputs;
    }

    /** Returns the lines of standard output for a map that has no result. */
    abstract String linesFor(Subject subject, Failure failure);

    final ExitStatus printAll(Limits limits) throws ExecutionException {
        MapBatch.run(inputs, limits, this, this::print);
        return status;
    }

    /** Returns whether it is the only map that the user asked about, so that results need not name it. */
    final boolean isLone(Subject subject) {
        return inputs.get(0).lone() && !subject.listed();
    }

    private void print(Printout printout) {
        status = status.and(printout.status());
        context.console().print(printout.output());
        context.console().flush();
        printout.failure()
                .ifPresent(failure ->
                        context.console().tell(failure.on(printout.map()).describe(context.verbose())));
    }

    @Override
    public final Printout failed(Subject subject, Throwable cause) {
        Failure failure = Failure.of(cause);
        return new Printout(subject.name(), linesFor(subject, failure), failure.status(), Optional.of(failure));
    }

    @Override
    public final boolean ranOutOfMemory(Printout printout) {
        return printout.failure().filter(Failure::isOutOfMemory).isPresent();
    }
}
