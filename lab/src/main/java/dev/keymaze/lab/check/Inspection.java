package dev.keymaze.lab.check;

import com.google.common.collect.Comparators;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Bits;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One check of one level: its steps, and what they have settled so far. */
final class Inspection {
    // A softlock is a fault whatever it costs. So once there is one, the search for the cheapest
    // gets only this long, or one of so many parts of the time limit if that is more.
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(3);
    private static final int PARTS_OF_PATIENCE = 20;

    private final Maze maze;
    private final StateSpace space;
    private final Solver solver;
    private final Limits limits;
    private final Budget budget;
    private final LevelContents contents;
    private final long keys;

    private @Nullable LevelModel model;
    private Optional<Boolean> solvable = Optional.empty();
    private Optional<Outcome.Solved> solution = Optional.empty();
    private Optional<Long> reachable = Optional.empty();
    private Optional<Long> required = Optional.empty();
    private Optional<List<Position>> unreachableItems = Optional.empty();
    private Optional<List<Position>> deadLocks = Optional.empty();
    private Optional<List<Finding>> causes = Optional.empty();
    private Softlock softlock;
    private boolean hasSoughtCheapest;
    private boolean lacksStory;

    Inspection(Maze maze, Solver solver, Limits limits) {
        this.maze = maze;
        this.space = maze.space();
        this.solver = solver;
        this.limits = limits;
        this.budget = Budget.of(limits);
        this.contents = new LevelContents(maze);
        this.keys = space.terrain().keyFlags();
        this.softlock = CompiledSpace.of(space).isReversible() ? new Softlock.None() : new Softlock.Unknown();
        if (keys == 0) {
            reachable = Optional.of(0L);
            required = reachable;
        }
        if (contents.tradeCells.length == 0) {
            unreachableItems = Optional.of(List.of());
            deadLocks = unreachableItems;
        }
    }

    /**
     * The steps that settle the verdict come first, and the least costs last, since those take far longer. A level with
     * no flags and no items is the exception: there one solve is quicker than making the model.
     *
     * @param isForTheVerdict whether to stop once the verdict is settled, and leave the rest unknown
     */
    LevelReport run(boolean isForTheVerdict) {
        Timetable timetable = new Timetable(limits, budget);
        boolean isBare = space.terrain().flags().isEmpty() && contents.tradeCells.length == 0;
        if (isBare) {
            timetable.add(this::lacksSolution, this::solve);
            timetable.run();
        }
        timetable.add(() -> solvable.isEmpty(), share -> solvable = Optional.of(model().canBeWonWithout(0, share)));
        timetable.add(() -> !isUnsolvable() && softlock instanceof Softlock.Unknown, this::findAnySoftlock);
        if (isForTheVerdict) {
            return report(timetable.run());
        }
        timetable.add(
                () -> isUnsolvable() && causes.isEmpty(),
                share -> causes = Optional.of(new Causes(model(), share).findings()));
        timetable.add(() -> required.isEmpty(), this::sortKeys);
        timetable.add(() -> deadLocks.isEmpty(), this::findMissedItemsAndLocks);
        timetable.add(
                () -> !isUnsolvable() && !(softlock instanceof Softlock.None) && !hasSoughtCheapest,
                this::findCheapestSoftlock);
        timetable.add(() -> lacksStory, this::tellStory);
        timetable.add(() -> !isBare && lacksSolution(), this::solve);
        return report(timetable.run());
    }

    private boolean isUnsolvable() {
        return !solvable.orElse(true);
    }

    private boolean lacksSolution() {
        return !isUnsolvable() && solution.isEmpty();
    }

    /** Nearly every step needs it, so it is made within the whole budget and not one step's share. */
    private LevelModel model() {
        if (model == null) {
            Budget own = budget.nest();
            try {
                model = new LevelModel(maze, own);
            } finally {
                if (model == null) {
                    own.close();
                }
            }
        }
        return model;
    }

