package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flags;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The compiled rules that all cells with the same features share. This is where entering a cell is decided. */
final class Kind {
    final Definition definition;
    final int cost;
    final long needs;
    final long forbids;
    final long picksUp;
    final long sets;
    final long flips;

    /** Whether it requires a flag that nothing turns on, as a door with no key does. */
    final boolean neverOpens;

    private final FlagTable table;
    private final boolean hasConditions;
    private final boolean hasEffects;

    /** Flags that not even a function turns on. */
    private final long withheld;

    /** Compiles a definition as seen from {@code cell}, which matters only to per-cell flags. */
    Kind(Definition definition, int cell, FlagTable table) {
        long needs = 0;
        long forbids = 0;
        long picksUp = 0;
        long sets = 0;
        long flips = 0;
        boolean neverOpens = false;
        for (Definition.FlagRule rule : definition.flagRules) {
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
        this.definition = definition;
        this.cost = definition.stepCost();
        this.needs = needs;
        this.forbids = forbids;
        this.picksUp = picksUp;
        this.sets = sets | picksUp;
        this.flips = flips;
        this.neverOpens = neverOpens;
        this.table = table;
        this.hasConditions = !definition.conditions.isEmpty();
        this.hasEffects = !definition.effects.isEmpty();
        this.withheld = 0;
    }

    /** Copies a kind, less its power to turn some flags on. */
    Kind(Kind kind, long withheld) {
        this.definition = kind.definition;
        this.cost = kind.cost;
        this.needs = kind.needs;
        this.forbids = kind.forbids;
        this.picksUp = kind.picksUp & ~withheld;
        this.sets = kind.sets & ~withheld;
        this.flips = kind.flips & ~withheld;
        this.neverOpens = kind.neverOpens;
        this.table = kind.table;
        this.hasConditions = kind.hasConditions;
        this.hasEffects = kind.hasEffects;
        this.withheld = kind.withheld | withheld;
    }

    Cell cell() {
        return definition.cell;
    }

    boolean admits(int cell, long flags) {
        return (flags & needs) == needs && (flags & forbids) == 0 && (!hasConditions || conditionsHold(cell, flags));
    }

    long flagsAfter(int cell, long flags) {
        long after = (flags | sets) ^ flips;
        return hasEffects ? applyEffects(cell, after) & ~withheld : after;
    }

    boolean letsOut(Direction direction) {
        return definition.forbiddenSteps == 0 || (definition.forbiddenSteps & Definition.bit(direction)) == 0;
    }

    /** Returns the direction that a step into the cell carries on in, or null if it ends here. */
    @Nullable
    Direction onward(Direction direction) {
        return definition.turns == null ? null : definition.turns.get(direction);
    }

    private boolean conditionsHold(int cell, long flags) {
        Flags view = new FlagTable.View(table, cell, flags);
        for (Function<Flags, Boolean> condition : definition.conditions) {
            if (!condition.apply(view)) {
                return false;
            }
        }
        return true;
    }

    private long applyEffects(int cell, long flags) {
        Flags view = new FlagTable.View(table, cell, flags);
        for (Function<Flags, Flags> effect : definition.effects) {
            view = effect.apply(view);
        }
        return ((FlagTable.View) view).bits();
    }
}
