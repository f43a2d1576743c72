package dev.keymaze.cli;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** One subcommand. Its constructor declares its {@link Options}, and {@link Commands} lists it. */
interface Command {
    /** Does the work, once the arguments are parsed. Whatever it throws is reported as a {@link Failure}. */
    ExitStatus run(Context context) throws IOException, InterruptedException, ExecutionException, TimeoutException;
}
