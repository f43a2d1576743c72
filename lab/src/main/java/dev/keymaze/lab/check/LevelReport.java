package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import java.util.List;
import java.util.Optional;

/**
 * What a check settled. An empty {@code Optional} means that a limit left that part unknown. The three lists of keys
 * share out the map's keys, each in name order.
 *
 * @param level the maze that was checked, which has the goal that was judged and the unit of the costs
 * @param solvable whether the goal can be met
 * @param solution a cheapest route, with its cost and key order; also empty if the level is unsolvable
 * @param requiredKeys keys that some play picks up, and without which the goal is out of reach; on an unsolvable
 *     level that is all that can be picked up
 * @param optionalKeys keys that some play picks up, and that the level can be won without
 * @param unreachableKeys keys that no play picks up; play ends at the goal
 * @param deadDoors the doors, thin ones too, whose key is absent or unreachable, row by row
 * @param unreachableItems the cells of the items that no play takes, row by row
 * @param deadLocks the cells of the locks that no play gets onto, row by row
 * @param softlock whether play can get stuck
 * @param causes why an unsolvable level is so, from the goal back to the root cause; otherwise empty
 * @param limit the limit that left something unknown, if any did
 */
public record LevelReport(
        Maze level,
        Optional<Boolean> solvable,
        Optional<Outcome.Solved> solution,
        Optional<List<String>> requiredKeys,
        Optional<List<String>> optionalKeys,
        Optional<List<String>> unreachableKeys,
        Optional<List<Position>> deadDoors,
        Optional<List<Position>> unreachableItems,
        Optional<List<Position>> deadLocks,
        Softlock softlock,
        List<Finding> causes,
        Optional<Outcome.Limit> limit) {

    /** The report in a word. A fault outranks a limit. */
    public enum Verdict {
        /** Solvable, and no play gets stuck. */
        OK,
        /** No play meets the goal. */
        UNSOLVABLE,
        /** Solvable, but some play gets stuck. */
        SOFTLOCKED,
        /** No fault was found, but a limit left something unknown. */
        UNKNOWN
    }

    /** Copies the findings. */
    public LevelReport {
        causes = List.copyOf(causes);
    }

    /** Returns the report in a word. */
    public Verdict verdict() {
        if (!solvable.orElse(true)) {
            return Verdict.UNSOLVABLE;
        }
        if (softlock instanceof Softlock.Found) {
            return Verdict.SOFTLOCKED;
        }
        return limit.isPresent() ? Verdict.UNKNOWN : Verdict.OK;
    }

    /** Returns in words the softlock, what no play picks up and what never opens. */
    public List<Finding> remarks() {
        return Remarks.on(this);
    }

    /** Returns the verdict as one sentence, such as "Solvable at a cost of 24, with no softlock." */
    public String headline() {
        return ReportSentences.headline(this);
    }

    /** Returns the whole report in plain sentences, the {@linkplain #headline() headline} first. */
    public List<String> sentences() {
        return ReportSentences.sentences(this);
    }
}
