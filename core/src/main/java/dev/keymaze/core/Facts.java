package dev.keymaze.core;

import java.util.EnumSet;
import java.util.Set;

/**
 * What holds for a whole map, reachable or not. The core derives these from the rules that the cell types state, so
 * a plugin cannot mislead a solver by forgetting to declare something. Costs are in the {@link Neighbourhood}'s unit.
 *
 * @param rules the kinds of rule that the map has
 * @param minStepCost the least that steps cost for each row or column of the way, so that this times a Manhattan
 *     distance is a lower bound. Without diagonals, it is the least that any step costs.
 * @param minCellCost no step costs less than this many times what it would on plain floor
 * @param minMoveCost no move costs less
 * @param maxMoveCost no move costs more; {@code Long.MAX_VALUE} if moves may cross several cells at a price
 * @param openingCanHurt whether a door or a lock that opens can take a move away, as one that stopped a slide or a teleport does
 * @param unstableFlags the bits of a state that may come on elsewhere than where {@link Terrain#sets} says, or go off
 *     again. These include all that stand for items, other walkers and the mode: treat those as opaque.
 * @param helpfulFlags the stable flags that never take a move away, change where it ends or make it dearer
 */
public record Facts(
        Set<RuleKind> rules,
        int minStepCost,
        int minCellCost,
        long minMoveCost,
        long maxMoveCost,
        boolean openingCanHurt,
        long unstableFlags,
        long helpfulFlags) {
    private static final Set<RuleKind> MONOTONE =
            EnumSet.of(RuleKind.COSTS, RuleKind.KEYS, RuleKind.ONE_WAYS, RuleKind.JUMPS, RuleKind.DIAGONALS);

    /** Returns whether the map has a kind of rule. */
    public boolean has(RuleKind kind) {
        return rules.contains(kind);
    }

    /** Returns whether the map has no kinds of rule but these. */
    public boolean hasOnly(Set<RuleKind> kinds) {
        return kinds.containsAll(rules);
    }

    /** Returns whether some move goes straight to a cell that need not be a neighbour: a jump, a teleport or a hand-over. */
    public boolean hasJumps() {
        return has(RuleKind.JUMPS) || has(RuleKind.TELEPORTS) || has(RuleKind.TEAMS);
    }

    /** Returns whether a state has a <em>mode</em> that every move changes: a tick, timers or a facing. */
    public boolean hasModes() {
        return has(RuleKind.TIME) || has(RuleKind.TURNS);
    }

    /** Returns whether some move enters several cells, so that a route has more cells than states. */
    public boolean hasLongMoves() {
        return has(RuleKind.SLIDES) || has(RuleKind.TELEPORTS);
    }

    /**
     * Returns whether the map has one walker and only keys, doors, costs, one-ways and jumps. Then moves only turn flags
     * on, as {@link Terrain#sets} says, and only {@link Terrain#needs} asks about them, so more flags can only help.
     */
    public boolean monotone() {
        return hasOnly(MONOTONE);
    }
}
