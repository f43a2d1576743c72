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
import java.util.OptionalLong;
import java.util.function.Supplier;

/** {@code keymaze generate}. */
final class GenerateCommand extends Command {
    private static final int MOST_MAPS = 1_000_000;

    private final Supplier<String> family =
            options.argument("FAMILY", "One of " + Arrays.toString(Family.values()) + "; see 'keymaze list'.");
    private final Supplier<Integer> size =
            options.withDefault("--size N", text -> number(text, 1, Family.MAX_SIZE), "50", "Rows and columns.");
    private final Supplier<Integer> keys =
            options.withDefault("--keys M", text -> number(text, 0, Maze.MAX_FLAGS), "16", "How many keys.");
    private final Supplier<Long> seed = options.withDefault(
            "--seed S",
            text -> Values.wholeNumber(text, Long.MIN_VALUE, Long.MAX_VALUE),
            "1",
            "The same seed always gives the same map.");
    private final Supplier<Optional<Integer>> count = options.optional(
            "--count K", text -> number(text, 1, MOST_MAPS), "Write K numbered files, from seeds S, S+1, ...");
    private final Supplier<Optional<String>> format = options.optional(
            "--as FORMAT", name -> name, "Default: json for a .json file or a tower, otherwise legacy.");
    private final Supplier<Optional<String>> output =
            options.optional("-o --output PATH", path -> path, "The file to write or, with --count, the folder.");
    private final Supplier<Boolean> answers =
            options.flag("--answers", "Write each map's least cost, or -1, beside it as NAME.ans.");
    private final LimitOptions limits = new LimitOptions(options);

    GenerateCommand() {
        super(
                "Make maps from a seed.",
                "keymaze generate dungeon --size 23 --keys 4 --seed 7 --as letters",
                "keymaze generate contest --size 20 --keys 6 --count 30 --answers -o tests");
    }

    private static int number(String text, int min, int max) {
        return (int) Values.wholeNumber(text, min, max);
    }

    @Override
    ExitStatus run(Context context) throws IOException {
        Optional<Path> path = output.get()
                .filter(given -> !given.equals(Context.STANDARD_STREAM))
                .map(Path::of);
        boolean isSet = count.get().isPresent()
                || path.filter(Files::isDirectory).isPresent()
                || output.get().orElse("").endsWith("/");
        boolean jsonFile = !isSet && output.get().orElse("").endsWith(".json");
        String as = context.format(format.get().orElse(jsonFile ? "json" : family().usualFormat()));
        if (path.isEmpty() && (isSet ? output.get().isPresent() : answers.get())) {
            throw new Failure(ExitStatus.INVALID, (isSet ? "--count" : "--answers") + " writes files: give -o a path");
        }
        if (isSet) {
            return writeSet(context, as, path.orElse(Path.of("")));
        }
        Maze maze = generate(0, as);
        String text = context.formats().write(maze, as);
        if (path.isPresent()) {
            return write(context, maze, text, new TestFile(path.get()));
        }
        context.console().print(text);
        return ExitStatus.OK;
    }

    private ExitStatus writeSet(Context context, String as, Path folder) throws IOException {
        int total = count.get().orElse(1);
        ExitStatus status = ExitStatus.OK;
        for (int index = 0; index < total; index++) {
            Maze maze = generate(index, as);
            String text = context.formats().write(maze, as);
            TestFile file = TestFile.numbered(folder, family(), index + 1, total, as);
            if (index == 0) {
                makeFolder(folder); // Only now, so that a refusal leaves nothing behind.
            }
            status = status.and(write(context, maze, text, file));
            context.console().println(TerminalText.safe(file.map().toString()));
        }
        return status;
    }

    private static void makeFolder(Path folder) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new Failure(ExitStatus.INVALID, folder + " is a file, but --count needs a folder");
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    private Family family() {
        return Failure.blameUser(() -> Family.named(family.get()));
    }

    private Maze generate(int index, String as) {
        KeyNames names = as.equals("letters") ? KeyNames.LETTERS : KeyNames.NUMBERS;
        return Failure.blameUser(() -> family().generate(size.get(), keys.get(), seed.get() + index, names));
    }

    private ExitStatus write(Context context, Maze maze, String text, TestFile file) throws IOException {
        if (answers.get() && file.answer().equals(file.map())) {
            throw new Failure(
                    ExitStatus.INVALID, file.map() + " is where the answer would go; give the map another name");
        }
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
        file.writeAnswer(
                outcome instanceof Outcome.Solved solved ? OptionalLong.of(solved.cost()) : OptionalLong.empty());
        return ExitStatus.OK;
    }
}
