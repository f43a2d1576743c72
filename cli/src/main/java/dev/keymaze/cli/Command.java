package dev.keymaze.cli;

/** One subcommand. Its fields declare its {@link #options}, and {@link Invocation} lists it. */
abstract class Command {
    final Options options;

    /** Takes the command's help: one line that says what it does, and command lines that show it. */
    Command(String summary, String... examples) {
        options = new Options(summary, examples);
    }

    /** Does the work, once the arguments are parsed. Whatever it throws is reported as a {@link Failure}. */
    abstract ExitStatus run(Context context) throws Exception;
}
