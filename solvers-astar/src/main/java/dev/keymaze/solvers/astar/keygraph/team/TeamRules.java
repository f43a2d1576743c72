package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.graph.Bits;

/** Tells the teams that {@link TeamSearch} can solve from those with other rules. */
public final class TeamRules {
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
     * Returns whether a team's relaxation is plain. If entering a start gave more than starting on it, a leg could end where a walker stands, which no {@link Relay}
     * mends.
     */
    public static boolean canBeMadePlain(StateSpace space) {
        long onStarts = 0;
        for (int start : space.starts()) {
            onStarts |= space.terrain().sets(start);
        }
        return Bits.within(onStarts, space.flagsOn(space.start().flags()))
                && !space.facts().hasStepRules();
    }
}
