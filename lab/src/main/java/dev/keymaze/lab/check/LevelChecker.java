package dev.keymaze.lab.check;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Solver;

/**
 * Checks levels. It keeps nothing between calls, so threads can share it.
 *
 * <pre>{@code
 * LevelReport report = new LevelChecker(Solvers.named("auto")).check(maze);
 * report.sentences().forEach(System.out::println);
 * }</pre>
 */
public final class LevelChecker {
    private final Solver solver;

    /** Creates a checker that finds cheapest routes with this solver. */
    public LevelChecker(Solver solver) {
        this.solver = solver;
    }

    /** Checks a level, with no limit but the heap. */
    public LevelReport check(Maze maze) {
        return check(maze, Limits.NONE);
    }

    /**
     * Checks a level. The limits are one budget for the whole check; what they cut short is reported as unknown.
     *
     * @throws IllegalArgumentException if the solver does not take the maze, or does not prove its answer
     * @throws dev.keymaze.core.plugin.PluginException if the solver or a cell type fails
     */
    public LevelReport check(Maze maze, Limits limits) {
        return new Inspection(maze, solver, limits).run(false);
    }

    /** Returns the verdict that {@link #check(Maze)} would give, and does no work that the verdict does not need. */
    public LevelReport.Verdict verdict(Maze maze) {
        return verdict(maze, Limits.NONE);
    }

    /** The same within limits. It is {@code UNKNOWN} only if they leave the verdict itself open. */
    public LevelReport.Verdict verdict(Maze maze, Limits limits) {
        return new Inspection(maze, solver, limits).run(true).verdict();
    }
}
