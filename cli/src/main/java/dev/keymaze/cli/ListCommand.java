package dev.keymaze.cli;

import com.google.common.base.Strings;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Plugin;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.WritableFormat;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.generate.Family;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code keymaze list}. */
final class ListCommand extends Command {
    private static final int NAME_WIDTH = 13;

    private final StringBuilder text = new StringBuilder();

    @Override
    ExitStatus run(Context context) {
        list("Solvers", context.solvers().all(), solver -> describe(solver.options()));
        list("\nCell types", context.formats().cellTypes().all(), type -> describe(type.parameters()));
        list("\nFormats", context.formats().formats().all(), ListCommand::access);
        text.append("\nFamilies\n");
        Stream.of(Family.values()).forEach(family -> row(family.toString(), family.description()));
        context.console().print(text.toString());
        return ExitStatus.OK;
    }

    private <T extends Plugin> void list(String heading, List<T> plugins, Function<T, List<String>> details) {
        text.append(heading).append("\n");
        for (T plugin : plugins) {
            row(plugin.name(), PluginException.blaming(plugin, plugin::description));
            PluginException.blaming(plugin, () -> details.apply(plugin)).forEach(detail -> row("", "  " + detail));
        }
    }

    private static List<String> access(MapFormat format) {
        return format instanceof WritableFormat ? List.of() : List.of("(read only)");
    }

    private static List<String> describe(List<Parameter<?>> parameters) {
        return parameters.stream().map(ListCommand::describe).toList();
    }

    private static String describe(Parameter<?> parameter) {
        String fallback = parameter.defaultValue().map(String::valueOf).orElse("");
        return parameter.name() + ": " + parameter.expected() + (fallback.isEmpty() ? "" : "; default " + fallback);
    }

    private void row(String name, String description) {
        String row = "  " + Strings.padEnd(name, NAME_WIDTH, ' ') + " " + description;
        text.append(TerminalText.safe(row).stripTrailing()).append("\n");
    }
}
