package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.OutputFile;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.generate.Family;
import dev.keymaze.lab.generate.KeyNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** {@code keymaze generate}. */
final class GenerateCommand extends Command {
    private static final int MOST_MAPS = 1_000_000;

    private final Supplier<String> familyName = argument("FAMILY");
    private final Supplier<Integer> size = withDefault("--size N", Values.between(1, Family.MAX_SIZE), "50");
    private final Supplier<Integer> keys = withDefault("--keys M", Values.between(0, Maze.MAX_FLAGS), "16");
    private final Supplier<Long> seed =
            withDefault("--seed S", Values.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE), "1");
    private final Supplier<Optional<Integer>> count = optional("--count K", Values.between(1, MOST_MAPS));
    private final Supplier<Optional<String>> format = optional("--as FORMAT");
    private final Supplier<Optional<String>> output = optional("-o --output PATH", Values::output);
    private final Supplier<Boolean> answers = flag("--answers");
    private final Overwriting overwriting = include(new Overwriting());
    private final LimitOptions limits = include(new LimitOptions());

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
        if (prints) {
            context.console().print(context.formats().write(generate(family, 0, as), as));
            return ExitStatus.OK;
        }
        List<Path> files = isSet ? numbered(Path.of(path), family, as) : List.of(Path.of(path));
        return writeAll(context, family, as, files, isSet);
    }

    /** Every file is checked before any is written, so that a refusal leaves no half of a set. */
    private ExitStatus writeAll(Context context, Family family, String as, List<Path> files, boolean isSet)
            throws IOException {
        Path folder = Objects.requireNonNull(files.get(0).toAbsolutePath().getParent());
        AnswerFiles answerFiles = new AnswerFiles(folder);
        for (Path file : files) {
            overwriting.check(file.toString(), FileKind.map(context.formats(), as), List.of());
            if (isSet && family == Family.CONTEST) {
                overwriting.check(HintFiles.of(file).toString(), FileKind.HINT, List.of());
            }
            if (answers.get()) {
                Path answer = AnswerFiles.of(file);
                Failure.refuseIf(
                        answer.equals(file), file + " is where the answer would go; give the map another name");
                overwriting.check(answer.toString(), answerFiles.answerTo(file), List.of());
            }
        }
        ExitStatus status = ExitStatus.OK;
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            Maze maze = generate(family, index, as);
            String text = context.formats().write(maze, as);
            if (isSet && !Files.isDirectory(folder)) {
                Files.createDirectories(folder); // Only now, so that a refusal leaves nothing behind.
            }
            writeMap(context, file, text, answerFiles);
            status = answers.get() ? status.and(writeAnswer(context, file, maze)) : status;
            if (isSet) {
                family.hint(size.get(), keys.get(), seed.get() + index)
                        .ifPresent(hint -> OutputFile.write(HintFiles.of(file), hint + "\n"));
                context.console().println(TerminalText.safe(file.toString()));
            }
        }
        return status;
    }

    private Maze generate(Family family, int index, String as) {
        KeyNames names = as.equals("letters") ? KeyNames.LETTERS : KeyNames.NUMBERS;
        return Failure.blameUser(() -> family.generate(size.get(), keys.get(), seed.get() + index, names));
    }

    /** Numbers are padded, so that name order is number order. */
    private List<Path> numbered(Path folder, Family family, String as) {
        int total = count.get().orElse(1);
        String name = family + "-%0" + Integer.toString(total).length() + (as.equals("json") ? "d.json" : "d.txt");
        return IntStream.rangeClosed(1, total)
                .mapToObj(number -> folder.resolve(String.format(Locale.ROOT, name, number)))
                .toList();
    }

    /** Writes a map, and removes the answer and the hint that this puts out of date. */
    private void writeMap(Context context, Path map, String text, AnswerFiles answerFiles) throws IOException {
        boolean replacesOwner =
                Files.isRegularFile(map) && !FileKind.EMPTY.matches(map) && !answerFiles.hasNamesake(map);
        Path answer = AnswerFiles.of(map);
        boolean hasOldAnswer = !answer.equals(map) && Files.isRegularFile(answer);
        // With --answers, the old one has passed the check for being replaced.
        boolean isOutdated = hasOldAnswer && (answers.get() || (replacesOwner && FileKind.ANSWER.matches(answer)));
        OutputFile.write(map, text);
        if (replacesOwner && FileKind.HINT.matches(HintFiles.of(map))) {
            Files.delete(HintFiles.of(map));
        }
        if (isOutdated) {
            Files.delete(answer);
        } else if (hasOldAnswer) {
            context.console().tell(answer + " is left as it was, since it may belong to another map");
        }
    }

    private ExitStatus writeAnswer(Context context, Path map, Maze maze) {
        Outcome outcome = context.solver(Solvers.AUTO).solve(maze, limits.or(Limits.NONE));
        Optional<Failure> failure = context.failure(outcome, maze);
        if (failure.isPresent()) {
            context.console().tell(map + " has no answer: " + failure.get().reason());
            return failure.get().status();
        }
        OutputFile.write(
                AnswerFiles.of(map), outcome.best().map(Outcome.Candidate::cost).orElse(-1L) + "\n");
        return ExitStatus.OK;
    }
}
