package dev.keymaze.core;

/**
 * What holds for a whole map, reachable or not. The core derives these from the rules that the cell types state, so
 * a plugin cannot mislead a solver by forgetting to declare something.
 *
 * @param minStepCost the least that a step into any cell costs
 * @param minMoveCost no move costs less
 * @param maxMoveCost no move costs more; {@code Long.MAX_VALUE} if moves may cross several cells at a price
 * @param hasJumps whether some move goes straight to a cell that need not be a neighbour
 * @param hasSlides whether some step carries on through several cells
 * @param hasOneWays whether some step or jump has no counterpart in the other direction
 * @param unstableFlags flags that may come on elsewhere than where {@link Terrain#sets} says, or go off again
 * @param monotone whether moves only turn flags on, as {@link Terrain#sets} says, and {@link Terrain#needs} is the
 *     only way that flags bear on moves: then more flags can only help
 */
public record Facts(
        int minStepCost,
        long minMoveCost,
        long maxMoveCost,
        boolean hasJumps,
        boolean hasSlides,
        boolean hasOneWays,
        long unstableFlags,
        boolean monotone) {

    static Facts derive(Kind[] kinds, Jumps jumps) {
        int minStep = Integer.MAX_VALUE;
        int maxStep = 0;
        boolean slides = false;
        boolean oneWays = !jumps.areMutual();
        boolean flagsCanHinder = false;
        long unstable = 0;
        for (Kind kind : kinds) {
            Definition definition = kind.definition;
            if (definition.blocker != null) {
                continue;
            }
            minStep = Math.min(minStep, kind.cost);
            maxStep = Math.max(maxStep, kind.cost);
            slides |= definition.turns != null;
            oneWays |= definition.forbiddenSteps != 0;
            flagsCanHinder |= kind.forbids != 0 || !definition.conditions.isEmpty();
            unstable |= definition.effects.isEmpty() ? kind.flips : -1L;
        }
        long minMove = minStep;
        long maxMove = slides && maxStep > 0 ? Long.MAX_VALUE : maxStep;
        for (int jump = 0; jump < jumps.count(); jump++) {
            minMove = Math.min(minMove, jumps.cost(jump));
            maxMove = Math.max(maxMove, jumps.cost(jump));
        }
        // On ice a key can hurt: the door that it opens no longer stops the slide.
        boolean monotone = !flagsCanHinder && unstable == 0 && !slides;
        return new Facts(minStep, minMove, maxMove, jumps.count() > 0, slides, oneWays, unstable, monotone);
    }
}
