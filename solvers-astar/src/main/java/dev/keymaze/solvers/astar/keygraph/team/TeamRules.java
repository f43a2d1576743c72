package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.ItemLandmarks;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.solvers.astar.keygraph.anyrule.PlainKeyTrial;
import java.util.Optional;
import java.util.function.Function;

/**
 * Tells the teams that {@link TeamSearch} can solve from those with other rules, and tries those as if they had none.
 */
public final class TeamRules {
    /**
     * The work of the first try as plain keys, for each cell and for so many more. Each try has {@link #GROWTH} times
     * the last.
     */
    private static final long WORK_PER_CELL = 64;

    private static final long MORE_CELLS = 1 << 12;
    private static final int GROWTH = 8;

    private TeamRules() {}

    /** Returns whether more keys can only help, and all that one walker can do to another is to stand in its way. */
    public static boolean arePlain(StateSpace space) {
        Terrain terrain = space.terrain();
        long hindering = 0;
        for (int cell : terrain.specialCells()) {
            hindering |= terrain.forbids(cell) | terrain.flips(cell);
        }
        // A walker on a landing turns its teleports into floor.
        return hindering == 0
                && terrain.items().names().isEmpty()
                && terrain.teleports().count() == 0
                && canBeMadePlain(space);
    }

    /**
     * If entering a start gave more than starting on it, a leg could end where a walker stands, which no {@link Relay}
     * mends.
     */
    private static boolean canBeMadePlain(StateSpace space) {
        long onStarts = 0;
        for (int start : space.starts()) {
            onStarts |= space.terrain().sets(start);
        }
        return Bits.within(onStarts, space.flagsOn(space.start().flags()))
                && !space.facts().hasStepRules();
    }

    /**
     * Tries a maze as plain keys, by turns with the grid in case that is the easier. Returns nothing once only the grid
     * can tell more.
     */
    public static Optional<Outcome> tryAsPlainKeys(
            Search search, Solver plainKeys, Function<Search, Outcome> onTheGrid) {
        LegGraph sketch = LegGraph.sketch(search.space(), LegGraph.Keep.EVERY_SPECIAL_CELL, search);
        ItemLandmarks items = new ItemLandmarks(sketch, search.budget());
        if (items.refutes()) {
            return Optional.of(search.noRoute());
        }
        long work = WORK_PER_CELL * (search.space().grid().size() + MORE_CELLS);
        if (!canBeMadePlain(search.space())) {
            return Optional.empty();
        }
        PlainKeyTrial trial = new PlainKeyTrial(search, plainKeys, sketch, items);
        Optional<Outcome> answer = trial.run(work);
        while (answer.isEmpty() && trial.isOpen()) {
            answer = inTurn(search, work, onTheGrid);
            work *= GROWTH;
            answer = answer.isPresent() ? answer : trial.run(work);
        }
        return answer;
    }

    private static <T> Optional<T> inTurn(Search search, long work, Function<Search, T> task) {
        try (Budget turn = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2), work)) {
            return turn.attempt(() -> task.apply(search.within(turn)));
        }
    }
}
