package dev.keymaze.cli;

import com.google.common.base.Ascii;

/** The subcommands, in the order that the help lists them. */
enum Commands {
    SOLVE,
    CHECK,
    VERIFY,
    COMPARE,
    RENDER,
    CONVERT,
    GENERATE,
    LIST;

    /** A switch and not a table of constructors, so that only the class of the command that was called is loaded. */
    Command declare(Options options) {
        return switch (this) {
            case SOLVE -> new SolveCommand(options);
            case CHECK -> new CheckCommand(options);
            case VERIFY -> new VerifyCommand(options);
            case COMPARE -> new CompareCommand(options);
            case RENDER -> new RenderCommand(options);
            case CONVERT -> new ConvertCommand(options);
            case GENERATE -> new GenerateCommand(options);
            case LIST -> new ListCommand(options);
        };
    }

    /** Returns the word that users type. */
    String word() {
        return Ascii.toLowerCase(name());
    }
}
