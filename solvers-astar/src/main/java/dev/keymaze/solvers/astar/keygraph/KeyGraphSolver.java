package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.AStarSolver;
import dev.keymaze.solvers.astar.keygraph.anyrule.AnyRules;
import dev.keymaze.solvers.astar.keygraph.plain.PlainKeys;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.team.TeamModel;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * The tuned solver, for maps with keys, items or switches. It shrinks the maze to a small
 * graph, works out which keys are required and in what order, and then searches from key to key under strong lower
 * bounds.
 */
public final class KeyGraphSolver implements Solver {
    private static final Set<RuleKind> UNDERSTOOD = EnumSet.of(
            RuleKind.COSTS,
            RuleKind.KEYS,
            RuleKind.SWITCHES,
            RuleKind.ITEMS,
            RuleKind.ONE_WAYS,
            RuleKind.JUMPS,
            RuleKind.TELEPORTS,
            RuleKind.SLIDES,
            RuleKind.STEP_RULES,
            RuleKind.FUNCTIONS,
            RuleKind.TIME,
            RuleKind.TURNS,
            RuleKind.DIAGONALS,
            RuleKind.TEAMS);

    /** On a smaller map the graph takes about a millisecond, which a first look could not improve on by much. */
    private static final int LARGE_MAP = 32_000;

    /** A graph of places with more edges than this takes seconds to build, and as long again for each key. */
    private static final long MOST_EDGES = 1 << 24;

    /** Creates the solver, for {@link java.util.ServiceLoader}. */
    public KeyGraphSolver() {}

    @Override
    public String name() {
        return "keygraph";
    }

    @Override
    public String description() {
        return "A* from key to key, under strong bounds; for every map";
    }

    @Override
    public String stateUnit() {
        return PlainKeys.STATE_UNIT;
    }

    @Override
    public Support support(Maze maze) {
        return Support.onlyFor(UNDERSTOOD, maze, isOneLeg(maze) ? 20 : 80);
    }

    /** Returns whether a state is only a cell and a mode, so that a graph would be used once. */
    private static boolean isOneLeg(Maze maze) {
        CompiledTerrain terrain = CompiledTerrain.of(maze.space());
        return maze.walkers() == 1
                && terrain.flags().size() == Long.bitCount(terrain.flagTable().timed())
                && terrain.items().names().isEmpty();
    }

    @Override
    public Outcome search(Search search) {
        StateSpace space = search.space();
        if (isOneLeg(search.maze()) || space.isGoal(space.start())) {
            return onTheGrid(search);
        }
        return firstLook(search)
                .or(() -> TollHeuristic.suits(space) ? byTolls(search) : onTheGraph(search))
                .orElseGet(() -> onTheGrid(search));
    }

    /** Runs A* on a large map for a small part of the time that building the graph would take, in case the goal is near. */
    private static Optional<Outcome> firstLook(Search search) {
        StateSpace space = search.space();
        long cells =
                (long) space.grid().size() * CompiledTerrain.of(space).dangers().period();
        if (cells < LARGE_MAP) {
            return Optional.empty();
        }
        Budget budget = search.budget();
        Limits limits = Limits.NONE.withMaxStates(budget.statesLeft() / 2).withMaxBytes(budget.bytesLeft() / 4);
        long forSpecialCells =
                TollHeuristic.suits(space) ? 0 : 2L * space.terrain().specialCells().length;
        try (Budget look = budget.nest(limits, Math.min(cells, MOST_EDGES) / 16 + forSpecialCells)) {
            return look.attempt(() -> onTheGrid(search.within(look)));
        }
    }

    /** Returns the outcome, or nothing if the tables would fill the memory. */
    private static Optional<Outcome> byTolls(Search search) {
        search.countIn(CELL_AND_FLAGS);
        try (Budget tables = Portfolio.spareBudget(search, Portfolio.FOREVER)) {
            return tables.attempt(() -> new TollHeuristic().prepare(search.within(tables)))
                    .map(estimator -> new AStarSolver("keygraph", same -> estimator).search(search));
        }
    }

    /** Returns the outcome, or nothing if the graph would fill the memory, has too large costs or cannot hold the rules. */
    private static Optional<Outcome> onTheGraph(Search search) {
        StateSpace space = search.space();
        boolean isPlain = search.maze().walkers() > 1
                ? TeamModel.takes(space)
                : LegGraph.Keep.leastFor(space) == LegGraph.Keep.USEFUL_KEYS;
        LegGraph.Keep keep = isPlain ? LegGraph.Keep.USEFUL_KEYS : LegGraph.Keep.EVERY_SPECIAL_CELL;
        try (Budget building = Portfolio.spareBudget(search, Portfolio.FOREVER)) {
            return building.attempt(() ->
                            LegGraph.sketch(space, keep, building).withModes(building.nest(Limits.NONE, MOST_EDGES)))
                    .flatMap(sketch -> isPlain
                            ? PlainKeys.solve(sketch, building, search)
                            : AnyRules.solve(sketch, building, search));
        }
    }

    /** The grid's states take far less room each than nodes do, and only as they are reached. */
    private static Outcome onTheGrid(Search search) {
        search.countIn(CELL_AND_FLAGS);
        return new AStarSolver().search(search);
    }
}
