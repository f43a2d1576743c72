package dev.keymaze.io.tiled;

import com.google.common.base.Strings;
import dev.keymaze.io.support.Json;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Catches a legend key that matches nothing while something unmatched is one letter away from it. */
final class Misspellings {
    /** Each key that something unmatched would answer to, with where it was first seen. */
    private final Map<String, TiledElement> unmatched = new LinkedHashMap<>();

    private final Set<TiledElement> withProperties = new HashSet<>();

    void addUnmatched(Traits traits) {
        TiledElement place = traits.sources().get(0);
        traits.keys().stream().filter(key -> !key.startsWith("gid:")).forEach(key -> unmatched.putIfAbsent(key, place));
        for (TiledElement source : traits.sources()) {
            if (withProperties.add(source)) {
                source.properties()
                        .forEach((name, value) -> unmatched.putIfAbsent(Traits.propertyKey(name, value), source));
            }
        }
    }

    void check(Set<String> unusedKeys) {
        for (String unused : unusedKeys) {
            unmatched.forEach((key, place) -> {
                if (Math.abs(unused.length() - key.length()) <= 1
                        && areOneLetterApart(unused.toLowerCase(Locale.ROOT), key.toLowerCase(Locale.ROOT))) {
                    throw place.error("the legend's " + Json.quote(unused) + " matches nothing, and " + Json.quote(key)
                            + " has no line; correct the spelling, or give it a line of its own");
                }
            });
        }
    }

    /** A letter is added, dropped, changed or swapped with the next. Digits tell apart things that are alike. */
    private static boolean areOneLetterApart(String a, String b) {
        int start = Strings.commonPrefix(a, b).length();
        int end = Strings.commonSuffix(a.substring(start), b.substring(start)).length();
        String onlyA = a.substring(start, a.length() - end);
        String onlyB = b.substring(start, b.length() - end);
        int longer = Math.max(onlyA.length(), onlyB.length());
        boolean isSwap = longer == 2 && onlyA.contentEquals(new StringBuilder(onlyB).reverse());
        return (longer == 1 || isSwap) && (onlyA + onlyB).chars().noneMatch(Character::isDigit);
    }
}
