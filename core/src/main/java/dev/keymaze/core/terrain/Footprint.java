package dev.keymaze.core.terrain;

import static com.google.common.base.Preconditions.checkState;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.plugin.PluginException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * The flags that a cell type's function may ask about, turn on and turn off. A function is pure, and sees flags only by
 * asking this object. So to run it with every sequence of answers shows all that it can do in any state. If there are too
 * many sequences, or it throws on one, it is taken to touch every flag.
 */
final class Footprint implements Flags {
    private static final int MOST_RUNS = 1 << 12;
    private static final int MOST_QUESTIONS = 4 * Maze.MAX_FLAGS;

    long asked;
    long turnedOn;
    long turnedOff;

    /** The flags asked about by name, even those that nothing on the map turns on. */
    final Set<Flag> named = new HashSet<>();

    private final FlagTable table;
    private final int cell;

    // The answers of this run, counted down from the highest, and how many of them have been given.
    private final IntList answers = new IntList(Memory.UNMETERED);
    private int given;

    Footprint(FlagTable table, int cell) {
        this.table = table;
        this.cell = cell;
    }

    /** Adds all that a function can do, and returns false if that could not be found out. */
    boolean trace(Function<Flags, ?> function) {
        answers.clear();
        try {
            for (int run = 0; run < MOST_RUNS; run++) {
                given = 0;
                Object unused = function.apply(this);
                while (!answers.isEmpty() && answers.get(answers.size() - 1) == 0) {
                    answers.removeLast();
                }
                if (answers.isEmpty()) {
                    return true;
                }
                answers.add(answers.removeLast() - 1);
            }
        } catch (PluginException e) { // No play need give these answers. If one does, the fault is reported then.
        }
        asked = -1L;
        return false;
    }

    private int answer(long about) {
        asked |= about;
        checkState(given < MOST_QUESTIONS);
        if (given == answers.size()) {
            answers.add(Long.bitCount(about));
        }
        return answers.get(given++);
    }

    @Override
    public boolean has(Flag flag) {
        named.add(flag);
        return answer(table.bit(flag, cell)) > 0;
    }

    @Override
    public int count(String group) {
        return answer(table.bitsOf(group));
    }

    @Override
    public Flags with(Flag flag) {
        turnedOn |= table.bit(flag, cell);
        return this;
    }

    @Override
    public Flags without(Flag flag) {
        turnedOff |= table.bit(flag, cell);
        return this;
    }
}
