package dev.keymaze.testkit;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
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
    private static final double[] SHARES_OF_INGREDIENTS = {0.1, 0.2, 0.3, 0.5, 0.85};
    private static final int ATTEMPTS = 50;

    private record Range(int min, int max) {
        Range {
            if (min < 0 || min > max) {
                throw new IllegalArgumentException(min + " to " + max + " is not a range of counts");
            }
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

    private RandomMaps(Set<Ingredient> ingredients, List<Layout> layouts, Range sides, Range keys, List<Cell> extras) {
        this.ingredients = ingredients;
        this.layouts = layouts;
        this.sides = sides;
        this.keys = keys;
        this.extras = extras;
    }

    /** Returns maps of every layout with these ingredients, 1 to 12 cells a side, with up to 5 keys. */
    public static RandomMaps of(Ingredient... ingredients) {
        return new RandomMaps(Set.of(), List.of(Layout.values()), new Range(1, 12), new Range(0, 5), List.of())
                .with(ingredients);
    }

    /** Returns maps with every ingredient. */
    public static RandomMaps everything() {
        return of(Ingredient.values());
    }

    /** Returns this family with more ingredients. */
    public RandomMaps with(Ingredient... added) {
        Set<Ingredient> more = EnumSet.noneOf(Ingredient.class);
        more.addAll(ingredients);
        more.addAll(List.of(added));
        return new RandomMaps(more, layouts, sides, keys, extras);
    }

    /** Returns this family with fewer ingredients. */
    public RandomMaps without(Ingredient... removed) {
        Set<Ingredient> fewer = EnumSet.copyOf(ingredients);
        List.of(removed).forEach(fewer::remove);
        return new RandomMaps(fewer, layouts, sides, keys, extras);
    }

    /** Returns this family with these layouts only. */
    public RandomMaps layouts(Layout... only) {
        return new RandomMaps(ingredients, List.of(only), sides, keys, extras);
    }

    /** Returns this family with rows and columns each in a range. Longer sides are the likelier. */
    public RandomMaps sides(int min, int max) {
        Maze.checkSize(min, max);
        return new RandomMaps(ingredients, layouts, new Range(min, max), keys, extras);
    }

    /** Returns this family with the number of key names in a range. A map with no room for them has fewer. */
    public RandomMaps keys(int min, int max) {
        return new RandomMaps(ingredients, layouts, sides, new Range(min, max), extras);
    }

    /** Returns this family with a few of these cells, such as a plugin's, on each map that has room. */
    public RandomMaps sprinkled(Cell... cells) {
        return new RandomMaps(ingredients, layouts, sides, keys, List.of(cells));
    }

    /** Returns the map with this seed, which is the same each time. */
    public Maze maze(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int attempt = 1; ; attempt++) {
            try {
                return draw(random);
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
     * Runs a test on the maps with the seeds from 0 to {@code count - 1}.
     *
     * @throws AssertionError if the test throws, with the map shrunk and written as the content of a .json map file
     */
    public void check(int count, Consumer<Maze> test) {
        for (int seed = 0; seed < count; seed++) {
            Shrinker.check(maze(seed), "the map with seed " + seed, test);
        }
    }

    private Maze draw(SplittableRandom random) {
        double share = SHARES_OF_INGREDIENTS[random.nextInt(SHARES_OF_INGREDIENTS.length)];
        Set<Ingredient> mix = EnumSet.noneOf(Ingredient.class);
        for (Ingredient ingredient : ingredients) {
            if (random.nextDouble() < share) {
                mix.add(ingredient);
            }
        }
        FloorPlan plan = new FloorPlan(layouts.get(random.nextInt(layouts.size())), side(random), side(random), random);
        return new Furnisher(plan, mix, random).furnish(keys.draw(random), extras);
    }

    private int side(SplittableRandom random) {
        return Math.max(sides.draw(random), sides.draw(random));
    }
}
