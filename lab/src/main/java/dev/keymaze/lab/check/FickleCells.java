package dev.keymaze.lab.check;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Finds the <em>fickle</em> cells: those where a move onto or off may be beyond undoing, for any reason but the price
 * of a lock that then stays open. One-ways, switches and tolls are fickle. Between other cells, every move goes both ways.
 */
final class FickleCells {
    private FickleCells() {}

    static BitSet of(StateSpace space, ItemRoles roles, Memory memory) {
        Terrain terrain = space.terrain();
        BitSet fickle = new BitSet();
        for (int cell : terrain.specialCells()) {
            fickle.set(cell, terrain.trait(cell) != Terrain.BLOCKED && hasFickleRule(terrain, roles, cell));
            memory.work(1);
        }
        Arrays.stream(terrain.jumps().lopsidedEnds()).forEach(fickle::set);
        StateSpace fork = space.fork(memory);
        long flags = LevelGraph.alone(fork, fork.start().flags());
        long underfoot = Arrays.stream(space.starts()).mapToLong(terrain::sets).reduce(0, (a, b) -> a | b);
        for (int start : space.starts()) {
            // The level is also tried without each key, even one that a walker starts on.
            if (!fork.admits(start, flags)
                    || fork.flagsAfter(start, flags) != flags
                    || (terrain.needs(start) & underfoot) != 0) {
                fickle.set(start);
            }
        }
        // Walkers are all alike, so where each move can be undone, one that is in the way can go on in place of the
        // other, and a team attains just what walkers who passed through each other would. Elsewhere, it matters who
        // stands where.
        if (terrain.walkers() > 1 && (!fickle.isEmpty() || mayEndWhileWaiting(space))) {
            IntStream.range(0, space.grid().size())
                    .filter(cell -> terrain.trait(cell) != Terrain.BLOCKED)
                    .forEach(fickle::set);
        }
        return fickle;
    }

    private static boolean hasFickleRule(Terrain terrain, ItemRoles roles, int cell) {
        Facts facts = terrain.facts();
        return facts.hasSlides()
                || facts.hasFunctions()
                || ((terrain.sets(cell) & ~facts.helpfulFlags()) | terrain.flips(cell)) != 0
                || terrain.teleports().landingFrom(cell) != Teleports.NONE
                || !terrain.trades(cell).stream().allMatch(roles::staysOpen)
                || (terrain.stepsInto(cell) & ~terrain.steps(cell)) != 0;
    }

    private static boolean mayEndWhileWaiting(StateSpace space) {
        return Arrays.stream(space.starts()).anyMatch(space::isExit)
                || (space.goal() == Goal.ALL_KEYS_THEN_EXIT
                        && !space.terrain().items().names().isEmpty());
    }
}
