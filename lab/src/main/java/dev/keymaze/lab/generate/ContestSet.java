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
record ContestSet(int size, int keys, long seed, Dice dice) {
    private static final int SMALL_SIZE = 8;
    private static final int LEAST_SHUTTLE = 4;
    private static final String ANYTHING = "no one mistake: its walls, guards, keys and doors lie at random.";
    private static final String LONG_ROUTE =
            "a program that takes routes to be short. This one goes back and forth for every key.";
    private static final String MANY_STATES =
            "a search that is too slow, or whose tables are too small, for all the sets of keys.";

    /** A map, and the words that follow "This test catches". */
    record Test(Maze maze, String mistake) {}

    static Test generate(int size, int keys, long seed) {
        ContestSet set = new ContestSet(size, keys, seed, new Dice(seed));
        List<Supplier<Optional<Test>>> kinds = new ArrayList<>();
        Trap.ALL.forEach(trap -> kinds.add(() -> set.around(trap)));
        kinds.add(() -> Optional.of(set.jumble(Math.min(size, SMALL_SIZE))));
        kinds.add(() -> set.borrow(Family.NOISE, 0, "a program that cannot cope with M = 0."));
        kinds.add(() -> set.borrow(Family.MAZE, keys, "a search that does not go by distance, in a maze."));
        kinds.add(() -> Optional.of(set.jumble(size)));
        kinds.add(() -> set.shuttle(Math.min(size, SMALL_SIZE)));
        kinds.add(() -> set.shuttle(size));
        kinds.add(() -> set.borrow(Family.GAUNTLET, keys, MANY_STATES));
        kinds.add(() -> set.borrow(Family.UNSOLVABLE, keys, MANY_STATES + " There is no route."));
        return kinds.get(Math.floorMod(seed - 1, kinds.size())).get().orElseGet(() -> set.jumble(size));
    }

    private Optional<Test> around(Trap trap) {
        return trap.draw(size, keys, dice).map(draft -> new Test(draft.toMaze(KeyNames.NUMBERS), trap.mistake()));
    }

    /** Returns another family's map, with as many of the keys as fit. */
    private Optional<Test> borrow(Family family, int mostKeys, String mistake) {
        for (int fitting = mostKeys; fitting >= 0; fitting--) {
            if (family.fits(size, fitting)) {
                return Optional.of(new Test(family.generate(size, fitting, seed), mistake));
            }
        }
        return Optional.empty();
    }

    /** Anything anywhere, with keys in many places or none. No guard sees the start, but doors or walls may shut it in:
     * many of these maps have no route, which a program must also get right. */
    private Test jumble(int side) {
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
        return new Test(draft.toMaze(KeyNames.NUMBERS), ANYTHING);
    }

    /**
     * One corridor winds over the whole map, with the keys at its two ends in turn, so the route has several times as
     * many steps as the map has cells.
     */
    private Optional<Test> shuttle(int side) {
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
        return Optional.of(new Test(draft.toMaze(KeyNames.NUMBERS), LONG_ROUTE));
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
