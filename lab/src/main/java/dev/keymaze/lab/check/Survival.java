package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Move;
import dev.keymaze.core.Moves;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Bits;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Says whether a walker can stay safe for ever. On a timed map only that is a softlock: a walker who is caught begins
 * again, and is not stuck.
 */
final class Survival {
    private final LevelGraph graph;
    private final CompiledSpace space;
    private final Moves moves;
    private final Budget budget;

    /** The states from which every play ends in being caught. */
    private final StateTable doomed;

    Survival(LevelGraph graph, StateSpace fork, Budget budget) {
        this.graph = graph;
        this.space = CompiledSpace.of(fork);
        this.moves = fork.newMoves(budget);
        this.budget = budget;
        this.doomed = new StateTable(budget);
    }

    /** Searches depth first for a cycle, or for a cell where the walker can stay. */
    boolean canLast(int cell, long flags) {
        Deque<State> path = new ArrayDeque<>(List.of(new State(cell, flags)));
        Set<State> seen = new HashSet<>(path);
        while (!path.isEmpty()) {
            State state = path.element();
            if (canStay(state)) {
                return true;
            }
            budget.work(moves.from(state.cell(), state.flags()).count());
            Optional<State> next = moves.toList().stream()
                    .map(Move::to)
                    .filter(to -> doomed.find(to.cell(), to.flags()) == StateTable.ABSENT)
                    .findFirst();
            if (next.isEmpty()) {
                doomed.intern(state.cell(), path.pop().flags());
            } else if (seen.add(next.get())) {
                path.push(next.get());
            } else {
                return true;
            }
        }
        return false;
    }

    /** A walker who may not wait stays all the same if it is shut in, with no danger on or beside its cell. */
    boolean canStay(State state) {
        if (!space.facts().has(RuleKind.TIME) || space.mayWait()) {
            return !graph.everUnsafe.get(state.cell());
        }
        return !graph.everUnsafe.get(state.cell())
                && moves.from(state.cell(), state.flags()).count() == 0
                && Arrays.stream(Bits.indices(space.terrain().steps(state.cell())))
                        .noneMatch(
                                heading -> graph.everUnsafe.get(space.terrain().target(state.cell(), heading)));
    }
}
