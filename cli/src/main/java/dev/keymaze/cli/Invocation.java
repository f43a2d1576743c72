package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.MapFormats;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** One command line: parses it, then shows help or runs the command that it names. */
final class Invocation {
    private static final int HELP_WIDTH = 100;

    private final String[] args;
    private final CommandSpec root = CommandSpec.create().name("keymaze");
    private final Map<String, Command> commands = new HashMap<>();
    private final List<Shared> shared = new ArrayList<>();

    /** The options that may stand on either side of the command's name. */
    private record Shared(Supplier<List<Path>> plugins, Supplier<Boolean> verbose) {}

    Invocation(String[] args) {
        this.args = args.clone();
        if (args.length > 0 && args[0].equals("help")) {
            Collections.rotate(Arrays.asList(this.args), -1);
            this.args[args.length - 1] = "--help";
        }
        new Options(root)
                .describe(
                        "Finds the provably cheapest route through a grid maze with keys, doors and guards.",
                        "keymaze solve examples/maps/sindiga.txt --show",
                        "keymaze convert examples/maps/sindiga.txt --as json",
                        "keymaze solve --help");
        declareShared(root);
        for (Commands command : candidates()) {
            CommandSpec spec = CommandSpec.create();
            commands.put(command.word(), command.declare(new Options(spec)));
            declareShared(spec);
            root.addSubcommand(command.word(), spec);
        }
    }

    /** Declaring a command takes time, so if the first word names one, the rest are left out. */
    private List<Commands> candidates() {
        for (Commands command : Commands.values()) {
            if (args.length > 0 && args[0].equals(command.word())) {
                return List.of(command);
            }
        }
        return List.of(Commands.values());
    }

    private void declareShared(CommandSpec spec) {
        Options options = new Options(spec);
        shared.add(new Shared(
                options.repeated("--plugins JAR|DIR", Path::of, "Add the plugins in a jar, or in a folder of jars."),
                options.flag("--verbose", "Log to standard error, and show stack traces.")));
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
    }

    boolean verbose() {
        boolean verbose = false;
        for (Shared options : shared) {
            verbose |= options.verbose().get();
        }
        return verbose;
    }

    ExitStatus run(Console console) throws IOException, InterruptedException, ExecutionException, TimeoutException {
        ParseResult parsed = parse();
        for (CommandLine level : parsed.asCommandLineList()) {
            if (level.isUsageHelpRequested()) {
                console.print(help(level, console.colour()));
                return ExitStatus.OK;
            }
            if (level.isVersionHelpRequested()) {
                console.print(Resources.toString(Resources.getResource(Main.class, "version.txt"), UTF_8));
                return ExitStatus.OK;
            }
        }
        Command command = parsed.hasSubcommand()
                ? commands.get(parsed.subcommand().commandSpec().name())
                : null;
        if (command == null) {
            throw new Failure(ExitStatus.INVALID, "name a command\n" + help(root.commandLine(), false));
        }
        Logging.configure(verbose());
        List<Path> plugins = new ArrayList<>();
        for (Shared options : shared) {
            plugins.addAll(options.plugins().get());
        }
        ClassLoader loader = PluginPath.load(plugins, console);
        return command.run(new Context(console, Solvers.load(loader), MapFormats.load(loader), verbose()));
    }

    private ParseResult parse() {
        try {
            // A letters map may well be saved as @start.txt.
            return new CommandLine(root).setExpandAtFiles(false).parseArgs(args);
        } catch (ParameterException e) {
            CommandSpec spec = e.getCommandLine().getCommandSpec();
            throw new Failure(ExitStatus.INVALID, complaint(e, spec) + "\nTry '" + spec.qualifiedName() + " --help'.");
        }
    }

    private static String complaint(ParameterException e, CommandSpec spec) {
        if (!(e instanceof UnmatchedArgumentException unmatched)) {
            return String.valueOf(e.getMessage());
        }
        String word = unmatched.getUnmatched().get(0);
        if (word.length() > 1 && word.startsWith("-")) {
            List<String> known =
                    spec.options().stream().map(OptionSpec::longestName).toList();
            return Spelling.unknown("option", word, known);
        }
        if (spec.subcommands().isEmpty()) {
            return "one argument too many: \"" + word + "\"";
        }
        return new File(word).exists()
                ? "name a command before the map, as in 'keymaze solve " + word + "'"
                : Spelling.unknown("command", word, spec.subcommands().keySet());
    }

    private static String help(CommandLine level, boolean colour) {
        Map<String, String> statuses = new LinkedHashMap<>();
        Arrays.stream(ExitStatus.values())
                .sorted(Comparator.comparingInt(ExitStatus::code))
                .forEach(status -> statuses.put(Integer.toString(status.code()), status.meaning()));
        level.setSeparator(" ")
                .getCommandSpec()
                .usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(24)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .parameterListHeading("%n")
                .commandListHeading("%nCommands:%n")
                .exitCodeListHeading("%nExit status:%n")
                .exitCodeList(statuses);
        return level.getUsageMessage(colour ? Ansi.ON : Ansi.OFF);
    }
}
