package dev.keymaze.core;

/**
 * Work that depends on a maze's cells alone, such as a table of distances. {@link Search#precomputed} does it once for
 * all the mazes that share their cells: the rows of a {@code .scen} file, and the variants from {@link Maze#withEnds}.
 * The instance tells one from another, so keep it in a constant.
 *
 * @param <T> the result, which threads share, so what it answers must not change
 */
@FunctionalInterface
public interface Precomputation<T> {
    /** Does the work. It allocates through the budget and reports its work there, so that limits hold. */
    T compute(Terrain terrain, Budget budget);

    /**
     * Work that depends on the goal and the exits too, such as a pattern database. {@link Search#precomputedForGoal} does it
     * again only when a search has another goal than the last that asked for it.
     *
     * @param <T> the result, which must not depend on where play begins
     */
    @FunctionalInterface
    interface ForGoal<T> {
        /** Does the work, as {@link Precomputation#compute} does. */
        T compute(StateSpace space, Budget budget);
    }
}
