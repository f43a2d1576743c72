package dev.keymaze.lab.check;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The cells where a move onto or off may be beyond undoing, for any reason but the price of a lock that then stays
 * open: one-ways, switches and tolls, say. Between other cells, every move goes both ways.
 */
final class FickleCells {
    private final Terrain terrain;
    private final BitSet cells = new BitSet();

    FickleCells(StateSpace space, ItemRoles roles, Memory memory) {
        this.terrain = space.terrain();
        for (int cell : terrain.specialCells()) {
            if (terrain.trait(cell) != Terrain.BLOCKED && hasFickleRule(cell, roles)) {
                cells.set(cell);
            }
            memory.work(1);
        }
        Arrays.stream(terrain.jumps().lopsidedEnds()).forEach(cells::set);
        addStarts(space.fork(memory));
        // Walkers are all alike, so where each move can be undone, one that is in the way can go on in place of the
        // other, and a team attains just what walkers who passed through each other would. Elsewhere, it matters who
        // stands where.
        if (terrain.walkers() > 1 && (!isEmpty() || mayEndWhileWaiting(space))) {
            IntStream.range(0, space.grid().size())
                    .filter(cell -> terrain.trait(cell) != Terrain.BLOCKED)
                    .forEach(cells::set);
        }
    }

    private boolean hasFickleRule(int cell, ItemRoles roles) {
        Facts facts = terrain.facts();
        boolean found = facts.hasSlides()
                || facts.hasFunctions()
                || ((terrain.sets(cell) & ~facts.helpfulFlags()) | terrain.flips(cell)) != 0
                || terrain.teleports().landingFrom(cell) != Teleports.NONE
                || (facts.hasOneWays() && (terrain.stepsInto(cell) & ~terrain.steps(cell)) != 0);
        for (Trade trade : terrain.trades(cell)) {
            // Where a lock that opens can take a move away, so can picking up what opens it.
            found |= !roles.staysOpen(trade) || (facts.openingCanHurt() && trade.change() != 0);
        }
        return found;
    }

    /** Adds the starts that cannot be entered again for nothing, if only when the level is tried without a key on one. */
    private void addStarts(StateSpace space) {
        long flags = AreaFlood.alone(space, space.start().flags());
        long underfoot = Arrays.stream(space.starts()).mapToLong(terrain::sets).reduce(0, (a, b) -> a | b);
        for (int start : space.starts()) {
            if (!space.admits(start, flags)
                    || space.flagsAfter(start, flags) != flags
                    || (terrain.needs(start) & underfoot) != 0) {
                cells.set(start);
            }
        }
    }

    private static boolean mayEndWhileWaiting(StateSpace space) {
        return Arrays.stream(space.starts()).anyMatch(space::isExit)
                || (space.goal() == Goal.ALL_KEYS_THEN_EXIT
                        && !space.terrain().items().names().isEmpty());
    }

    boolean has(int cell) {
        return cells.get(cell);
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    int[] toArray() {
        return cells.stream().toArray();
    }

    /** Returns these cells, and all where a step ends that the walker may be unable to take back. */
    int[] withNeighbours() {
        BitSet all = (BitSet) cells.clone();
        int[] offsets = terrain.grid().offsets();
        for (int cell : isEmpty() ? new int[0] : Ints.concat(toArray(), terrain.specialCells())) {
            // A walker who is tried with fewer items may stand on a lock that would not let it back.
            if (has(cell) || terrain.trades(cell).stream().anyMatch(trade -> trade.change() == 0)) {
                // Where a slide ends depends on the side that it was entered by.
                int headings = terrain.steps(cell) | (terrain.facts().hasSlides() ? terrain.stepsInto(cell) : 0);
                for (int heading : Bits.indices(headings)) {
                    all.set(cell + offsets[heading]);
                }
            }
        }
        return all.stream().toArray();
    }
}
