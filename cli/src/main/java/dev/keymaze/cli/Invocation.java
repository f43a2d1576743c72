package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Sets;
import com.google.common.io.Resources;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.io.MapFormats;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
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
    private final Options root = withSharedOptions(new Options());

    Invocation(String[] args) {
        this.args = args.clone();
        if (args.length > 0 && args[0].equals("help")) {
            Collections.rotate(Arrays.asList(this.args), -1);
            this.args[args.length - 1] = "--help";
        }

        // Declaring a command takes time, so if the first word names one, the rest are left out.
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            root.spec.name("keymaze").addSubcommand(name, withSharedOptions(create(name)).spec);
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
    private static Options withSharedOptions(Options options) {
        options.repeated("--plugins JAR|DIR", Path::of);
        options.flag("--verbose");
        options.spec.addOption(
                OptionSpec.builder("-h", "--help").usageHelp(true).build());
        options.spec.addOption(
                OptionSpec.builder("-V", "--version").versionHelp(true).build());
        return options;
    }

    boolean verbose() {
        return List.of(args).contains("--verbose");
    }

    ExitStatus run(Console console) throws Exception {
        ParseResult parsed = parse();
        List<Path> plugins = new ArrayList<>();
        for (CommandLine level : parsed.asCommandLineList()) {
            plugins.addAll(level.getParseResult().matchedOptionValue("--plugins", List.of()));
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
        if (sub == null || !(sub.commandSpec().userObject() instanceof Command command)) {
            throw new Failure(ExitStatus.INVALID, "name a command\n" + help(root.spec.commandLine(), false));
        }
        chooseLogger();
        ClassLoader loader = PluginPath.load(plugins, console);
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
            Set<String> known = Sets.filter(spec.optionsMap().keySet(), name -> name.startsWith("--"));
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
        level.setResourceBundle(ResourceBundle.getBundle("dev.keymaze.cli.help", Locale.ROOT))
                .setSeparator(" ");
        level.setUsageHelpWidth(HELP_WIDTH).setUsageHelpLongOptionsMaxWidth(24);
        level.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
        return level.getUsageMessage(colour ? Ansi.ON : Ansi.OFF);
    }
}