    private void solve(Budget share) {
        Outcome outcome = solver.solve(maze, share);
        if (outcome instanceof Outcome.Unsupported unsupported) {
            throw new IllegalArgumentException(solver.name() + " does not take this map: " + unsupported.reason());
        } else if (outcome instanceof Outcome.Found) {
            throw new IllegalArgumentException(solver.name() + " does not prove its route cheapest");
        } else if (outcome instanceof Outcome.LimitReached stopped) {
            solvable = stopped.best().isPresent() ? Optional.of(true) : solvable;
            throw new Timetable.CutShort(stopped.limit());
        }
        solution = outcome instanceof Outcome.Solved solved ? Optional.of(solved) : Optional.empty();
        solvable = Optional.of(solution.isPresent());
    }

    /** Either search settles it, and either may be far the quicker, so each has a short turn first. */
    private void findAnySoftlock(Budget share) {
        LevelModel level = model();
        Timetable.briefly(share, turn -> new SoftlockSearch(level, turn).find()).ifPresent(route -> note(route, false));
        if (softlock instanceof Softlock.Unknown) {
            Timetable.briefly(share, turn -> new CheapestSoftlock(level, turn).find(solver))
                    .ifPresent(route -> note(route, true));
        }
        if (softlock instanceof Softlock.Unknown) {
            note(new SoftlockSearch(level, share).find(), false);
        }
    }

    private void findCheapestSoftlock(Budget share) {
        LevelModel level = model();
        if (softlock instanceof Softlock.Found) {
            Duration patience = Comparators.max(LEAST_PATIENCE, limits.timeout().dividedBy(PARTS_OF_PATIENCE));
            try (Budget own = share.nest(Limits.NONE.withTimeout(patience))) {
                own.attempt(() -> new CheapestSoftlock(level, own).find(solver)).ifPresent(route -> note(route, true));
            }
        } else {
            note(new CheapestSoftlock(level, share).find(solver), true);
        }
        hasSoughtCheapest = true;
    }

    private void note(Optional<Route> stuck, boolean isCheapest) {
        softlock = stuck.<Softlock>map(route -> new Softlock.Found(
                        ((Replay.Legal) maze.replay(route)).cost(), route, isCheapest, Optional.empty()))
                .orElse(new Softlock.None());
        hasSoughtCheapest = isCheapest;
        lacksStory = stuck.isPresent();
    }

    /** The route stands without its story, so a limit here leaves no question open. */
    private void tellStory(Budget share) {
        lacksStory = false;
        Softlock.Found found = (Softlock.Found) softlock;
        softlock = new Softlock.Found(
                found.cost(), found.route(), found.isCheapest(), SoftlockStory.of(maze, found.route(), share));
    }

    /** A key is required if the level cannot be won without it. Under a goal that asks for them all, each is. */
    private void sortKeys(Budget share) {
        if (reachable.isEmpty()) {
            boolean winsWithAll = space.goal().needsKeys() && solvable.orElse(false);
            reachable =
                    Optional.of(winsWithAll ? keys : keys & new ReachSearch(model(), keys, new int[0], share).flags());
        }
        long needed = reachable.get();
        for (int key : Bits.indices(space.goal().needsKeys() || isUnsolvable() ? 0 : needed)) {
            needed &= model().canBeWonWithout(1L << key, share) ? ~(1L << key) : -1L;
        }
        required = Optional.of(needed);
    }

    private void findMissedItemsAndLocks(Budget share) {
        ReachSearch play = new ReachSearch(model(), 0, contents.tradeCells, share);
        unreachableItems = Optional.of(contents.missedBy(play, true));
        deadLocks = Optional.of(contents.missedBy(play, false));
    }

    private LevelReport report(Optional<Outcome.Limit> limit) {
        Optional<Long> unreachable = reachable.map(found -> keys & ~found);
        // A dead end is a softlock only on a level that can be won.
        Softlock onWinnable =
                solvable.isEmpty() && softlock instanceof Softlock.Found ? new Softlock.Unknown() : softlock;
        return new LevelReport(
                maze,
                solvable,
                solution,
                required.map(contents::keyNames),
                required.flatMap(needed -> reachable.map(found -> contents.keyNames(found & ~needed))),
                unreachable.map(contents::keyNames),
                unreachable.map(lost -> contents.requiringLost(lost, Flag::isKey)),
                unreachableItems,
                deadLocks,
                isUnsolvable() ? new Softlock.None() : onWinnable,
                isUnsolvable() ? causes.orElse(List.of(Causes.NO_ROUTE)) : List.of(),
                limit);
    }
}
