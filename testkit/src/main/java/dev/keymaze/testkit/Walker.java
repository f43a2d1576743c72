package dev.keymaze.testkit;

import dev.keymaze.core.Position;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A state of play, as the {@link Oracle} keeps it.
 *
 * @param at where the walker stands
 * @param keys the names of the keys that it holds
 * @param switchesOn the names of the switches that are on
 * @param smallKeysTaken where it has picked up small keys
 * @param smallDoorsOpened where it has spent them
 */
public record Walker(
        Position at,
        Set<String> keys,
        Set<String> switchesOn,
        Set<Position> smallKeysTaken,
        Set<Position> smallDoorsOpened) {

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Walker walker
                && at.equals(walker.at)
                && keys.equals(walker.keys)
                && switchesOn.equals(walker.switchesOn)
                && smallKeysTaken.equals(walker.smallKeysTaken)
                && smallDoorsOpened.equals(walker.smallDoorsOpened);
    }

    // A set's own hash is a plain sum, under which {a, d} and {b, c} collide.
    @Override
    public int hashCode() {
        return at.hashCode()
                + hash(keys)
                + 3 * hash(switchesOn)
                + 5 * hash(smallKeysTaken)
                + 7 * hash(smallDoorsOpened);
    }

    private static int hash(Set<?> set) {
        int sum = 0;
        for (Object element : set) {
            sum += Integer.reverse(element.hashCode() * 0x9E3779B9) * 0x85EBCA6B;
        }
        return sum;
    }
}
