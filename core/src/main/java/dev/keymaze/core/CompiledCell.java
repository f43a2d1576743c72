package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import java.util.function.Function;

/** The rules that all cells with the same features share, with their flags as bits. */
final class CompiledCell {
    static final Trade[] NO_TRADES = {};

    final StatedRules stated;
    final Trade[] trades;
    final long needs;
    final long forbids;
    final long picksUp;
    final long sets;
    final long flips;

    /** Whether it requires a flag that nothing turns on, as a door with no key does. */
    final boolean neverOpens;

    /** Whether an octile step may pass beside it, unless it is blocked. */
    final boolean isFreeToAll;

    /** The least and the most that a step into it costs, under any flags. */
    final int leastCost;

    final int mostCost;

    // A bit for each heading: the sides and corners that no step crosses, and those that no step leaves by.
    final int shutSides;
    final int shutOut;

    private final FlagTable table;
    private final int cell;

    /** Flags that not even a function turns on. */
    private final long withheld;

    /** Compiles some rules as seen from {@code cell}, which matters only to per-cell flags. */
    CompiledCell(StatedRules stated, int cell, FlagTable table, Trade[] trades, long withheld) {
        long needs = 0;
        long forbids = 0;
        long picksUp = 0;
        long sets = 0;
        long flips = 0;
        boolean neverOpens = false;
        for (StatedRules.FlagRule rule : stated.flagRules) {
            long bit = table.bit(rule.flag(), cell);
            switch (rule.use()) {
                case REQUIRE -> {
                    needs |= bit;
                    neverOpens |= bit == 0;
                }
                case FORBID -> forbids |= bit;
                case PICK_UP -> picksUp |= bit;
                case SET -> sets |= bit;
                case FLIP -> flips ^= bit;
                case CHANGE -> {}
            }
        }
        int least = stated.cost;
        int most = stated.cost;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            int withFlag = table.bit(rule.flag(), cell) == 0 ? rule.cost() : rule.costWithFlag();
            least = Math.max(least, Math.min(rule.cost(), withFlag));
            most = Math.max(most, Math.max(rule.cost(), withFlag));
        }
        int sides = 0;
        for (StatedRules.SideRule rule : stated.sideRules) {
            boolean opens = rule.flag() != null && table.bit(rule.flag(), cell) != 0;
            sides |= Neighbourhood.headingsTowards(rule.side()) & (opens ? -1 << Neighbourhood.FIRST_DIAGONAL : -1);
        }
        this.stated = stated;
        this.trades = trades;
        this.needs = needs;
        this.forbids = forbids;
        this.picksUp = picksUp & ~withheld;
        this.sets = (sets | picksUp) & ~withheld;
        this.flips = flips & ~withheld;
        this.neverOpens = neverOpens;
        this.isFreeToAll = stated.forbiddenSteps == 0 && !stated.hasConditions();
        this.leastCost = least == StatedRules.UNSTATED ? 1 : least;
        this.mostCost = most == StatedRules.UNSTATED ? 1 : most;
        this.shutSides = sides;
        this.shutOut = sides | stated.forbiddenSteps;
        this.table = table;
        this.cell = cell;
        this.withheld = withheld;
    }

    /** Returns a copy, less its power to turn some flags on. */
    CompiledCell withholding(long flags) {
        return new CompiledCell(stated, cell, table, trades, withheld | flags);
    }

    Cell cell() {
        return stated.cell;
    }

    boolean admits(int at, long flags) {
        return (flags & needs) == needs
                && (flags & forbids) == 0
                && (stated.conditions.isEmpty() || conditionsHold(at, flags));
    }

    long flagsAfter(int at, long flags) {
        long after = (flags | sets) ^ flips;
        return stated.effects.isEmpty() ? after : applyEffects(at, after) & ~withheld;
    }

    int cost(long flags) {
        if (leastCost == mostCost) {
            return leastCost;
        }
        int cost = stated.cost;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            cost = Math.max(cost, (flags & bit(rule.flag())) == 0 ? rule.cost() : rule.costWithFlag());
        }
        return cost;
    }

    /** Returns the flags that its conditions, its thin doors and its cost go by. */
    long tested() {
        long flags = needs | forbids;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            flags |= bit(rule.flag());
        }
        for (StatedRules.SideRule rule : stated.sideRules) {
            flags |= rule.flag() == null ? 0 : bit(rule.flag());
        }
        return flags;
    }

    /** Returns the flags that make a step into the cell dearer. */
    long dearerWith() {
        long flags = 0;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            flags |= rule.costWithFlag() > rule.cost() ? bit(rule.flag()) : 0;
        }
        return flags;
    }

    /** Returns what a step out on a heading costs, or {@link StatedRules#UNSTATED} if the next cell decides. */
    int costOut(int heading) {
        return heading < stated.costsOut.length ? stated.costsOut[heading] : StatedRules.UNSTATED;
    }

    /** Returns the flags that a straight step needs to cross the side that it leaves by on this heading. */
    long needsAtSide(int heading) {
        long flags = 0;
        for (StatedRules.SideRule rule : stated.sideRules) {
            flags |= rule.flag() != null && Neighbourhood.heading(rule.side()) == heading ? bit(rule.flag()) : 0;
        }
        return flags;
    }

    private long bit(Flag flag) {
        return table.bit(flag, cell);
    }

    private boolean conditionsHold(int at, long flags) {
        Flags view = new FlagTable.View(table, at, flags);
        for (Function<Flags, Boolean> condition : stated.conditions) {
            if (!condition.apply(view)) {
                return false;
            }
        }
        return true;
    }

    private long applyEffects(int at, long flags) {
        Flags view = new FlagTable.View(table, at, flags);
        for (Function<Flags, Flags> effect : stated.effects) {
            view = effect.apply(view);
        }
        return ((FlagTable.View) view).bits();
    }
}
