package dev.keymaze.io.support;

import com.google.common.base.Ascii;

/** Puts a user's text into a message. */
public final class Words {
    private static final int LONGEST_QUOTED = 40;

    private Words() {}

    public static String quoted(String text) {
        return '"' + Ascii.truncate(text, LONGEST_QUOTED, "...") + '"';
    }

    /** Returns {@code "1 cell"} or {@code "2 cells"}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
