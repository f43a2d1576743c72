package dev.keymaze.core.state;

import static com.google.common.base.Preconditions.checkState;

import dev.keymaze.core.Move;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the moves into a state. It guesses each state that a move could begin in, and a {@link Transition} judges the guess. */
final class Predecessors {
    /** With these rules a move enters one cell, and changes only flags that the cell names. */
    static final Set<RuleKind> UNDERSTOOD = EnumSet.of(
            RuleKind.COSTS,
            RuleKind.KEYS,
            RuleKind.SWITCHES,
            RuleKind.ONE_WAYS,
            RuleKind.JUMPS,
            RuleKind.STEP_RULES,
            RuleKind.DIAGONALS);

    private Predecessors() {}

    static List<Move> of(CompiledSpace space, State to) {
        checkState(space.canListMovesInto(), "the rules of this map cannot be run backwards");
        CompiledTerrain terrain = space.terrain();
        Set<Integer> origins = new LinkedHashSet<>();
        for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
            origins.add(terrain.target(to.cell(), heading));
        }
        for (int jump = 0; jump < terrain.jumps().count(); jump++) {
            if (terrain.jumps().landsOn(terrain.jumps().channel(jump), to.cell())) {
                origins.add(terrain.jumps().origin(jump));
            }
        }
        origins.removeIf(cell -> !terrain.canStandOn(cell));

        List<Move> moves = new ArrayList<>();
        Transition move = new Transition(space);
        long changeable = terrain.mayTurnOn(to.cell());
        long changed = 0;
        do {
            for (int origin : origins) {
                State from = new State(origin, to.flags() ^ changed);
                if (move.cheapestBetween(from, to)) {
                    moves.add(new Move(from, move.cost()));
                }
            }
            changed = (changed - changeable) & changeable; // The next subset.
        } while (changed != 0);
        return moves;
    }
}
