package dev.keymaze.core.terrain;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.keymaze.core.terrain.CompiledTerrain.STOP;
import static java.util.Collections.emptyList;

import com.google.common.base.CharMatcher;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.plugin.PluginException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that the features of one cell state, written down before their flags have bits. */
final class StatedRules implements Rules {
    enum Use {
        REQUIRE(false),
        FORBID(false),
        PICK_UP(true),
        SET(true),
        FLIP(true),
        SET_FOR(true),
        CHANGE(true);

        final boolean turnsOn;

        Use(boolean turnsOn) {
            this.turnsOn = turnsOn;
        }
    }

    /** @param moves for how long the flag stays on, if that is its use */
    record FlagRule(Use use, Flag flag, int moves) {}

    /** @param turnedOff the only flags that it turns off, if the cell type says so */
    record Effect(
            CellType type,
            Function<Flags, Flags> function,
            @Nullable Set<Flag> turnedOff) {}

    record ItemRule(Trade.Action action, String item, int count, String group) {}

    record FlagCost(int cost, Flag flag, int costWithFlag) {}

    /** A thin wall, if it has no flag, or else a thin door. */
    record SideRule(Direction side, @Nullable Flag flag) {}

    record Offset(int rows, int columns) {
        static final Offset NONE = new Offset(0, 0);
    }

    record ChannelJump(String channel, int cost) {}

    record OffsetJump(Offset offset, int cost) {}

    static final int UNSTATED = -1;

    /** For a cell that forces no move on. */
    private static final int[] NO_ONWARD_ARCS = {STOP, STOP, STOP, STOP, STOP, STOP, STOP, STOP};

    final Cell cell;

    /** The kinds of rule that are stated. Costs and switches are told from the compiled cell instead. */
    final Set<RuleKind> kinds = EnumSet.noneOf(RuleKind.class);

    final List<FlagRule> flagRules = new ArrayList<>();

    // Most cells have none of these, so each list is made by its first rule.
    List<ItemRule> itemRules = emptyList();
    List<FlagCost> flagCosts = emptyList();
    List<SideRule> sideRules = emptyList();
    List<Watch> watches = emptyList();

    List<ChannelJump> channelJumps = emptyList();
    List<OffsetJump> offsetJumps = emptyList();
    List<String> landings = emptyList();
    List<String> teleportLandings = emptyList();
    List<Function<Flags, Boolean>> conditions = emptyList();
    List<Effect> effects = emptyList();

    /** By heading; empty if none is stated. */
    int[] costsOut = {};

    /** For each heading that a step comes in on, the arc by which it is forced on. */
    int[] onward = NO_ONWARD_ARCS;

    @Nullable
    String teleport;

    @Nullable
    CellType blocker;

    int cost = UNSTATED;

    /** A bit for each heading. */
    int forbiddenSteps;

    /** Whether any rule could keep a walker out, whatever else is on the map. */
    boolean hasConditions;

    /** Whether each cell with these rules has a flag, an item or a lock to itself. */
    boolean hasOwnState;

    /** Whether two features carry the walker on in different ways, which is a fault of the map and of neither. */
    boolean turnsClash;

    private @Nullable List<Direction> turns;

    private @Nullable CellType speaker;

    StatedRules(Cell cell) {
        this.cell = cell;
        for (Feature feature : cell.features()) {
            speaker = feature.type();
            try {
                feature.type().define(feature, this);
            } catch (RuntimeException | LinkageError e) {
                throw PluginException.blame(feature.type(), e);
            }
        }
        speaker = null;
        if (teleport != null || turns != null) {
            onward = NO_ONWARD_ARCS.clone();
            Arrays.setAll(onward, this::arcAfter);
        }
    }

    /** A teleport comes before a slide, and a diagonal step does not slide. */
    private int arcAfter(int heading) {
        if (teleport != null) {
            return CompiledTerrain.TELEPORT;
        }
        return turns == null || heading >= Neighbourhood.FIRST_DIAGONAL
                ? STOP
                : turns.get(heading).heading();
    }

    /** Returns a bit for each of the three headings that go in a direction, straight or diagonally. */
    static int headingsTowards(Direction direction) {
        return switch (direction) {
            case UP -> 0b0101_0001;
            case DOWN -> 0b1010_0010;
            case LEFT -> 0b1001_0100;
            case RIGHT -> 0b0110_1000;
        };
    }

