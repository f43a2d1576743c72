package dev.keymaze.core;

import dev.keymaze.core.cell.Arguments;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.Plugin;
import java.util.List;

/**
 * Finds a cheapest route, or proves that there is none. A solver keeps nothing between calls, so threads can share it.
 *
 * <p>To write one, implement {@link #name()} and {@link #search}, and list the class as a provider of this service.
 * Limits, counters and the checking of the route all come with the {@link Search}.
 */
public interface Solver extends Plugin {
    /** The {@linkplain #stateUnit() state unit} of a solver that searches the {@link StateSpace} as it is. */
    String CELL_AND_FLAGS = "cell and flags";

    /** Says whether this solver takes a maze, judged on the whole of it, and how well it suits it. */
    default Support support(Maze maze) {
        return Support.UNRANKED;
    }

    /** Says what this solver's counters count, for tables that set solvers side by side. */
    default String stateUnit() {
        return CELL_AND_FLAGS;
    }

    /**
     * Returns how many times the cheapest cost its route may cost: 1 for a solver that proves its answer, and
     * infinity for one that promises nothing. {@code auto} picks only those that prove it.
     */
    default double promisedRatio() {
        return 1;
    }

    /** Returns the options that users may give it, as in {@code astar:weight=1.5}. */
    default List<Parameter<?>> options() {
        return List.of();
    }

    /** Returns a solver like this one, with values for its {@link #options()}. */
    default Solver configured(Arguments options) {
        return this;
    }

    /** Searches a maze that it takes, and returns {@link Search#solved}, {@link Search#found} or {@link Search#noRoute()}. */
    Outcome search(Search search);

    /** Solves a maze, with no limit but the heap. */
    default Outcome solve(Maze maze) {
        return solve(maze, Limits.NONE);
    }

    /**
     * Solves a maze within limits.
     *
     * @throws dev.keymaze.core.plugin.PluginException if the solver or a cell type fails
     */
    default Outcome solve(Maze maze, Limits limits) {
        return Search.run(this, maze, Budget.of(limits), null);
    }

    /** Solves a maze as one part of some larger work, out of that work's budget, and gives the memory back. */
    default Outcome solve(Maze maze, Budget budget) {
        try (Budget own = budget.nest()) {
            return Search.run(this, maze, own, null);
        }
    }

    /** Solves a maze within limits, telling a listener as it goes. What the listener throws reaches the caller as it is. */
    default Outcome solve(Maze maze, Limits limits, SearchListener listener) {
        return Search.run(this, maze, Budget.of(limits), listener);
    }
}
