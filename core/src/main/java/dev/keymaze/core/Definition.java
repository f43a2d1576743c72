package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.plugin.PluginException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rules that the features of one cell state, written down before their flags have bits. */
final class Definition implements Rules {
    enum Use {
        REQUIRE(false),
        FORBID(false),
        PICK_UP(true),
        SET(true),
        FLIP(true),
        CHANGE(true);

        final boolean turnsOn;

        Use(boolean turnsOn) {
            this.turnsOn = turnsOn;
        }
    }

    record FlagRule(Use use, Flag flag) {}

    record Offset(int rows, int columns) {}

    record ChannelJump(String channel, int cost) {}

    record OffsetJump(Offset offset, int cost) {}

    final Cell cell;
    final List<FlagRule> flagRules = new ArrayList<>();
    final List<Offset> watched = new ArrayList<>();
    final List<ChannelJump> channelJumps = new ArrayList<>();
    final List<OffsetJump> offsetJumps = new ArrayList<>();
    final List<String> landings = new ArrayList<>();
    final List<Function<Flags, Boolean>> conditions = new ArrayList<>();
    final List<Function<Flags, Flags>> effects = new ArrayList<>();

    @Nullable
    Map<Direction, Direction> turns;

    @Nullable
    CellType blocker;

    @Nullable
    CellType watcher;

    int forbiddenSteps;
    boolean hasOwnFlag;

    /** Whether two features carry the walker on in different ways, which is a fault of the map and of neither. */
    boolean turnsClash;

    private int statedCost = -1;
    private CellType speaker = StandardType.FLOOR;

    Definition(Cell cell) {
        this.cell = cell;
        for (Feature feature : cell.features()) {
            speaker = feature.type();
            try {
                speaker.define(feature, this);
            } catch (RuntimeException | LinkageError e) {
                throw PluginException.blame(speaker, e);
            }
        }
    }

    /** Returns a direction's bit in {@link #forbiddenSteps}. */
    static int bit(Direction direction) {
        return switch (direction) {
            case UP -> 1;
            case DOWN -> 2;
            case LEFT -> 4;
            case RIGHT -> 8;
        };
    }

    int stepCost() {
        return statedCost < 0 ? 1 : statedCost;
    }

    /** Returns whether entering or leaving the cell involves more than paying for the step. */
    boolean isSpecial() {
        return !flagRules.isEmpty()
                || hasJumps()
                || !conditions.isEmpty()
                || !effects.isEmpty()
                || turns != null
                || forbiddenSteps != 0;
    }

    boolean hasJumps() {
        return !channelJumps.isEmpty() || !offsetJumps.isEmpty() || !landings.isEmpty();
    }

    @Override
    public Rules block() {
        blocker = speaker;
        return this;
    }

    @Override
    public Rules block(int rows, int columns) {
        watcher = speaker;
        watched.add(new Offset(rows, columns));
        return this;
    }

    @Override
    public Rules cost(int cost) {
        statedCost = Math.max(statedCost, checkCost(cost));
        return this;
    }

    @Override
    public Rules require(Flag flag) {
        return add(Use.REQUIRE, flag);
    }

    @Override
    public Rules forbid(Flag flag) {
        return add(Use.FORBID, flag);
    }

    @Override
    public Rules pickUp(Flag flag) {
        return add(Use.PICK_UP, flag);
    }

    @Override
    public Rules set(Flag flag) {
        return add(Use.SET, flag);
    }

    @Override
    public Rules flip(Flag flag) {
        return add(Use.FLIP, flag);
    }

    @Override
    public Rules forbidStepOut(Direction direction) {
        forbiddenSteps |= bit(direction);
        return this;
    }

    @Override
    public Rules carryOn(UnaryOperator<Direction> turn) {
        Map<Direction, Direction> stated = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.values()) {
            stated.put(direction, Objects.requireNonNull(turn.apply(direction)));
        }
        turnsClash |= turns != null && !turns.equals(stated);
        turns = stated;
        return this;
    }

    @Override
    public Rules jumpTo(String channel, int cost) {
        channelJumps.add(new ChannelJump(channel, checkCost(cost)));
        return this;
    }

    @Override
    public Rules landFrom(String channel) {
        if (!landings.contains(channel)) {
            landings.add(channel);
        }
        return this;
    }

    @Override
    public Rules jumpBy(int rows, int columns, int cost) {
        checkArgument(rows != 0 || columns != 0, "a jump must leave its cell");
        offsetJumps.add(new OffsetJump(new Offset(rows, columns), checkCost(cost)));
        return this;
    }

    @Override
    public Rules allowIf(Predicate<Flags> condition) {
        conditions.add(blaming(speaker, condition::test));
        return this;
    }

    @Override
    public Rules change(UnaryOperator<Flags> effect, Flag... turnedOn) {
        effects.add(blaming(speaker, effect));
        for (Flag flag : turnedOn) {
            add(Use.CHANGE, flag);
        }
        return this;
    }

    private Rules add(Use use, Flag flag) {
        flagRules.add(new FlagRule(use, flag));
        hasOwnFlag |= use.turnsOn && flag.name() == null;
        return this;
    }

    private static int checkCost(int cost) {
        checkArgument(cost >= 0 && cost <= MAX_COST, "a cost must be from 0 to %s, not %s", MAX_COST, cost);
        return cost;
    }

    /** A function runs in the middle of a search, where its fault would otherwise be put down to the solver. */
    private static <T> Function<Flags, T> blaming(CellType type, Function<Flags, T> function) {
        return flags -> {
            try {
                return Objects.requireNonNull(function.apply(flags));
            } catch (RuntimeException | LinkageError e) {
                throw PluginException.blame(type, e);
            }
        };
    }
}
