package dev.keymaze.cli;

import com.google.common.base.Strings;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Plugin;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.WritableFormat;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.generate.Family;
import java.util.List;
import java.util.function.Function;

/** {@code keymaze list}. */
final class ListCommand implements Command {
    private static final int NAME_WIDTH = 13;

    ListCommand(Options options) {
        options.describe(
                "List the solvers, cell types, formats and map families.",
                "keymaze list",
                "keymaze list --plugins my-plugin.jar");
    }

    @Override
    public ExitStatus run(Context context) {
        Console console = context.console();
        console.println("Solvers");
        rows(console, context.solvers().all(), solver -> List.of());
        console.println("\nCell types");
        rows(console, context.formats().cellTypes().all(), ListCommand::parameters);
        console.println("\nFormats");
        rows(
                console,
                context.formats().formats().all(),
                format -> format instanceof WritableFormat ? List.of() : List.of("(read only)"));
        console.println("\nFamilies");
        for (Family family : Family.values()) {
            console.print(row(family.toString(), family.description()));
        }
        return ExitStatus.OK;
    }

    private static <T extends Plugin> void rows(Console console, List<T> plugins, Function<T, List<String>> details) {
        for (T plugin : plugins) {
            StringBuilder rows = new StringBuilder();
            try {
                rows.append(row(plugin.name(), plugin.description()));
                details.apply(plugin).forEach(detail -> rows.append(row("", "  " + detail)));
            } catch (RuntimeException | LinkageError e) {
                throw PluginException.blame(plugin, e);
            }
            console.print(rows.toString());
        }
    }

    private static List<String> parameters(CellType type) {
        return type.parameters().stream().map(ListCommand::describe).toList();
    }

    private static String describe(Parameter<?> parameter) {
        return parameter.name() + ": " + parameter.expected()
                + parameter
                        .defaultValue()
                        .filter(value -> !value.equals(""))
                        .map(value -> "; default " + value)
                        .orElse("");
    }

    private static String row(String name, String text) {
        return TerminalText.safe("  " + Strings.padEnd(name, NAME_WIDTH, ' ') + " " + text)
                        .stripTrailing() + "\n";
    }
}
