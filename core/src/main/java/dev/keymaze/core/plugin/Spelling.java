package dev.keymaze.core.plugin;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;

/** Spells a name in one way, and words the error for one that is not known. */
public final class Spelling {
    private static final int LONGEST_QUOTED = 60;

    private Spelling() {}

    /** Returns a name with each accent joined to its letter, since systems differ in how they save the two. */
    public static String composed(String name) {
        // The normalizer takes milliseconds to load.
        return CharMatcher.ascii().matchesAllOf(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Returns a message such as {@code unknown field "gaol"; the nearest is "goal" (known: goal, rows)}. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String quoted = Ascii.truncate(name, LONGEST_QUOTED, "...");
        String lowerCase = Ascii.toLowerCase(quoted);
        String advice = known.stream()
                .min(Comparator.comparingInt(candidate -> editDistance(lowerCase, candidate)))
                .map(nearest -> "the nearest is \"" + nearest + "\" (known: " + String.join(", ", known) + ")")
                .orElse("there are none to choose from");
        return "unknown " + kind + " \"" + quoted + "\"; " + advice;
    }

    private static int editDistance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[b.length()];
    }

    /**
     * Returns the constant that is {@linkplain #wordFor written} as a word.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest
     */
    public static <E extends Enum<E>> E constant(String kind, String word, E[] constants) {
        for (E constant : constants) {
            if (wordFor(constant).equals(word)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(unknown(
                kind, word, Arrays.stream(constants).map(Spelling::wordFor).toList()));
    }

    /** Returns a constant as maps and options write it: in lower case, with hyphens. */
    public static String wordFor(Enum<?> constant) {
        return Ascii.toLowerCase(constant.name()).replace('_', '-');
    }
}
