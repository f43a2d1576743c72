package dev.keymaze.lab.report;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Route;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What changes along a legal route, for the page to play: what is held, and which cells are spent. This asks the rules
 * and no cell type, so it holds for plugins too.
 */
final class RouteChanges {
    /** Past either of these, as with many gates and a switch that flips all the time, the other cells stay as drawn. */
    private static final int MOST_CHANGES = 20_000;

    private static final int MOST_TRIES = 5_000_000;

    /** From this step on, a number is this. */
    record Change(int step, long to) {}

    private final Maze maze;
    private final StateSpace space;
    private final Map<Integer, Long> flagsFromStep = new LinkedHashMap<>();

    RouteChanges(Maze maze, Route route) {
        this.maze = maze;
        this.space = maze.space().fork(Memory.UNMETERED);
        State state = space.start();
        flagsFromStep.put(0, state.flags());
        for (int step = 1; step < route.size(); step++) {
            State next = space.next(state, space.grid().cell(route.get(step)));
            if (next.flags() != state.flags()) {
                flagsFromStep.put(step, next.flags());
            }
            state = next;
        }
    }

    /** Returns, for each of the maze's keys and then each item, how the number held changes. */
    List<List<Change>> held() {
        List<List<Change>> held = new ArrayList<>();
        for (String key : maze.keys()) {
            held.add(changesOf(
                    flags -> space.terrain().keyNames(space.flagsOn(flags)).contains(key) ? 1 : 0));
        }
        IntStream.range(0, space.terrain().items().names().size())
                .forEach(item -> held.add(changesOf(flags -> space.held(flags, item))));
        return held;
    }

    /** Returns, for each cell that changes, its row, its column, and each step at which it becomes spent or stops. */
    List<List<Integer>> spentCells() {
        List<List<Integer>> cells = new ArrayList<>();
        int changes = 0;
        int tries = 0;
        for (int cell : space.terrain().specialCells()) {
            List<Integer> steps = changesOf(flags -> isSpent(cell, flags) ? 1 : 0).stream()
                    .map(Change::step)
                    .toList();
            // What is spent from first to last, such as a portal, never had anything to give.
            if (!steps.isEmpty() && !steps.equals(List.of(0))) {
                cells.add(Stream.concat(
                                Stream.of(space.grid().row(cell), space.grid().column(cell)), steps.stream())
                        .toList());
                changes += steps.size();
            }
            tries += flagsFromStep.size();
            if (changes > MOST_CHANGES || tries > MOST_TRIES) {
                break;
            }
        }
        return cells;
    }

    /** A spent cell neither stops a walker nor changes anything: a door once it is open, a key once it is taken. */
    private boolean isSpent(int cell, long flags) {
        // Trades are asked first, since working out the state after one adds that state to the space's table.
        for (Trade trade : space.terrain().trades(cell)) {
            if (trade.change() != 0 && space.isDue(trade, flags)) {
                return false;
            }
        }
        return (space.isOccupied(cell, flags) || space.admits(cell, flags)) && space.flagsAfter(cell, flags) == flags;
    }

    /** Returns each step at which a number, at first 0, changes. */
    private List<Change> changesOf(LongUnaryOperator number) {
        List<Change> changes = new ArrayList<>();
        flagsFromStep.forEach((step, flags) -> {
            long now = number.applyAsLong(flags);
            if (now != (changes.isEmpty() ? 0 : changes.get(changes.size() - 1).to())) {
                changes.add(new Change(step, now));
            }
        });
        return changes;
    }
}
