package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.generate.Family;
import dev.keymaze.lab.generate.KeyNames;
import dev.keymaze.lab.generate.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code keymaze generate}. */
final class GenerateCommand extends Command {
    private static final int MOST_MAPS = 1_000_000;

    private final Supplier<String> familyName =
            options.argument("FAMILY", "One of " + Arrays.toString(Family.values()) + "; see 'keymaze list'.");
    private final Supplier<Integer> size = options.withDefault(
            "--size N", text -> Values.between(text, 1, Family.MAX_SIZE), "50", "Rows and columns.");
    private final Supplier<Integer> keys =
            options.withDefault("--keys M", text -> Values.between(text, 0, Maze.MAX_FLAGS), "16", "How many keys.");
    private final Supplier<Long> seed = options.withDefault(
            "--seed S",
            text -> Values.wholeNumber(text, Long.MIN_VALUE, Long.MAX_VALUE),
            "1",
            "The same seed always gives the same map.");
    private final Supplier<Optional<Integer>> count = options.optional(
            "--count K", text -> Values.between(text, 1, MOST_MAPS), "Write K numbered files, from seeds S, S+1, ...");
    private final Supplier<Optional<String>> format =
            options.optional("--as FORMAT", "Default: json for a .json file or a tower, otherwise legacy.");
    private final Supplier<Optional<String>> output =
            options.optional("-o --output PATH", Values::output, "The file to write or, with --count, the folder.");
    private final Supplier<Boolean> answers =
            options.flag("--answers", "Write each map's least cost, or -1, beside it as NAME.ans.");
    private final LimitOptions limits = new LimitOptions(options);

    GenerateCommand() {
        super(
                "Make maps from a seed.",
                "keymaze generate dungeon --size 23 --keys 4 --seed 7 --as letters",
                "keymaze generate contest --size 20 --keys 6 --count 30 --answers -o tests");
    }

    @Override
    ExitStatus run(Context context) throws IOException {
        Family family = Failure.blameUser(() -> Family.named(familyName.get()));
        String path = output.get().orElse(count.get().isPresent() ? "" : Context.STANDARD_STREAM);
        boolean prints = path.equals(Context.STANDARD_STREAM);
        boolean isSet = count.get().isPresent() || path.endsWith("/") || (!prints && Files.isDirectory(Path.of(path)));
        Failure.refuseIf(prints && (isSet || answers.get()), "--count and --answers write files: give -o a path");
        Failure.refuseIf(isSet && Files.isRegularFile(Path.of(path)), path + " is a file, but --count needs a folder");
        String as =
                context.format(format.get().orElse(!isSet && path.endsWith(".json") ? "json" : family.usualFormat()));
        KeyNames names = as.equals("letters") ? KeyNames.LETTERS : KeyNames.NUMBERS;
        int total = count.get().orElse(1);
        ExitStatus status = ExitStatus.OK;
        for (int index = 0; index < total; index++) {
            long ownSeed = seed.get() + index;
            Maze maze = Failure.blameUser(() -> family.generate(size.get(), keys.get(), ownSeed, names));
            String text = context.formats().write(maze, as);
            if (prints) {
                context.console().print(text);
            } else if (!isSet) {
                status = write(context, maze, text, new TestFile(Path.of(path)));
            } else {
                if (!Files.isDirectory(Path.of(path))) {
                    Files.createDirectories(Path.of(path)); // Only now, so that a refusal leaves nothing behind.
                }
                TestFile file = TestFile.numbered(Path.of(path), family, index + 1, total, as);
                status = status.and(write(context, maze, text, file));
                context.console().println(TerminalText.safe(file.map().toString()));
            }
        }
        return status;
    }

    private ExitStatus write(Context context, Maze maze, String text, TestFile file) throws IOException {
        Failure.refuseIf(
                answers.get() && file.answer().equals(file.map()),
                file.map() + " is where the answer would go; give the map another name");
        file.writeMap(text);
        if (!answers.get()) {
            return ExitStatus.OK;
        }
        Outcome outcome = context.solver(Solvers.AUTO).solve(maze, limits.limits());
        Optional<Failure> failure = context.failure(outcome, maze);
        if (failure.isPresent()) {
            context.console()
                    .tell(file.map() + " has no answer: " + failure.get().reason());
            return failure.get().status();
        }
        file.writeAnswer(outcome);
        return ExitStatus.OK;
    }
}
