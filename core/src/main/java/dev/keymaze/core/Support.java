package dev.keymaze.core;

/** Whether a solver takes a maze, and how well it suits it; see {@link Solver#support}. */
public sealed interface Support {
    /** Takes the maze but makes no claim to suit it, so {@code auto} tries it last. */
    Support UNRANKED = new Takes(0);

    /**
     * The solver takes the maze.
     *
     * @param suitability {@code auto} picks the highest; keymaze's own solvers use 10 to 100
     */
    record Takes(int suitability) implements Support {}

    /**
     * The solver does not take the maze.
     *
     * @param reason why not, as a phrase such as "some moves do not cost 1"
     */
    record Refuses(String reason) implements Support {}
}
