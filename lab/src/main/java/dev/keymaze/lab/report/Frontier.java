package dev.keymaze.lab.report;

import dev.keymaze.core.Move;
import dev.keymaze.core.State;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.report.SearchTrace.Spot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The states that a search has generated and not yet expanded, and the cheapest way to each that it has seen. Both
 * follow from the moves that it lists, so a solver need not show its queue. It gives up after so many states.
 */
final class Frontier {
    /** A state is on the frontier from the tick that opened it, until the one that closed it if that is not 0. */
    private static final class Entry {
        int opened;
        int closed;
        long cost = Long.MAX_VALUE;
    }

    private final Map<State, Entry> entries = new LinkedHashMap<>();
    private final int mostStates;
    private final Function<State, Spot> spots;

    /** The last tick that was followed in full, once it has given up. */
    private @Nullable Integer lastTick;

    Frontier(int mostStates, Function<State, Spot> spots) {
        this.mostStates = mostStates;
        this.spots = spots;
    }

    boolean hasGivenUp() {
        return lastTick != null;
    }

    /** Takes a state off the frontier, and returns its cost so far if that is known. */
    @Nullable
    Long close(State state, State start, int tick) {
        if (entries.isEmpty() && state.equals(start)) {
            reach(start, 0, 0);
        }
        Entry entry = entries.get(state);
        if (entry == null) {
            return null;
        }
        entry.closed = entry.closed == 0 ? tick : entry.closed;
        return entry.cost;
    }

    void open(State from, Move move, int tick) {
        Entry parent = lastTick == null ? entries.get(from) : null;
        if (parent != null) {
            reach(move.to(), parent.cost + move.cost(), tick);
        }
    }

    private void reach(State state, long cost, int tick) {
        Entry entry = entries.computeIfAbsent(state, first -> new Entry());
        entry.opened = entry.cost == Long.MAX_VALUE ? tick : entry.opened;
        entry.cost = Math.min(entry.cost, cost);
        lastTick = entries.size() > mostStates ? Integer.valueOf(tick - 1) : null;
    }

    /** Returns a row for each state: its block, its keys, the tick that opened it, and how many later it was closed. */
    List<List<Object>> rows(LongFunction<String> digits) {
        List<List<Object>> rows = new ArrayList<>();
        entries.forEach((state, entry) -> {
            Spot spot = spots.apply(state);
            int ticksOpen = Math.max(-1, entry.closed - entry.opened);
            rows.add(List.of(spot.block(), digits.apply(spot.keys()), entry.opened, ticksOpen));
        });
        return rows;
    }

    JsonLine toJson(LongFunction<String> digits) {
        return new JsonLine().put("lastTick", lastTick).put("states", rows(digits));
    }
}
