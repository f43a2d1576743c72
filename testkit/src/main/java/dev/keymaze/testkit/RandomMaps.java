package dev.keymaze.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.shrink.Shrinker;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * An endless, numbered family of valid random maps. Immutable. Each map has its own size, layout and mix of the
 * family's ingredients, from none of them to all.
 *
 * <pre>{@code
 * RandomMaps.everything().without(Ingredient.ICE).sides(8, 20).keys(3, 8).check(500, maze ->
 *         assertEquals(Oracle.of(maze).cheapest(), myAnswer(maze)));
 * }</pre>
 */
public final class RandomMaps {
    /** The property moves every test on to other maps. */
    private static final long FIRST_SEED = Long.getLong("keymaze.seed", 0);

    /** Each map draws one of these, as the chance that it has each of the family's ingredients. */
    private static final double[] SHARES_OF_INGREDIENTS = {0.1, 0.2, 0.3, 0.5, 0.85};

    private static final Set<Ingredient> MODES =
            Set.of(Ingredient.HAZARDS, Ingredient.PATROLS, Ingredient.TIMERS, Ingredient.TURNS);
    private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(20);
    private static final int ATTEMPTS = 200;
    private static final int LONGEST_SIDE_FOR_A_TEAM = 5;

    private record Range(int min, int max) {
        Range {
            checkArgument(min >= 0 && min <= max, "%s to %s is not a range of counts", min, max);
        }

        int draw(SplittableRandom random) {
            return random.nextInt(min, max + 1);
        }
    }

    private final Set<Ingredient> ingredients;
    private final List<Layout> layouts;
    private final Range sides;
    private final Range keys;
    private final List<Cell> extras;
    private final boolean wide;

    private RandomMaps(
            Set<Ingredient> ingredients,
            List<Layout> layouts,
            Range sides,
            Range keys,
            List<Cell> extras,
            boolean wide) {
        this.ingredients = ingredients;
        this.layouts = layouts;
        this.sides = sides;
        this.keys = keys;
        this.extras = extras;
        this.wide = wide;
    }

    /** Returns maps of every layout with these ingredients, 1 to 12 cells a side, with up to 5 keys. */
    public static RandomMaps of(Ingredient... ingredients) {
        return new RandomMaps(Set.of(), List.of(Layout.values()), new Range(1, 12), new Range(0, 5), List.of(), false)
                .with(ingredients);
    }

    /** Returns maps with every ingredient. */
    public static RandomMaps everything() {
        return of(Ingredient.values());
    }

    /** Returns this family with more ingredients. */
    public RandomMaps with(Ingredient... added) {
        Set<Ingredient> more = Sets.immutableEnumSet(Iterables.concat(ingredients, List.of(added)));
        return new RandomMaps(more, layouts, sides, keys, extras, wide);
    }

    /** Returns this family with fewer ingredients. */
    public RandomMaps without(Ingredient... removed) {
        Set<Ingredient> fewer = Sets.immutableEnumSet(Sets.difference(ingredients, ImmutableSet.copyOf(removed)));
        return new RandomMaps(fewer, layouts, sides, keys, extras, wide);
    }

    /** Returns this family with these layouts only. */
    public RandomMaps layouts(Layout... only) {
        return new RandomMaps(ingredients, List.of(only), sides, keys, extras, wide);
    }

    /** Returns this family with rows and columns each in a range. Longer sides are the likelier. */
    public RandomMaps sides(int min, int max) {
        Maze.checkSize(min, max);
        return new RandomMaps(ingredients, layouts, new Range(min, max), keys, extras, wide);
    }

    /** Returns this family with the number of key names in a range. A map with no room for them has fewer. */
    public RandomMaps keys(int min, int max) {
        return new RandomMaps(ingredients, layouts, sides, new Range(min, max), extras, wide);
    }

    /** Returns this family with a few of these cells, such as a plugin's, on each map that has room. */
    public RandomMaps sprinkled(Cell... cells) {
        return new RandomMaps(ingredients, layouts, sides, keys, List.of(cells), wide);
    }

    /**
     * Returns this family with states that do not fit in 64 bits. Each map gains a top row of walls, in which lie a
     * toll and up to 40 switches, so that the map plays as it did while its own flags may be kept in either half. A map
     * with time or turns may instead get as many switches as there is room for.
     */
    public RandomMaps widened() {
        return new RandomMaps(ingredients, layouts, sides, keys, extras, true);
    }

