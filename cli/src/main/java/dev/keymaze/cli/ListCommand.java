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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code keymaze list}. */
final class ListCommand extends Command {
    private static final int NAME_WIDTH = 13;

    @Override
    ExitStatus run(Context context) {
        Stream<String> families =
                Stream.of(Family.values()).map(family -> row(family.toString(), family.description()));
        context.console()
                .print("Solvers\n" + rows(context.solvers().all(), solver -> describe(solver.options()))
                        + "\nCell types\n"
                        + rows(context.formats().cellTypes().all(), type -> describe(type.parameters()))
                        + "\nFormats\n" + rows(context.formats().formats().all(), ListCommand::access)
                        + "\nFamilies\n" + families.collect(Collectors.joining()));
        return ExitStatus.OK;
    }

    private static <T extends Plugin> String rows(List<T> plugins, Function<T, List<String>> details) {
        StringBuilder rows = new StringBuilder();
        for (T plugin : plugins) {
            rows.append(PluginException.blaming(plugin, () -> row(plugin.name(), plugin.description())));
            PluginException.blaming(plugin, () -> details.apply(plugin))
                    .forEach(detail -> rows.append(row("", "  " + detail)));
        }
        return rows.toString();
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

    private static String row(String name, String text) {
        return TerminalText.safe("  " + Strings.padEnd(name, NAME_WIDTH, ' ') + " " + text)
                        .stripTrailing() + "\n";
    }
}
