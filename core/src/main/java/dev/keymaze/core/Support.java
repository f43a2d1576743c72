package dev.keymaze.core;

import java.util.Set;

/** Whether a solver takes a maze, and how well it suits it; see {@link Solver#support}. */
public sealed interface Support {
    /** Takes the maze but makes no claim to suit it, so {@code auto} tries it last. */
    Support UNRANKED = new Takes(0);

    /** Takes a maze that has only these kinds of rule, and refuses any other by naming a kind that is not among them. */
    static Support onlyFor(Set<RuleKind> understood, Maze maze, int suitability) {
        for (RuleKind kind : maze.space().facts().rules()) {
            if (!understood.contains(kind)) {
                return new Refuses("the map has " + kind);
            }
        }
        return new Takes(suitability);
    }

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