    /** Returns the map with this seed, which is the same each time. */
    public Maze maze(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int attempt = 1; ; attempt++) {
            try {
                Maze maze = draw(random);
                if (suitsTheOracle(maze) || attempt >= ATTEMPTS / 2) {
                    return wide ? underAWall(maze, random) : maze;
                }
            } catch (InvalidMazeException e) {
                if (attempt == ATTEMPTS) {
                    throw new IllegalStateException("these settings make no valid map", e);
                }
            }
        }
    }

    /** Returns the maps with the seeds from 0 to {@code count - 1}. */
    public Stream<Maze> stream(int count) {
        return LongStream.range(0, count).mapToObj(this::maze);
    }

    /**
     * Runs a test on so many maps, with the seeds from 0 on, or from the system property {@code keymaze.seed}.
     *
     * @throws AssertionError if the test throws, with the map shrunk and written as the content of a .json map file
     */
    public void check(int count, Consumer<Maze> test) {
        IntStream.range(0, count).forEach(index -> checkOne(index, test));
    }

    /** Runs a test on the map with this index among those that {@link #check} draws, and returns the map. */
    Maze checkOne(long index, Consumer<Maze> test) {
        long seed = FIRST_SEED + index;
        Maze maze = maze(seed);
        Deque<Throwable> failures = new ArrayDeque<>();
        Predicate<Maze> fails = candidate -> {
            try {
                test.accept(candidate);
                return false;
            } catch (AssertionError | RuntimeException failure) {
                failures.add(failure);
                return true;
            }
        };
        if (fails.test(maze)) {
            Maze smallest = Shrinker.shrink(maze, fails, TIME_TO_SHRINK);
            String where = "\non this map, shrunk from the map with seed " + seed + ":\n" + Mazes.toJson(smallest);
            throw new AssertionError(failures.getLast().getMessage() + where, failures.getLast());
        }
        return maze;
    }

    private Maze draw(SplittableRandom random) {
        double share = SHARES_OF_INGREDIENTS[random.nextInt(SHARES_OF_INGREDIENTS.length)];
        Set<Ingredient> mix = EnumSet.noneOf(Ingredient.class);
        ingredients.stream().filter(ingredient -> random.nextDouble() < share).forEach(mix::add);
        // A mode puts every shortcut for plain floor out of use, so most maps of a wide family have none.
        if (ingredients.containsAll(MODES) && random.nextInt(3) > 0) {
            mix.removeAll(MODES);
        }
        // A team may have neither time nor turns, and turns need four-way moves.
        if (mix.contains(Ingredient.TEAMS) && !Collections.disjoint(mix, MODES)) {
            mix.removeAll(random.nextBoolean() ? MODES : Set.of(Ingredient.TEAMS));
        }
        if (mix.containsAll(Set.of(Ingredient.TURNS, Ingredient.DIAGONALS))) {
            mix.remove(random.nextBoolean() ? Ingredient.TURNS : Ingredient.DIAGONALS);
        }
        boolean isSmall = mix.contains(Ingredient.TEAMS) && random.nextInt(3) > 0;
        int longest = isSmall ? Math.max(sides.min, LONGEST_SIDE_FOR_A_TEAM) : sides.max;
        Layout layout = layouts.get(random.nextInt(layouts.size()));
        FloorPlan plan = new FloorPlan(layout, side(longest, random), side(longest, random), random);
        return new Furnisher(plan, mix, random).furnish(keys.draw(random), extras);
    }

    /** Items, tolls, modes and other walkers each multiply the states that the oracle has to list. */
    private static boolean suitsTheOracle(Maze maze) {
        CompiledTerrain terrain = CompiledTerrain.of(maze.space());

        int marks =
                terrain.items().markCount() + Long.bitCount(terrain.flagTable().timed());
        Stream<Trade> trades =
                Arrays.stream(terrain.specialCells()).boxed().flatMap(cell -> terrain.trades(cell).stream());
        int counts = trades.anyMatch(trade -> trade.action() == Trade.Action.SPEND_EACH_TIME) ? 4 : 1;
        int facings = maze.turnCost() > 0 ? 4 : 1;
        return Math.pow(2, marks) * counts * facings * terrain.dangers().period() <= (maze.walkers() == 1 ? 64 : 8);
    }

    private static Maze underAWall(Maze maze, SplittableRandom random) {
        // With all 64 flags in use, a mode alone makes a state wide, and the map keeps its kinds of rule.
        boolean isFull = maze.space().facts().hasModes() && random.nextBoolean();
        int switches = isFull
                ? Maze.MAX_FLAGS - maze.space().terrain().flags().size()
                : random.nextBoolean() ? 0 : random.nextInt(28, 41);
        MazeBuilder builder = maze.blank(maze.rows() + 1, maze.columns());
        for (int column = 1; column <= maze.columns(); column++) {
            builder.set(1, column, Cell.WALL);
            for (int row = 1; row <= maze.rows(); row++) {
                builder.set(row + 1, column, maze.cellAt(row, column));
            }
        }
        for (int i = 0; i < switches; i++) {
            builder.add(1, 1, Cell.switchNamed("unused" + i));
        }
        return (isFull ? builder : builder.add(1, 1, Cell.lock("unused", 1, "always"))).build();
    }

    private int side(int longest, SplittableRandom random) {
        return Math.min(longest, Math.max(sides.draw(random), sides.draw(random)));
    }
}
