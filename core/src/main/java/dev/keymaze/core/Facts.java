package dev.keymaze.core;

import com.google.common.primitives.Ints;

/**
 * What holds for a whole map, reachable or not. The core derives these from the rules that the cell types state, so
 * a plugin cannot mislead a solver by forgetting to declare something. Costs are in the {@link Neighbourhood}'s unit.
 *
 * @param minStepCost the least that steps cost for each row or column of the way, so that this times a Manhattan
 *     distance is a lower bound. Without diagonals, it is the least that any step costs.
 * @param minCellCost no step costs less than this many times what it would on plain floor
 * @param minMoveCost no move costs less
 * @param maxMoveCost no move costs more; {@code Long.MAX_VALUE} if moves may cross several cells at a price
 * @param hasJumps whether some move goes straight to a cell that need not be a neighbour: one of the {@link Jumps} or
 *     {@link Teleports}, or a hand-over in a team
 * @param hasSlides whether some step carries on through several cells
 * @param hasOneWays whether some step, jump or teleport has no counterpart in the other direction
 * @param hasFunctions whether some cell has a rule that is code and not data
 * @param hasStepRules whether some step depends on more than the cell that it enters and the steps that
 *     {@link Terrain#steps} allows, or costs other than {@link Terrain#stepCost(int)} says: thin walls and doors, costs out, costs by flag
 * @param openingCanHurt whether a door or a lock that opens can take a move away, as one that stopped a slide or a teleport does
 * @param unstableFlags the bits of a state that may come on elsewhere than where {@link Terrain#sets} says, or go off
 *     again. These include all that stand for items and for other walkers: treat those as opaque.
 * @param helpfulFlags stable flags that never take a move away, change where it ends or make it dearer
 * @param monotone whether the map has one walker and only keys, doors, costs, one-ways and jumps: moves only turn flags
 *     on, as {@link Terrain#sets} says, and {@link Terrain#needs} is the only way that a state bears on them. Then more
 *     flags can only help.
 */
public record Facts(
        int minStepCost,
        int minCellCost,
        long minMoveCost,
        long maxMoveCost,
        boolean hasJumps,
        boolean hasSlides,
        boolean hasOneWays,
        boolean hasFunctions,
        boolean hasStepRules,
        boolean openingCanHurt,
        long unstableFlags,
        long helpfulFlags,
        boolean monotone) {

    static Facts derive(CompiledCell[] kinds, Terrain terrain) {
        Jumps jumps = terrain.jumps();
        Teleports teleports = terrain.teleports();
        int minCell = Integer.MAX_VALUE;
        int maxCell = 0;
        boolean slides = false;
        boolean oneWays = !jumps.areMutual() || teleports.count() > 0;
        boolean functions = false;
        boolean stepRules = false;
        boolean trades = false;
        long hindering = 0;
        long unstable = terrain.opaqueBits();
        for (CompiledCell kind : kinds) {
            StatedRules stated = kind.stated;
            // A thin wall keeps diagonals off its ends even from a blocked cell.
            stepRules |= !stated.sideRules.isEmpty();
            if (stated.blocker != null) {
                continue;
            }
            minCell = Math.min(minCell, kind.leastCost);
            maxCell = Math.max(maxCell, kind.mostCost);
            for (int cost : stated.costsOut) {
                minCell = cost == StatedRules.UNSTATED ? minCell : Math.min(minCell, cost);
                maxCell = Math.max(maxCell, cost);
            }
            slides |= stated.turns != null;
            oneWays |= stated.forbiddenSteps != 0;
            functions |= stated.hasFunctions();
            stepRules |= stated.hasStepRules();
            trades |= kind.trades.length > 0;
            hindering |= kind.forbids | kind.dearerWith();
            unstable |= stated.effects.isEmpty() ? kind.flips : -1L;
        }
        Neighbourhood neighbourhood = terrain.neighbourhood();
        boolean team = terrain.walkers() > 1;
        long minMove = team ? 0 : minCell * neighbourhood.unit();
        long maxMove =
                slides && maxCell > 0 ? Long.MAX_VALUE : maxCell * neighbourhood.stepCost(neighbourhood.headings() - 1);
        for (int jump = 0; jump < jumps.count(); jump++) {
            minMove = Math.min(minMove, jumps.cost(jump));
            maxMove = Math.max(maxMove, jumps.cost(jump));
        }
        boolean openingCanHurt = slides;
        for (int teleport = 0; teleport < teleports.count(); teleport++) {
            openingCanHurt |= terrain.kind(teleports.landing(teleport)).stated.hasConditions();
        }
        long helpful = openingCanHurt || functions ? 0 : ~(hindering | unstable);
        return new Facts(
                Ints.saturatedCast(minCell * neighbourhood.distance(1, 1) / 2),
                minCell,
                minMove,
                maxMove,
                jumps.count() > 0 || teleports.count() > 0 || team,
                slides,
                oneWays,
                functions,
                stepRules,
                openingCanHurt,
                unstable,
                helpful,
                helpful == -1L && !trades && !stepRules && teleports.count() == 0);
    }
}
