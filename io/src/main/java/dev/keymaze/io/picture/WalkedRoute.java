package dev.keymaze.io.picture;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** What happens along a legal route: who walks each part of it, where keys are picked up, and which moves are steps. */
final class WalkedRoute {
    /** The heading of a jump, a teleport or a hand-over. */
    static final int NO_STEP = -1;

    /** The index in the route, and the cell, at which a key is picked up. */
    record Pickup(int index, Position at) {}

    /** One walker's way between two indices of the route, and the key that it ends on, if any. */
    record Stretch(int from, int to, int walker, Optional<String> key) {}

    final List<Position> route;
    final List<Pickup> pickups = new ArrayList<>();
    final List<Stretch> stretches = new ArrayList<>();

    private final StateSpace space;
    private final BitSet handOvers = new BitSet();
    private long keysSeen;

    /** @throws IllegalArgumentException if the route is illegal */
    WalkedRoute(Maze maze, List<Position> route) {
        checkArgument(maze.replay(route) instanceof Replay.Legal, "only a legal route can be drawn");
        this.route = route;
        this.space = maze.space().fork(Memory.UNMETERED);
        walk();
    }

    private void walk() {
        int[] walkers = space.starts();
        State state = space.start();
        for (int start : walkers) {
            pickUp(0, start, keysOf(state) & space.terrain().sets(start));
        }
        // The rest are in hand from the outset.
        keysSeen = keysOf(state);
        int walker = 0;
        int from = 0;
        for (int index = 1; index < route.size(); index++) {
            int cell = cell(index);
            if (space.isOccupied(cell, state.flags())) {
                handOvers.set(index);
                addStretch(from, index - 1, walker, Optional.empty());
                walker = Ints.indexOf(walkers, cell);
                from = index;
            }
            state = space.next(state, cell);
            walkers[walker] = cell;
            if ((keysOf(state) & ~keysSeen) != 0) {
                addStretch(from, index, walker, pickUp(index, cell, keysOf(state)));
                from = index;
            }
        }
        addStretch(from, route.size() - 1, walker, Optional.empty());
    }

    private long keysOf(State state) {
        return space.flagsOn(state.flags()) & space.terrain().keyFlags();
    }

    /** Notes those of these keys that are new, and returns the first. */
    private Optional<String> pickUp(int index, int cell, long keys) {
        List<String> names = space.terrain().keyNames(keys & ~keysSeen);
        names.forEach(key -> pickups.add(new Pickup(index, space.grid().position(cell))));
        keysSeen |= keys;
        return names.stream().findFirst();
    }

    private void addStretch(int from, int to, int walker, Optional<String> key) {
        if (from < to) {
            stretches.add(new Stretch(from, to, walker, key));
        }
    }

    /** Returns the {@linkplain Neighbourhood heading} of the step into the cell at an index, or {@link #NO_STEP}. */
    int heading(int index) {
        if (index <= 0 || index >= route.size() || handOvers.get(index)) {
            return NO_STEP;
        }
        int rows = route.get(index).row() - route.get(index - 1).row();
        int columns = route.get(index).column() - route.get(index - 1).column();
        Neighbourhood moves = space.terrain().neighbourhood();
        boolean isStep = Math.max(Math.abs(rows), Math.abs(columns)) == 1
                && Neighbourhood.heading(rows, columns) < moves.headings()
                && space.terrain().teleports().landingFrom(cell(index - 1)) != cell(index);
        return isStep ? Neighbourhood.heading(rows, columns) : NO_STEP;
    }

    /** Returns the grid's number for the cell at an index. */
    int cell(int index) {
        return space.grid().cell(route.get(index));
    }
}
