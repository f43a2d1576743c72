package dev.keymaze.lab.check;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the cells where a move onto or off may be irreversible: one-ways, switches and tolls, say. Between other cells
 * the walker can take every move back, and differs from before only in what it has picked up and the locks that it has
 * opened. To name too many cells costs time, but never makes an answer wrong.
 */
final class IrreversibleCells {
    private IrreversibleCells() {}

    /** @param everUnsafe the cells that are unsafe at some ticks, where a walker cannot wait for just any */
    static BitSet of(StateSpace space, BitSet everUnsafe, Memory memory) {
        CompiledTerrain terrain = CompiledTerrain.of(space);
        BitSet spent = new BitSet();
        for (int cell : terrain.specialCells()) {
            terrain.trades(cell).stream().filter(trade -> trade.change() < 0).forEach(lock -> spent.set(lock.item()));
            memory.work(1);
        }
        BitSet cells = new BitSet();
        everUnsafe.stream()
                .filter(cell -> terrain.trait(cell) != Terrain.BLOCKED)
                .forEach(cells::set);
        Arrays.stream(terrain.specialCells())
                .filter(cell -> terrain.trait(cell) != Terrain.BLOCKED && hasIrreversibleRule(space, cell, spent))
                .forEach(cells::set);
        Arrays.stream(terrain.jumps().oneWayEnds()).forEach(cells::set);
        addStarts(space.fork(memory), cells);
        // Walkers are all alike, so where each move can be undone, one that is in the way can go on in place of the
        // other, and a team attains just what walkers who passed through each other would. Elsewhere, it matters
        // who stands where.
        boolean isCrowded = terrain.walkers() > 1 && (!cells.isEmpty() || mayWinWhileWaiting(space));
        // Time can be taken back only by waiting for the period to come round. An octile step also depends on the cells
        // beside it.
        boolean isHurried = space.facts().has(RuleKind.TIME)
                && (!CompiledSpace.of(space).mayWait() || terrain.neighbourhood() == Neighbourhood.OCTILE);
        if (isCrowded || isHurried) {
            terrain.openCells().forEach(cells::set);
        }
        return cells;
    }

    private static boolean hasIrreversibleRule(StateSpace space, int cell, BitSet spentItems) {
        CompiledTerrain terrain = CompiledTerrain.of(space);
        Facts facts = space.facts();
        return ((terrain.mayTurnOn(cell) & ~facts.helpfulFlags()) | terrain.mayTurnOff(cell)) != 0
                || (terrain.tests(cell) & terrain.flagTable().timed()) != 0
                || terrain.kind(cell).hasFunctions()
                || terrain.onwardArcs(cell) != 0
                || (facts.has(RuleKind.ONE_WAYS) && (terrain.stepsInto(cell) & ~terrain.steps(cell)) != 0)
                // A lock that asks again on each entry may refuse a walker who has spent some since.
                || terrain.trades(cell).stream()
                        .anyMatch(trade -> trade.mark() == Trade.NO_MARK && spentItems.get(trade.item()));
    }

    /** Adds the starts that cannot be entered again for nothing, if only when the level is tried without a key on one. */
    private static void addStarts(StateSpace space, BitSet cells) {
        long flags = AreaFlood.alone(space, space.start().flags());
        long underfoot =
                Arrays.stream(space.starts()).mapToLong(space.terrain()::sets).reduce(0, (a, b) -> a | b);
        Arrays.stream(space.starts())
                .filter(start -> space.facts().has(RuleKind.TIME)
                        || !space.admits(start, flags)
                        || space.flagsAfter(start, flags) != flags
                        || (space.terrain().needs(start) & underfoot) != 0)
                .forEach(cells::set);
    }

    private static boolean mayWinWhileWaiting(StateSpace space) {
        return Arrays.stream(space.starts()).anyMatch(space::isExit)
                || (space.goal() != Goal.EXIT
                        && space.goal().needsExit()
                        && !space.terrain().items().names().isEmpty());
    }
}
