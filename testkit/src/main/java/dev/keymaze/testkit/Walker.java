package dev.keymaze.testkit;

import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A state of play, as the {@link Oracle} keeps it.
 *
 * @param at where the walker with the move stands
 * @param waiting where the others stand
 * @param keys the names of the keys that they hold
 * @param switchesOn the names of the switches that are on
 * @param items how many of each item they hold, if any
 * @param used a name for each item that is taken and each lock that is open
 * @param mode the tick, the timers and the facing
 */
public record Walker(
        Position at,
        Set<Position> waiting,
        Set<String> keys,
        Set<String> switchesOn,
        Map<String, Long> items,
        Set<String> used,
        Mode mode) {

    /**
     * The part of a state that changes with every move.
     *
     * @param tick the tick, within the period after which the map repeats
     * @param timers for how many more moves each timer runs, if any
     * @param facing the way of the last step, if turns have a cost
     */
    public record Mode(int tick, Map<String, Integer> timers, Optional<Direction> facing) {}

    Walker in(Mode other) {
        return new Walker(at, waiting, keys, switchesOn, items, used, other);
    }

    Walker timing(String name, int moves) {
        Map<String, Integer> timers = new HashMap<>(mode.timers);
        timers.put(name, moves);
        timers.remove(name, 0);
        return in(new Mode(mode.tick, Map.copyOf(timers), mode.facing));
    }

    Walker movedTo(Position position) {
        return new Walker(position, waiting, keys, switchesOn, items, used, mode);
    }

    Walker handingOverTo(Position other) {
        return new Walker(other, flip(flip(waiting, other), at), keys, switchesOn, items, used, mode);
    }

    Walker withKey(String name) {
        return keys.contains(name) ? this : new Walker(at, waiting, flip(keys, name), switchesOn, items, used, mode);
    }

    Walker flipping(String name) {
        return new Walker(at, waiting, keys, flip(switchesOn, name), items, used, mode);
    }

    Walker having(String item, long change) {
        Map<String, Long> counts = new HashMap<>(items);
        counts.merge(item, change, Long::sum);
        counts.remove(item, 0L);
        return new Walker(at, waiting, keys, switchesOn, Map.copyOf(counts), used, mode);
    }

    Walker using(String thing) {
        return new Walker(at, waiting, keys, switchesOn, items, flip(used, thing), mode);
    }

    private static <T> Set<T> flip(Set<T> set, T element) {
        Set<T> copy = new HashSet<>(set);
        if (!copy.remove(element)) {
            copy.add(element);
        }
        return Set.copyOf(copy);
    }

    // A set's own hash is a plain sum, under which {a, d} and {b, c} collide.
    @Override
    public int hashCode() {
        int hash = at.hashCode() + 7919 * mode.hashCode();
        for (Set<?> set : List.of(waiting, keys, switchesOn, items.entrySet(), used)) {
            hash *= 31;
            for (Object element : set) {
                hash += Integer.reverse(element.hashCode() * 0x9E3779B9) * 0x85EBCA6B;
            }
        }
        return hash;
    }
}
