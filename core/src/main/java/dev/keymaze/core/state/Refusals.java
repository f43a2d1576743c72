package dev.keymaze.core.state;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.Trade;
import dev.keymaze.core.terrain.CompiledCell;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.JumpTable;

/** Puts into words why a {@link Transition} was refused. It decides nothing. */
final class Refusals {
    private Refusals() {}

    /**
     * Explains a move that cannot be made.
     *
     * @param heading the heading of a step between the two cells, or a negative number if they are not neighbours
     * @param tick when the move would end
     */
    static String ofMove(CompiledSpace space, State before, int cell, int heading, long tick) {
        CompiledTerrain terrain = space.terrain();
        String from = space.grid().describe(before.cell());
        String to = space.grid().describe(cell);
        if (cell == before.cell() && space.facts().has(RuleKind.TIME)) {
            return space.mayWait()
                    ? to + " " + terrain.obstacle(cell, tick).orElseThrow()
                    : "the walker may not wait at " + to + ", or anywhere on this map";
        }
        if (heading < 0 && terrain.jumps().cheapest(before.cell(), cell) == JumpTable.NONE) {
            return "no step or jump leads from " + from + " to " + to;
        }
        if (!space.admits(cell, before.flags())) {
            return to + " " + terrain.obstacle(cell, tick).orElseGet(() -> unmetCondition(space, cell, before.flags()));
        }
        CompiledCell here = terrain.kind(before.cell());
        if (!here.letsOut(heading)) {
            return from + " holds " + here.cell() + ", which lets no step out towards " + to;
        }
        if (!terrain.isOpen(before.cell(), heading)
                || !space.modes().letsPass(before.cell(), heading, before.flags())) {
            return heading >= Neighbourhood.FIRST_DIAGONAL
                    ? "the diagonal step from " + from + " to " + to + " cuts a corner"
                    : "the side between " + from + " and " + to + " is shut";
        }
        long missing = terrain.needsAcross(before.cell(), heading) & ~space.flagsOn(before.flags());
        return missing != 0
                ? "the side between " + from + " and " + to + " " + needs(terrain, missing)
                : "the slide from " + to + " never ends";
    }

    /** Explains a route that leaves out the next cell of a move. */
    static String ofStopping(CompiledSpace space, int cell, int next) {
        boolean isTeleport = space.terrain().target(cell, CompiledTerrain.TELEPORT) == next;
        return "the walker cannot stop at " + space.grid().describe(cell) + ": "
                + (isTeleport ? "it is teleported to " : "it slides on to ")
                + space.grid().describe(next);
    }

    private static String unmetCondition(CompiledSpace space, int cell, long flags) {
        CompiledTerrain terrain = space.terrain();
        long missing = terrain.needs(cell) & ~space.flagsOn(flags);
        if (missing != 0) {
            return needs(terrain, missing);
        }
        Trade asked = space.shortfall(cell, flags);
        if (asked != null) {
            return "needs " + asked.count() + " of the item \""
                    + terrain.items().names().get(asked.item()) + "\", but the walker has "
                    + space.held(flags, asked.item());
        }
        CompiledCell kind = terrain.kind(cell);
        return "holds " + kind.cell() + ", which " + (kind.neverOpens() ? "never opens" : "is shut at this point");
    }

    private static String needs(CompiledTerrain terrain, long missing) {
        boolean isTimed = (Long.lowestOneBit(missing) & terrain.flagTable().timed()) != 0;
        return "needs the " + terrain.flags().get(Long.numberOfTrailingZeros(missing))
                + (isTimed ? ", whose timer is not running" : "");
    }
}
