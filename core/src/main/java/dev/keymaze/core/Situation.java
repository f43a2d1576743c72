package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.core.state.Outset;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, as the game describes it, for {@link Maze#from}. Each method adds to this object and returns it.
 *
 * <pre>{@code
 * Maze rest = level.from(Situation.at(player).holding("gold").holding("coin", 3).taken(chest).opened(gate));
 * }</pre>
 */
public final class Situation {
    private final List<Position> walkers;
    private final Map<String, Long> held = new LinkedHashMap<>();
    private final List<Position> taken = new ArrayList<>();
    private final List<Position> opened = new ArrayList<>();
    private final List<Flag> flags = new ArrayList<>();
    private final Map<Flag, Integer> timers = new LinkedHashMap<>();
    private long tick;
    private @Nullable Direction facing;

    private Situation(List<Position> walkers) {
        this.walkers = walkers;
    }

    /** Begins with where each walker stands. As on a start, it picks up whatever still lies there. */
    public static Situation at(Position... walkers) {
        return new Situation(List.of(walkers));
    }

    /** Says that a key, or one of an item, is in hand. */
    public Situation holding(String keyOrItem) {
        return holding(keyOrItem, 1);
    }

    /** Says how many of an item are in hand now, whatever was taken and spent to get there. */
    public Situation holding(String item, long count) {
        held.put(item, count);
        return this;
    }

    /** Says that the items in these cells, and the rest of their groups, are gone. */
    public Situation taken(Position... cells) {
        Collections.addAll(taken, cells);
        return this;
    }

    /** Says that the locks in these cells, and the rest of their groups, are paid for. */
    public Situation opened(Position... cells) {
        Collections.addAll(opened, cells);
        return this;
    }

    /** Says that a switch is on. */
    public Situation switchedOn(String name) {
        return with(Flag.switchNamed(Spelling.composed(name)));
    }

    /** Says that a named flag, such as one of a plugin's, is on. */
    public Situation with(Flag flag) {
        checkArgument(flag.name() != null, "the flag of one cell cannot be named: use Maze.after");
        flags.add(flag);
        return this;
    }

    /** Says that the timer of a switch runs for so many more moves. */
    public Situation timer(String name, int movesLeft) {
        return timer(Flag.switchNamed(Spelling.composed(name)), movesLeft);
    }

    /** Says that a named flag, such as one of a plugin's, stays on for so many more moves. */
    public Situation timer(Flag flag, int movesLeft) {
        boolean isInRange = movesLeft >= 0 && movesLeft <= Rules.MAX_MOVES;
        checkArgument(isInRange, "a timer has 0 to %s moves left, not %s", Rules.MAX_MOVES, movesLeft);
        timers.put(flag, movesLeft);
        return this;
    }

    /** Says how many moves have been made since the game began, which tells where the guards are. */
    public Situation atTick(long tick) {
        checkArgument(tick >= 0, "a tick cannot be negative");
        this.tick = tick;
        return this;
    }

    /** Says which way the last step went. Without this, the next step pays for no turn. */
    public Situation facing(Direction facing) {
        this.facing = facing;
        return this;
    }

    Outset outsetOn(CompiledTerrain terrain) {
        Outset outset = new Outset(
                terrain,
                walkers.stream().mapToInt(terrain.grid()::cell).sorted().toArray());
        held.forEach(outset::hold);
        flags.forEach(outset::turnOn);
        timers.forEach(outset::runTimer);
        outset.tick = tick;
        outset.facing = facing;
        taken.forEach(cell -> outset.mark(cell, /* isItem= */ true));
        opened.forEach(cell -> outset.mark(cell, /* isItem= */ false));
        return outset;
    }
}
