package dev.keymaze.io;

import dev.keymaze.io.terminal.TerminalText;

/** A format cannot hold a maze. The message says what would be lost. */
public final class UnwritableMazeException extends IllegalArgumentException {
    /**
     * Words the refusal.
     *
     * @param loss what the format cannot say, such as {@code "the goal all-keys"}
     */
    public UnwritableMazeException(MapFormat format, String loss) {
        this("the " + format.name() + " format cannot hold this map: it would lose " + loss
                + "; the json format holds every map");
    }

    /** Takes the whole message. */
    public UnwritableMazeException(String message) {
        super(TerminalText.safe(message));
    }
}
