package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One check of one level. The steps run cheapest first, so that a limit leaves as little unknown as it can. */
final class Inspection {
    private final Maze maze;
    private final StateSpace space;
    private final Budget budget;
    private final Level level;
    private final long keys;

    private boolean solverRan;
    private Optional<Boolean> solvable = Optional.empty();
    private Optional<Outcome.Solved> solution = Optional.empty();
    private Optional<Reach> reach = Optional.empty();
    private Optional<Long> reachable = Optional.empty();
    private Optional<Long> required = Optional.empty();

    Inspection(Maze maze, Budget budget) {
        this.maze = maze;
        this.space = maze.space();
        this.budget = budget;
        this.level = new Level(maze, budget);
        this.keys = space.terrain().keyFlags();
    }

    LevelReport run() {
        // Where flags only help, the order to fetch them in is the hard part, so the solver can wait.
        if (space.terrain().flags().isEmpty()
                || level.helpful == 0
                || space.facts().unstableFlags() != 0) {
            solveOnce();
        }
        findReachableKeys();
        required = reachable.flatMap(this::findRequiredKeys);
        Softlock softlock = findSoftlock();
        solveOnce();
        Optional<List<Finding>> causes = solvable.orElse(true)
                ? Optional.empty()
                : reach.flatMap(found -> level.explore(graph -> Causes.of(maze, graph, found)));
        return report(softlock, causes);
    }

    private Softlock findSoftlock() {
        if (space.isReversible()) {
            return new Softlock.None();
        }
        if (!space.facts().monotone() && !level.canTurnBack()) {
            solveOnce(); // It costs less than even settling whether there is a softlock.
        }
        if (!solvable.orElse(false)) {
            return solvable.isPresent() ? new Softlock.None() : new Softlock.Unknown();
        }
        SoftlockSearch search = new SoftlockSearch(level, budget);
        Softlock settled = search.settle();
        if (!space.facts().monotone()) {
            solveOnce(); // With small doors, it costs less than the route into a softlock.
        }
        return search.complete(settled);
    }

    private void solveOnce() {
        if (solverRan || !solvable.orElse(true)) {
            return;
        }
        solverRan = true;
        Outcome outcome = budget.solve(maze);
        if (outcome instanceof Outcome.Solved solved) {
            solution = Optional.of(solved);
            solvable = Optional.of(true);
        } else if (outcome instanceof Outcome.NoRoute) {
            solvable = Optional.of(false);
        } else if (outcome instanceof Outcome.LimitReached stopped
                && stopped.best().isPresent()) {
            solvable = Optional.of(true);
        }
    }

    private void findReachableKeys() {
        if (solution.isPresent() && solution.get().keys().size() == Long.bitCount(keys)) {
            reachable = Optional.of(keys);
            return;
        }
        reach = level.explore(graph -> Reach.of(graph, level, keys));
        solvable = reach.map(Reach::meetsGoal).or(() -> solvable);
        reachable = keys == 0 ? Optional.of(0L) : reach.map(found -> found.flags() & keys);
    }

    /** Tries the level without each key in turn. */
    private Optional<Long> findRequiredKeys(long candidates) {
        if (space.goal().needsKeys() || !solvable.orElse(true)) {
            return Optional.of(candidates);
        }
        long suspected = candidates;
        for (long untried = candidates; untried != 0; untried &= suspected) {
            long key = Long.lowestOneBit(untried);
            Optional<Reach> without = level.explore(space.without(key), graph -> Reach.of(graph, level, 0));
            if (without.isEmpty()) {
                return Optional.empty();
            }
            if (without.get().meetsGoal()) {
                // Unless this key can hurt, the same play wins with it in hand, and so clears the keys it never saw.
                suspected &= (level.helpful & key) != 0 ? without.get().flags() : ~key;
            }
            untried &= ~key;
        }
        return Optional.of(suspected);
    }

    private LevelReport report(Softlock softlock, Optional<List<Finding>> causes) {
        Optional<Long> unreachable = reachable.map(found -> keys & ~found);
        Optional<List<Position>> deadDoors = unreachable.map(lost -> Remarks.deadDoors(maze, lost));
        List<Finding> remarks = new ArrayList<>();
        if (softlock instanceof Softlock.Found found) {
            remarks.add(Remarks.about(maze, found));
        }
        unreachable.ifPresent(lost -> remarks.addAll(Remarks.aboutUnreachableKeys(maze, lost)));
        deadDoors.flatMap(Remarks::aboutDeadDoors).ifPresent(remarks::add);
        boolean unsolvable = !solvable.orElse(true);
        boolean complete = required.isPresent()
                && (unsolvable ? causes.isPresent() : solution.isPresent())
                && (softlock instanceof Softlock.None || softlock instanceof Softlock.Found);
        return new LevelReport(
                solvable,
                solution,
                names(required),
                names(required.flatMap(needed -> reachable.map(found -> found & ~needed))),
                names(unreachable),
                deadDoors,
                softlock,
                unsolvable ? causes.orElse(List.of(Causes.NO_ROUTE)) : List.of(),
                remarks,
                complete ? Optional.empty() : budget.limit());
    }

    private Optional<List<String>> names(Optional<Long> flags) {
        return flags.map(keyFlags -> Remarks.keyNames(maze, keyFlags));
    }
}
