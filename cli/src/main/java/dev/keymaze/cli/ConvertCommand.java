package dev.keymaze.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;

/** {@code keymaze convert}. */
final class ConvertCommand extends Command {
    private final Supplier<String> format = required("--as FORMAT");
    private final Supplier<String> output = output();
    private final Overwriting overwriting = include(new Overwriting());
    private final MapOptions map = include(new MapOptions("0..*"));

    @Override
    ExitStatus run(Context context) throws IOException {
        String name = context.format(format.get());
        MapInput input = map.input(context);
        overwriting.check(output.get(), FileKind.map(context.formats(), name), List.of(input));
        context.write(output.get(), context.formats().write(input.maze(), name));
        return ExitStatus.OK;
    }
}