    boolean mentions(Flag flag) {
        return flagRules.stream().anyMatch(rule -> flag.equals(rule.flag))
                || flagCosts.stream().anyMatch(rule -> flag.equals(rule.flag))
                || sideRules.stream().anyMatch(rule -> flag.equals(rule.flag));
    }

    @Override
    public Rules block() {
        blocker = speaker();
        return this;
    }

    @Override
    public Rules block(int rows, int columns) {
        return add(new Watch(speaker(), new Offset(rows, columns), ".", 0, "", false));
    }

    @Override
    public Rules blockLine(Direction direction) {
        String look = String.valueOf(Watch.DIRECTIONS.charAt(direction.heading()));
        return add(new Watch(speaker(), Offset.NONE, look, Watch.BEAM, "", false));
    }

    @Override
    public Rules unsafeWhen(String pattern) {
        boolean isValid = !pattern.isEmpty() && CharMatcher.anyOf("x.").matchesAllOf(pattern);
        checkArgument(isValid, "a pattern is made of x and ., not %s", pattern);
        return add(new Watch(speaker(), Offset.NONE, pattern.replace('.', Watch.ABSENT), 0, "", false));
    }

    @Override
    public Rules watch(String looks, int range, String path, boolean wraps) {
        checkArgument(
                CharMatcher.anyOf(Watch.DIRECTIONS + ".").matchesAllOf(looks + path),
                "looks and paths are made of U, D, L, R and .");
        checkArgument(range >= 0, "a range cannot be negative");
        String ways = looks.isEmpty() ? String.valueOf(Watch.ALL_WAYS) : looks;
        return add(new Watch(speaker(), Offset.NONE, ways, Math.min(range, Maze.MAX_CELLS), path, wraps));
    }

    @Override
    public Rules blockSide(Direction side) {
        sideRules = with(sideRules, new SideRule(Objects.requireNonNull(side), null));
        return stating(RuleKind.STEP_RULES);
    }

    @Override
    public Rules requireAtSide(Direction side, Flag flag) {
        sideRules = with(sideRules, new SideRule(Objects.requireNonNull(side), Objects.requireNonNull(flag)));
        return stating(RuleKind.STEP_RULES);
    }

    @Override
    public Rules cost(int stated) {
        cost = Math.max(cost, checkCost(stated));
        return this;
    }

    @Override
    public Rules cost(int stated, Flag flag, int costWithFlag) {
        flagCosts =
                with(flagCosts, new FlagCost(checkCost(stated), Objects.requireNonNull(flag), checkCost(costWithFlag)));
        return stating(RuleKind.STEP_RULES);
    }

