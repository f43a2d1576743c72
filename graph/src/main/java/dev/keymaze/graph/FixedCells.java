package dev.keymaze.graph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;

/** Lists the cells where a route may begin, end, jump or turn back. They are nodes of every graph, whatever they hold. */
final class FixedCells {
    private FixedCells() {}

    static IntList of(Passages passages, int[] more, Memory memory) {
        StateSpace space = passages.space;
        CompiledTerrain terrain = passages.terrain;
        IntList fixed = new IntList(memory);
        for (int start : space.starts()) {
            // If entering a start gives more than starting on it, it can pay to step off and turn straight back.
            long startFlags = space.flagsOn(space.start().flags());
            fix(passages, start, !Bits.within(terrain.sets(start), startFlags), fixed);
        }
        boolean hasStepRules = space.facts().has(RuleKind.STEP_RULES);
        for (int cell : hasStepRules || passages.hasLongMoves ? passages.specialCells : new int[0]) {
            // What a step into or out of such a cell does depends on its heading, so each must be an edge of its own.
            if (hasStepRules || terrain.onwardArcs(cell) != 0) {
                fix(passages, cell, true, fixed);
            }
        }
        if (space.goal().needsExit()) {
            for (int exit : space.exits()) {
                fixed.add(exit);
            }
        }
        Jumps jumps = terrain.jumps();
        for (int jump = 0; jump < jumps.count(); jump++) {
            fixed.add(jumps.origin(jump));
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                fixed.add(jumps.landing(channel, i));
            }
        }
        for (int cell : more) {
            fixed.add(cell);
        }
        return fixed;
    }

    private static void fix(Passages passages, int cell, boolean withNeighbours, IntList fixed) {
        fixed.add(cell);
        for (int heading : Bits.indices(withNeighbours ? passages.sides(cell) : 0)) {
            fixed.add(passages.neighbour(cell, heading));
        }
    }
}
