package dev.keymaze.graph;

import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/**
 * Takes the cells out of {@link Passages} that no cheapest way between anchors needs, until none is left:
 *
 * <pre>
 *    . . x #     A dead end: a route that enters it comes back no better off.
 *
 *    # # #       A corner whose inner cell is no dearer, and takes no other key than the way by the corner does. So a
 *    # x .       room wears away to the corridors between its doorways.
 *    # . .
 * </pre>
 */
final class Peeling {
    private final Passages passages;
    private final Terrain terrain;

    private final IntList loose;
    private final Memory memory;

    /** Peels from some cells on, which must include all that can go at once. */
    Peeling(Passages passages, IntList loose, Memory memory) {
        this.passages = passages;
        this.terrain = passages.terrain;

        this.loose = loose;
        this.memory = memory;
        peel();
    }

    private void peel() {
        while (!loose.isEmpty()) {
            int cell = peelDeadEnd(loose.removeLast());
            if (passages.isFloor(cell) && isCorner(passages.sides(cell))) {
                peelCorner(cell);
            }
            memory.work(1);
        }
    }

    /** Up or down, and left or right. */
    private static boolean isCorner(int sides) {
        return sides == 0b0101 || sides == 0b0110 || sides == 0b1001 || sides == 0b1010;
    }

    /** Returns the first cell that is left. */
    private int peelDeadEnd(int deadEnd) {
        int cell = deadEnd;
        int sides = passages.sides(cell);
        while (passages.leadsOneWay(cell, sides)) {
            passages.remove(cell);
            int heading = Integer.numberOfTrailingZeros(sides);
            cell = passages.neighbour(cell, heading);
            sides = passages.onwardSides(cell, heading);
        }
        passages.setSides(cell, sides);
        if (sides == 0 && passages.isFloor(cell)) {
            passages.remove(cell);
        }
        return cell;
    }

    private void peelCorner(int corner) {
        int upOrDown = Integer.numberOfTrailingZeros(passages.sides(corner));
        int sideways = Integer.numberOfTrailingZeros(passages.sides(corner) & ~(1 << upOrDown));
        int one = passages.neighbour(corner, upOrDown);
        int other = passages.neighbour(corner, sideways);
        int inner = passages.neighbour(one, sideways);
        if (passages.isFloor(inner) && isAsGood(inner, corner, one, other)) {
            passages.remove(corner);
            passages.setSides(one, passages.onwardSides(one, upOrDown));
            passages.setSides(other, passages.onwardSides(other, sideways));
            loose.add(one);
            loose.add(other);
        }
    }

    /** Returns whether a walker who can pass a corner and the cells beside it can pass the inner cell instead, at no greater cost. */
    private boolean isAsGood(int inner, int corner, int one, int other) {
        if (isPlain(inner) && isPlain(corner)) {
            return passages.isTwoWay || (isPlain(one) && isPlain(other));
        }
        // No cell of floor gives anything, so this leaves only doors and costs to tell them apart.
        return passages.isTwoWay
                && terrain.stepCost(inner) <= terrain.stepCost(corner)
                && Bits.within(terrain.needs(inner), keysToEnter(corner) | keysToEnter(one) | keysToEnter(other));
    }

    /** A walker may start on a door without its key. */
    private long keysToEnter(int cell) {
        return passages.isFloor(cell) ? terrain.needs(cell) : 0;
    }

    private boolean isPlain(int cell) {
        return terrain.trait(cell) == Terrain.PLAIN;
    }

    /** Peeling takes doors with it, which can make their keys useless in turn. Returns the flags that are still of use. */
    long dropUselessKeys() {
        while (true) {
            long useful = passages.space.goalFlags();
            for (int cell : passages.specialCells) {
                useful |= passages.remains(cell) ? terrain.needs(cell) : 0;
            }
            useful &= passages.flagsToGain;
            for (int cell : passages.specialCells) {
                if (passages.mayLoosen(cell) && (terrain.sets(cell) & useful) == 0) {
                    passages.loosen(cell);
                    loose.add(cell);
                }
            }
            memory.work(passages.specialCells.length);
            if (loose.isEmpty()) {
                return useful;
            }
            peel();
        }
    }
}
