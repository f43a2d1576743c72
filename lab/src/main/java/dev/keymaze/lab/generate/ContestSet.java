package dev.keymaze.lab.generate;

import dev.keymaze.core.Maze;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tests for a program that solves the contest's problem. The seed picks the kind, in turn: each {@link Trap}, and then
 * maps that test scale and mix everything. Where the size or the keys are too few for a kind, a jumble stands in.
 */
final class ContestSet {
    private static final int SMALL_SIZE = 8;
    private static final int LEAST_SHUTTLE = 4;
    private static final String ANYTHING = "no one mistake: its walls, guards, keys and doors lie at random.";
    private static final String LONG_ROUTE =
            "a program that takes routes to be short. This one goes back and forth for every key.";
    private static final String MANY_STATES =
            "a search that is too slow, or whose tables are too small, for all the sets of keys.";

    /** A map, and the words that follow "This test catches". */
    record Test(Maze maze, String mistake) {}

    private record Kind(String mistake, Supplier<Optional<Maze>> map) {}

    private final int size;
    private final int keys;
    private final long seed;
    private final Dice dice;

    private ContestSet(int size, int keys, long seed) {
        this.size = size;
        this.keys = keys;
        this.seed = seed;
        this.dice = new Dice(seed);
    }

    static Test generate(int size, int keys, long seed) {
        ContestSet set = new ContestSet(size, keys, seed);
        List<Kind> kinds = new ArrayList<>();
        for (Trap trap : Trap.ALL) {
            kinds.add(new Kind(
                    trap.mistake(),
                    () -> trap.draw(size, keys, set.dice).map(draft -> draft.toMaze(KeyNames.NUMBERS))));
        }
        kinds.add(new Kind(ANYTHING, () -> Optional.of(set.jumble(Math.min(size, SMALL_SIZE)))));
        kinds.add(new Kind("a program that cannot cope with M = 0.", () -> set.borrow(Family.NOISE, 0)));
        kinds.add(new Kind("a search that does not go by distance, in a maze.", () -> set.borrow(Family.MAZE, keys)));
        kinds.add(new Kind(ANYTHING, () -> Optional.of(set.jumble(size))));
        kinds.add(new Kind(LONG_ROUTE, () -> set.shuttle(Math.min(size, SMALL_SIZE))));
        kinds.add(new Kind(LONG_ROUTE, () -> set.shuttle(size)));
        kinds.add(new Kind(MANY_STATES, () -> set.borrow(Family.GAUNTLET, keys)));
        kinds.add(new Kind(MANY_STATES + " There is no route.", () -> set.borrow(Family.UNSOLVABLE, keys)));
        Kind kind = kinds.get(Math.floorMod(seed - 1, kinds.size()));
        return kind.map
                .get()
                .map(maze -> new Test(maze, kind.mistake))
                .orElseGet(() -> new Test(set.jumble(size), ANYTHING));
    }

    /** Returns another family's map, with as many of the keys as fit. */
    private Optional<Maze> borrow(Family family, int mostKeys) {
        for (int fitting = mostKeys; fitting >= 0; fitting--) {
            if (family.fits(size, fitting)) {
                return Optional.of(family.generate(size, fitting, seed));
            }
        }
        return Optional.empty();
    }

    /** Anything anywhere, with keys in many places or none, so long as the start is free. */
    private Maze jumble(int side) {
        DraftMap draft = new DraftMap(side, keys, dice);
        for (int cell = 1; cell < draft.cells(); cell++) {
            if (dice.chance(10)) {
                draft.set(cell, DraftMap.WALL);
            } else if (dice.chance(3) && cell != 1 && cell != side) {
                draft.set(cell, DraftMap.GUARD);
            } else if (dice.chance(35) && keys > 0) {
                int rank = dice.below(keys);
                draft.set(cell, dice.chance(30) ? DraftMap.key(rank) : DraftMap.door(rank));
            }
        }
        return draft.toMaze(KeyNames.NUMBERS);
    }

    /**
     * One corridor winds over the whole map, with the keys at its two ends in turn, so the route has several times as
     * many steps as the map has cells.
     */
    private Optional<Maze> shuttle(int side) {
        if (side < LEAST_SHUTTLE) {
            return Optional.empty();
        }
        int used = Math.min(keys, side - 2);
        DraftMap draft = new DraftMap(side, used, dice);
        IntList corridor = windingCorridor(side);
        draft.fill(1, draft.cells(), DraftMap.WALL);
        for (int i = 0; i < corridor.size(); i++) {
            draft.set(corridor.get(i), DraftMap.FLOOR);
        }
        int far = corridor.size() - 2 - used;
        int near = 1;
        for (int rank = 0; rank < used; rank++) {
            draft.set(rank % 2 == 0 ? corridor.get(far++) : side * near++, DraftMap.key(rank));
            boolean opensFarEnd = rank % 2 == 1 || rank == used - 1;
            draft.set(opensFarEnd ? corridor.get(far++) : side * near++, DraftMap.door(rank));
        }
        return Optional.of(draft.toMaze(KeyNames.NUMBERS));
    }

    /** Returns the cells from the start to the exit, leaving the first two columns free below the top row. */
    private static IntList windingCorridor(int side) {
        IntList corridor = new IntList(Memory.UNMETERED);
        int lastLane = (side - 1) / 4 * 4;
        for (int cell = 0; cell < side * side; ) {
            corridor.add(cell);
            int row = cell / side;
            boolean headsRight = row % 4 == 0;
            boolean atLanesEnd = cell % side == (headsRight ? side - 1 : 2);
            boolean descends = row % 2 == 1 || row > lastLane || atLanesEnd;
            cell += descends ? side : headsRight ? 1 : -1;
        }
        return corridor;
    }
}
