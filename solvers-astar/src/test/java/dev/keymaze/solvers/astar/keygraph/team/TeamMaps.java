package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded maps of rooms side by side, each with its own walkers, and with keys and doors strewn over them all. */
record TeamMaps(int side, int keys, List<Integer> walkersInEachRoom) {
    private static final RandomMaps FLOORS = RandomMaps.of(Ingredient.COSTS, Ingredient.FREE_CELLS, Ingredient.ONE_WAYS)
            .keys(0, 0);

    /** Returns the map with this seed, with one of each of the extra cells on it. */
    Maze maze(long seed, Cell... extras) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        MazeBuilder builder = Maze.builder(side, walkersInEachRoom.size() * (side + 1));
        List<Position> free = new ArrayList<>();
        int walkers = 0;
        for (int room = 0; room < walkersInEachRoom.size(); room++) {
            List<Position> floor = addRoom(builder, room * (side + 1), random);
            place(Collections.nCopies(walkersInEachRoom.get(room), Cell.START), floor, builder);
            walkers += walkersInEachRoom.get(room);
            free.addAll(floor);
        }
        List<Cell> things = new ArrayList<>(List.of(extras));
        int exits = random.nextInt(3);
        things.addAll(Collections.nCopies(exits, Cell.EXIT));
        for (int key = 0; key < keys; key++) {
            things.addAll(Collections.nCopies(random.nextInt(5) == 0 ? 2 : 1, Cell.key("k" + key)));
            things.addAll(Collections.nCopies(random.nextInt(2), Cell.door("k" + key)));
        }
        things.addAll(Collections.nCopies(random.nextInt(5) == 0 ? 3 : 0, Cell.portal("p", random.nextInt(3))));
        Collections.shuffle(free, random);
        place(things, free, builder);
        return builder.walkers(walkers)
                .moves(random.nextInt(5) == 0 ? Neighbourhood.OCTILE : Neighbourhood.FOUR)
                .goal(exits == 0 ? Goal.ALL_KEYS : random.nextInt(3) == 0 ? Goal.EXIT : Goal.ALL_KEYS_THEN_EXIT)
                .build();
    }

    /** Returns the room's open cells, shuffled. */
    private List<Position> addRoom(MazeBuilder builder, int left, Random random) {
        List<Position> floor = new ArrayList<>();
        while (floor.size() < side * side / 2) {
            floor.clear();
            Maze plan = FLOORS.sides(side, side).maze(random.nextLong());
            for (int row = 1; row <= side; row++) {
                for (int column = 1; column <= side; column++) {
                    Cell cell =
                            plan.cellAt(row, column).without(StandardType.START).without(StandardType.EXIT);
                    builder.set(row, left + column, cell);
                    if (!cell.has(StandardType.WALL)) {
                        floor.add(new Position(row, left + column));
                    }
                }
                builder.set(row, left + side + 1, Cell.WALL);
            }
        }
        Collections.shuffle(floor, random);
        return floor;
    }

    private static void place(List<Cell> things, List<Position> free, MazeBuilder builder) {
        for (Cell thing : things.subList(0, Math.min(things.size(), free.size()))) {
            Position at = free.remove(free.size() - 1);
            builder.add(at.row(), at.column(), thing);
        }
    }
}
