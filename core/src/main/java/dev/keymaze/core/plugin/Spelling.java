package dev.keymaze.core.plugin;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;

/** Words the error for a name that is not known, offering the nearest one that is. */
public final class Spelling {
    private static final int LONGEST_QUOTED = 60;

    private Spelling() {}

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
