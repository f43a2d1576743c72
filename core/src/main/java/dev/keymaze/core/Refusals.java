package dev.keymaze.core;

import dev.keymaze.core.cell.CellType;
import java.util.Objects;
import java.util.Optional;

/** Says in words why a move cannot be made, or a cell be stood on. */
final class Refusals {
    private Refusals() {}

    /** @param heading the heading of a step between the two cells, or a negative number if they are not neighbours */
    static String of(StateSpace space, State before, int cell, int heading) {
        Terrain terrain = space.terrain();
        Position from = space.grid().position(before.cell());
        Position to = space.grid().position(cell);
        if (heading < 0 && terrain.jumps().cheapest(before.cell(), cell) < 0) {
            return "no step or jump leads from " + from + " to " + to;
        }
        if (!space.admits(cell, before.flags())) {
            return to + " " + obstacle(terrain, cell).orElseGet(() -> unmetCondition(space, cell, before.flags()));
        }
        CompiledCell here = terrain.kind(before.cell());
        if ((here.shutOut >>> heading & 1) != 0) {
            return from + " holds " + here.cell() + ", which lets no step out towards " + to;
        }
        boolean isOpen = terrain.mayStep(before.cell(), heading);
        if (!isOpen && heading >= Neighbourhood.FIRST_DIAGONAL) {
            return "the diagonal step from " + from + " to " + to + " cuts a corner";
        }
        long missing = (here.needsAtSide(heading) | terrain.kind(cell).needsAtSide(heading ^ 1))
                & ~space.flagsOn(before.flags());
        if (!isOpen || missing != 0) {
            return "the side between " + from + " and " + to + (isOpen ? " " + needs(terrain, missing) : " is shut");
        }
        return "the slide from " + to + " never ends";
    }

    /** Says what blocks a cell whatever the flags, as in "is on a wall". */
    static Optional<String> obstacle(Terrain terrain, int cell) {
        CellType blocker = terrain.kind(cell).stated.blocker;
        if (blocker != null) {
            return Optional.of("is on a " + blocker.name());
        }
        if (!terrain.isWatched(cell)) {
            return Optional.empty();
        }
        int watcher = terrain.watcherOf(cell);
        CellType type = Objects.requireNonNull(terrain.kind(watcher).stated.watcher);
        return Optional.of(
                "is in sight of the " + type.name() + " at " + terrain.grid().position(watcher));
    }

    private static String unmetCondition(StateSpace space, int cell, long flags) {
        CompiledCell kind = space.terrain().kind(cell);
        long missing = kind.needs & ~space.flagsOn(flags);
        if (missing != 0) {
            return needs(space.terrain(), missing);
        }
        Trade asked = space.shortfall(kind, flags);
        if (asked != null) {
            return "needs " + asked.count() + " of the item \""
                    + space.terrain().items().names().get(asked.item()) + "\", but the walker has "
                    + space.held(flags, asked.item());
        }
        return "holds " + kind.cell() + ", which " + (kind.neverOpens ? "never opens" : "is shut at this point");
    }

    private static String needs(Terrain terrain, long missing) {
        return "needs the " + terrain.flags().get(Long.numberOfTrailingZeros(missing));
    }
}
