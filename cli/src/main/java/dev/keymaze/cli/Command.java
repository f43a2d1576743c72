package dev.keymaze.cli;

/** One subcommand. Its fields declare its options, {@link Invocation} lists it, and
 * {@code help.properties} explains it. */
abstract class Command extends Options {

    /** Does the work, once the arguments are parsed. Whatever it throws is reported as a {@link Failure}. */
    abstract ExitStatus run(Context context) throws Exception;
}
