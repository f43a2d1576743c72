package dev.keymaze.lab.generate;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keys lie in the open top half, and stripes of doors cross the bottom half. Each stripe has doors of several keys,
 * so no one key is required, and choosing which to fetch is a hitting-set problem.
 *
 * <pre>
 *   &#64;.b..d
 *   a...c.
 *   AACCDD
 *   ......
 *   BBDDAA
 *   .....$
 * </pre>
 */
final class Stripes {
    private static final int CHOICES = 3;

    private Stripes() {}

    static boolean fits(int size, int keys) {
        return size >= 4 && size / 4 * size >= keys && size / 2 * size > keys;
    }

    static void draw(DraftMap draft) {
        int size = draft.size;
        int openRows = size / 2;
        int stripes = Math.min(size / 4, draft.keys);
        int choices =
                Math.max(Math.min(CHOICES, draft.keys), IntMath.divide(draft.keys, stripes, RoundingMode.CEILING));
        draft.scatterKeys(0, openRows);
        for (int stripe = 0; stripe < stripes; stripe++) {
            int first = (openRows + stripe * (size - openRows) / stripes) * size;
            Integer[] ranks = choose(draft, stripe, stripes, choices).toArray(Integer[]::new);
            int[] places = draft.dice.distinct(choices, choices);
            for (int i = 0; i < choices; i++) {
                draft.fill(
                        first + i * size / choices, first + (i + 1) * size / choices, DraftMap.door(ranks[places[i]]));
            }
        }
    }

    /** Deals the keys out to the stripes, so that each opens something, and makes up the number at random. */
    private static Set<Integer> choose(DraftMap draft, int stripe, int stripes, int choices) {
        Set<Integer> ranks = new LinkedHashSet<>();
        for (int rank = stripe; rank < draft.keys; rank += stripes) {
            ranks.add(rank);
        }
        while (ranks.size() < choices) {
            ranks.add(draft.dice.below(draft.keys));
        }
        return ranks;
    }
}
