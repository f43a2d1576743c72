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

    /** A switch and not a table of constructors, which would each be linked at start-up. */
    Command create() {
        return switch (this) {
            case SOLVE -> new SolveCommand();
            case CHECK -> new CheckCommand();
            case VERIFY -> new VerifyCommand();
            case COMPARE -> new CompareCommand();
            case RENDER -> new RenderCommand();
            case CONVERT -> new ConvertCommand();
            case GENERATE -> new GenerateCommand();
            case LIST -> new ListCommand();
        };
    }

    /** Returns the word that users type. */
    String word() {
        return Ascii.toLowerCase(name());
    }
}
