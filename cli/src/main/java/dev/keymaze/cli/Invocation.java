package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.MapFormats;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** One command line: parses it, then shows help or runs the command that it names. */
final class Invocation {
    /** In the order that the help lists them. */
    static final List<String> COMMANDS =
            List.of("solve", "check", "verify", "compare", "render", "convert", "generate", "list");

    private static final int HELP_WIDTH = 100;

    private final String[] args;
    private final Options root = new Options(
            "Finds the provably cheapest route through a grid maze with keys, doors and guards.",
            "keymaze solve examples/maps/sindiga.txt --show",
            "keymaze convert examples/maps/sindiga.txt --as json",
            "keymaze solve --help");
    private final Map<String, Command> commands = new HashMap<>();
    private final List<Supplier<List<Path>>> plugins = new ArrayList<>();
    private final List<Supplier<Boolean>> verbose = new ArrayList<>();

    Invocation(String[] args) {
        this.args = args.clone();
        if (args.length > 0 && args[0].equals("help")) {
            Collections.rotate(Arrays.asList(this.args), -1);
            this.args[args.length - 1] = "--help";
        }
        declareShared(root);
        // Declaring a command takes time, so if the first word names one, the rest are left out.
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            Command command = create(name);
            declareShared(command.options);
            commands.put(name, command);
            root.spec.name("keymaze").addSubcommand(name, command.options.spec);
        }
    }

    /** A switch and not a table of constructors, which would each be linked at start-up. */
    private static Command create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "check" -> new CheckCommand();
            case "verify" -> new VerifyCommand();
            case "compare" -> new CompareCommand();
            case "render" -> new RenderCommand();
            case "convert" -> new ConvertCommand();
            case "generate" -> new GenerateCommand();
            case "list" -> new ListCommand();
            default -> throw new AssertionError(name);
        };
    }

    /** Declares the options that may stand on either side of the command's name. */
    private void declareShared(Options options) {
        plugins.add(
                options.repeated("--plugins JAR|DIR", Path::of, "Add the plugins in a jar, or in a folder of jars."));
        verbose.add(options.flag("--verbose", "Log to standard error, and show stack traces."));
        OptionSpec.Builder help = OptionSpec.builder("-h", "--help").description("Show this help.");
        OptionSpec.Builder version = OptionSpec.builder("-V", "--version").description("Show the version.");
        options.spec
                .addOption(help.usageHelp(true).build())
                .addOption(version.versionHelp(true).build());
    }

    boolean verbose() {
        boolean any = false;
        for (Supplier<Boolean> given : verbose) {
            any |= given.get();
        }
        return any;
    }

    ExitStatus run(Console console) throws Exception {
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
        ParseResult sub = parsed.subcommand();
        Command command = sub == null ? null : commands.get(sub.commandSpec().name());
        if (command == null) {
            throw new Failure(ExitStatus.INVALID, "name a command\n" + help(root.spec.commandLine(), false));
        }
        chooseLogger();
        // Loops, since streams would add a millisecond or two to every run.
        List<Path> paths = new ArrayList<>();
        for (Supplier<List<Path>> given : plugins) {
            paths.addAll(given.get());
        }
        ClassLoader loader = PluginPath.load(paths, console);
        return command.run(new Context(console, Solvers.load(loader), MapFormats.load(loader), verbose()));
    }

    /** Logback takes longer to start than a small map takes to solve, so it starts only when it has work. */
    private void chooseLogger() {
        if (verbose()) {
            System.setProperty("logback.configurationFile", "dev/keymaze/cli/logback.xml");
        } else {
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
    }

    private ParseResult parse() {
        try {
            // A letters map may well be saved as @start.txt.
            return new CommandLine(root.spec).setExpandAtFiles(false).parseArgs(args);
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
            List<String> known = spec.optionsMap().keySet().stream()
                    .filter(name -> name.startsWith("--"))
                    .toList();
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
        Map<String, String> statuses = new TreeMap<>(Comparator.comparing(Integer::valueOf));
        Stream.of(ExitStatus.values()).forEach(status -> statuses.put(Integer.toString(status.code), status.meaning));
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
