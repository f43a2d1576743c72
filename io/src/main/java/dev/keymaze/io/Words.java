package dev.keymaze.io;

import com.google.common.base.Ascii;

/** Puts a user's text into a message. */
final class Words {
    private static final int LONGEST_QUOTED = 40;

    private Words() {}

    static String quoted(String text) {
        return '"' + Ascii.truncate(text, LONGEST_QUOTED, "...") + '"';
    }

    /** Returns {@code "1 cell"} or {@code "2 cells"}. */
    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