    @Override
    public Rules costOut(Direction direction, int stated) {
        checkCost(stated);
        if (costsOut.length == 0) {
            costsOut = new int[] {UNSTATED, UNSTATED, UNSTATED, UNSTATED};
        }
        int heading = direction.heading();
        costsOut[heading] = Math.max(costsOut[heading], stated);
        return stating(RuleKind.STEP_RULES);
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
    public Rules setFor(Flag flag, int moves) {
        checkArgument(moves >= 1 && moves <= MAX_MOVES, "a timer runs for 1 to %s moves, not %s", MAX_MOVES, moves);
        return add(new FlagRule(Use.SET_FOR, flag, moves));
    }

    @Override
    public Rules flip(Flag flag) {
        return add(Use.FLIP, flag);
    }

    @Override
    public Rules gain(String item, int count, String group) {
        return add(new ItemRule(Trade.Action.GAIN, item, count, group));
    }

    @Override
    public Rules need(String item, int count) {
        return add(new ItemRule(Trade.Action.NEED, item, count, ""));
    }

    @Override
    public Rules spend(String item, int count, String group) {
        return add(new ItemRule(Trade.Action.SPEND, item, count, group));
    }

    @Override
    public Rules spendEachTime(String item, int count) {
        return add(new ItemRule(Trade.Action.SPEND_EACH_TIME, item, count, ""));
    }

    @Override
    public Rules forbidStepOut(Direction direction) {
        speaker();
        forbiddenSteps |= headingsTowards(direction);
        return stating(RuleKind.ONE_WAYS);
    }

    @Override
    public Rules carryOn(UnaryOperator<Direction> turn) {
        speaker();
        List<Direction> stated = Stream.of(Direction.values())
                .map(turn)
                .map(Objects::requireNonNull)
                .toList();
        turnsClash |= turns != null && !turns.equals(stated);
        turns = stated;
        return stating(RuleKind.SLIDES);
    }

    @Override
    public Rules jumpTo(String channel, int stated) {
        channelJumps = with(channelJumps, new ChannelJump(channel, checkCost(stated)));
        return stating(RuleKind.JUMPS);
    }

    @Override
    public Rules landFrom(String channel) {
        landings = withOnce(landings, channel);
        return stating(RuleKind.JUMPS);
    }

    @Override
    public Rules jumpBy(int rows, int columns, int stated) {
        checkArgument(rows != 0 || columns != 0, "a jump must leave its cell");
        offsetJumps = with(offsetJumps, new OffsetJump(new Offset(rows, columns), checkCost(stated)));
        return stating(RuleKind.JUMPS);
    }

    @Override
    public Rules teleportTo(String channel) {
        speaker();
        turnsClash |= teleport != null && !teleport.equals(channel);
        teleport = Objects.requireNonNull(channel);
        return stating(RuleKind.TELEPORTS);
    }

    @Override
    public Rules receiveTeleports(String channel) {
        teleportLandings = withOnce(teleportLandings, channel);
        return stating(RuleKind.TELEPORTS);
    }

    @Override
    public Rules allowIf(Predicate<Flags> condition) {
        conditions = with(conditions, blaming(speaker(), condition::test));
        hasConditions = true;
        return stating(RuleKind.FUNCTIONS);
    }

    @Override
    public Rules change(UnaryOperator<Flags> effect, Flag... turnedOn) {
        return add(effect, List.of(turnedOn), null);
    }

    @Override
    public Rules change(UnaryOperator<Flags> effect, Set<Flag> turnedOn, Set<Flag> turnedOff) {
        // A set has no fixed order, and the order of flags must be the same on every run.
        return add(
                effect,
                turnedOn.stream().sorted(Comparator.comparing(Flag::toString)).toList(),
                Set.copyOf(turnedOff));
    }

    private Rules add(UnaryOperator<Flags> effect, List<Flag> turnedOn, @Nullable Set<Flag> turnedOff) {
        turnedOn.forEach(flag -> add(Use.CHANGE, flag));
        effects = with(effects, new Effect(speaker(), blaming(speaker(), effect), turnedOff));
        return stating(RuleKind.FUNCTIONS);
    }

    private Rules add(Watch watch) {
        watches = with(watches, watch);
        return this;
    }

    private Rules add(Use use, Flag flag) {
        return add(new FlagRule(use, flag, 0));
    }

    private Rules add(FlagRule rule) {
        speaker();
        flagRules.add(rule);
        hasOwnState |= rule.use.turnsOn && rule.flag.name() == null;
        hasConditions |= !rule.use.turnsOn;
        return stating(RuleKind.KEYS);
    }

    private Rules add(ItemRule rule) {
        checkArgument(!rule.item.isEmpty(), "an item must have a name");
        boolean isValid =
                rule.count == ALL ? rule.action != Trade.Action.GAIN : rule.count >= 1 && rule.count <= MAX_COUNT;
        checkArgument(isValid, "a count must be from 1 to %s, not %s", MAX_COUNT, rule.count);
        itemRules = with(itemRules, rule);
        hasOwnState |= rule.group.isEmpty() && rule.action.happensOnce();
        hasConditions |= rule.action != Trade.Action.GAIN;
        return stating(RuleKind.ITEMS);
    }

    private Rules stating(RuleKind kind) {
        kinds.add(kind);
        return this;
    }

    private <T> List<T> with(List<T> rules, T rule) {
        speaker();
        List<T> more = rules.isEmpty() ? new ArrayList<>() : rules;
        more.add(Objects.requireNonNull(rule));
        return more;
    }

    private List<String> withOnce(List<String> channels, String channel) {
        speaker();
        return channels.contains(channel) ? channels : with(channels, channel);
    }

    /** Returns the type that is stating its rules. A later rule would be lost, or would change a maze that threads share. */
    private CellType speaker() {
        if (speaker == null) {
            throw new IllegalStateException("rules can be stated only until define returns");
        }
        return speaker;
    }

    private int checkCost(int stated) {
        speaker();
        checkArgument(stated >= 0 && stated <= MAX_COST, "a cost must be from 0 to %s, not %s", MAX_COST, stated);
        return stated;
    }

    /** A function runs in the middle of a search, where its fault would otherwise be put down to the solver. */
    private static <T> Function<Flags, T> blaming(CellType type, Function<Flags, T> function) {
        return flags -> PluginException.blaming(type, () -> Objects.requireNonNull(function.apply(flags)));
    }
}
