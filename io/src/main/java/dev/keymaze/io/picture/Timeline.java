package dev.keymaze.io.picture;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What happens along a legal route, step by step: who walks, what is picked up, what is held and which cells are spent.
 * Every drawing of a route reads it. It asks the rules and no cell type, so it holds for plugins too.
 *
 * <p>A step is an index in the route: step 0 is the start, and step 1 enters the second cell.
 */
public final class Timeline {
    /** The heading of a jump, a teleport or a hand-over. */
    static final int NO_HEADING = -1;

    /** Past either of these, as with many gates and a switch that flips all the time, no more cells are listed as spent. */
    private static final int MOST_CHANGES = 20_000;

    private static final int MOST_TRIES = 5_000_000;

    /**
     * A number takes a new value.
     *
     * @param step when
     * @param to the value
     */
    public record Change(int step, long to) {}

    /** A key is picked up. */
    record Pickup(int step, Position at) {}

    /** One walker's way between two steps, and the key that it ends on, if any. */
    record Stretch(int from, int to, int walker, Optional<String> key) {}

    final List<Position> route;
    final List<Pickup> pickups = new ArrayList<>();
    final List<Stretch> stretches = new ArrayList<>();

    /** How many ticks each rest lasts, by its last step. */
    final Map<Integer, Integer> waits = new LinkedHashMap<>();

    private final Maze maze;
    private final StateSpace space;
    private final List<Change> flags = new ArrayList<>();
    private final BitSet handOvers = new BitSet();
    private long keysSeen;

    /**
     * Walks a route, which need not reach the goal.
     *
     * @throws IllegalArgumentException if it is illegal
     */
    public Timeline(Maze maze, List<Position> route) {
        checkArgument(route.isEmpty() || maze.replay(route) instanceof Replay.Legal, "only a legal route can be drawn");
        this.maze = maze;
        this.route = route;
        this.space = maze.space().fork(Memory.UNMETERED);
        if (!route.isEmpty()) {
            walk();
        }
    }

    private void walk() {
        int[] walkers = space.starts();
        long[] flagsAt = space.flagsAlong(route);
        flags.add(new Change(0, flagsAt[0]));
        for (int start : walkers) {
            pickUp(0, start, keysIn(flagsAt[0]) & space.terrain().sets(start));
        }
        keysSeen = keysIn(flagsAt[0]); // The rest are in hand from the outset.

        int walker = 0;
        int from = 0;
        for (int step = 1; step < route.size(); step++) {
            int cell = cell(step);
            long before = flagsAt[step - 1];
            if (space.isOccupied(cell, before)) {
                handOvers.set(step);
                addStretch(from, step - 1, walker, Optional.empty());
                walker = Ints.indexOf(walkers, cell);
                from = step;
            }

            walkers[walker] = cell;
            if (isWait(step)) {
                waits.put(step, Objects.requireNonNullElse(waits.remove(step - 1), 0) + 1);
            }
            if (flagsAt[step] != before) {
                flags.add(new Change(step, flagsAt[step]));
            }
            if ((keysIn(flagsAt[step]) & ~keysSeen) != 0) {
                addStretch(from, step, walker, pickUp(step, cell, keysIn(flagsAt[step])));
                from = step;
            }
        }
        addStretch(from, route.size() - 1, walker, Optional.empty());
    }

    private long keysIn(long stateFlags) {
        return space.flagsOn(stateFlags) & space.terrain().keyFlags();
    }

    /** Notes those of these keys that are new, and returns the first. */
    private Optional<String> pickUp(int step, int cell, long keys) {
        List<String> names = space.terrain().keyNames(keys & ~keysSeen);
        names.forEach(key -> pickups.add(new Pickup(step, space.grid().position(cell))));
        keysSeen |= keys;
        return names.stream().findFirst();
    }

    private void addStretch(int from, int to, int walker, Optional<String> key) {
        if (from < to) {
            stretches.add(new Stretch(from, to, walker, key));
        }
    }

    /** Returns the {@linkplain Neighbourhood heading} of a step, or {@link #NO_HEADING}. */
    int heading(int step) {
        if (step <= 0 || step >= route.size() || handOvers.get(step)) {
            return NO_HEADING;
        }
        int rows = route.get(step).row() - route.get(step - 1).row();
        int columns = route.get(step).column() - route.get(step - 1).column();
        boolean isWalked = Math.max(Math.abs(rows), Math.abs(columns)) == 1
                && Neighbourhood.heading(rows, columns) < maze.moves().headings()
                && CompiledTerrain.of(space).target(cell(step - 1), CompiledTerrain.TELEPORT) != cell(step);
        return isWalked ? Neighbourhood.heading(rows, columns) : NO_HEADING;
    }

    boolean isWait(int step) {
        return cell(step) == cell(step - 1);
    }

    static int opposite(int heading) {
        return Neighbourhood.heading(-Neighbourhood.rows(heading), -Neighbourhood.columns(heading));
    }

    /** Returns the grid's number for the cell that a step enters. */
    int cell(int step) {
        return space.grid().cell(route.get(step));
    }

    /** Returns, for each of {@link Maze#keys()} and then each item, how the number held changes from 0. */
    public List<List<Change>> held() {
        List<List<Change>> held = new ArrayList<>();
        for (String key : maze.keys()) {
            held.add(changesOf(state -> space.terrain().keyNames(keysIn(state)).contains(key) ? 1 : 0));
        }
        IntStream.range(0, space.terrain().items().names().size())
                .forEach(item -> held.add(changesOf(state -> space.held(state, item))));
        return held;
    }

    /** Returns, for each cell that changes, its row, its column, and each step at which it becomes spent or stops. */
    public List<List<Integer>> spentCells() {
        List<List<Integer>> cells = new ArrayList<>();
        int[] special = space.terrain().specialCells();
        int changes = 0;
        for (int i = 0; i < special.length && changes <= MOST_CHANGES && (long) i * flags.size() <= MOST_TRIES; i++) {
            int cell = special[i];
            List<Integer> steps = Lists.transform(changesOf(state -> isSpent(cell, state) ? 1 : 0), Change::step);
            // What is spent from first to last, such as a portal, never had anything to give.
            if (!steps.isEmpty() && !steps.equals(List.of(0))) {
                Position at = space.grid().position(cell);
                cells.add(Stream.concat(Stream.of(at.row(), at.column()), steps.stream())
                        .toList());
                changes += steps.size();
            }
        }
        return cells;
    }

    /** A spent cell neither stops a walker nor changes anything: a door once it is open, a key once it is taken. */
    private boolean isSpent(int cell, long state) {
        // Trades are asked first, since working out the state after one adds that state to the space's table.
        for (Trade trade : space.terrain().trades(cell)) {
            if (trade.change() != 0 && space.isDue(trade, state)) {
                return false;
            }
        }
        return (space.isOccupied(cell, state) || space.admits(cell, state)) && space.flagsAfter(cell, state) == state;
    }

    /** Returns how a number that follows from the flags changes, from 0. */
    private List<Change> changesOf(LongUnaryOperator number) {
        List<Change> changes = new ArrayList<>();
        long last = 0;
        for (Change change : flags) {
            long now = number.applyAsLong(change.to);
            if (now != last) {
                changes.add(new Change(change.step, now));
            }
            last = now;
        }
        return changes;
    }
}
