package dev.keymaze.core.terrain;

import static java.util.Objects.requireNonNull;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.terrain.StatedRules.Use;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The rules that all cells with the same features share, with their flags as bits. They are the four parts of a
 * transition into the cell: a condition, an effect, a cost, and the arc by which the move is forced on, if any.
 */
public final class CompiledCell {
    final StatedRules stated;

    // The condition.
    final long needs;
    final long forbids;
    /** Whether it requires a flag that nothing turns on, as a door with no key does. */
    final boolean neverOpens;

    // The effect. Trades are conditions too.
    final long picksUp;
    final long sets;
    final long flips;
    final long timers;

    // The flags that its functions ask about, and that they may turn on and off.
    private final Set<Flag> askedByName;
    private final long asked;
    private final long turnedOn;
    private final long turnedOff;

    final List<Trade> trades;

    // The least and the most that a step into it costs, under any flags.
    final int leastCost;
    final int mostCost;

    // A bit for each heading: the sides and corners that no step crosses, and those that no step leaves by.
    final int shutSides;
    final int shutOut;

    /** Whether an octile step may pass beside it, unless it is blocked. */
    final boolean isFreeToAll;

    private final FlagTable table;
    private final int owner;

    /** Flags that not even a function turns on. */
    private final long withheld;

    /** Compiles some rules as seen from the cell {@code owner}, which matters only to per-cell flags. */
    CompiledCell(StatedRules stated, int owner, FlagTable table, List<Trade> trades, long withheld) {
        this.stated = stated;
        this.owner = owner;
        this.table = table;
        this.trades = trades;
        this.withheld = withheld;
        this.needs = bitsOf(Use.REQUIRE);
        this.forbids = bitsOf(Use.FORBID);
        this.picksUp = bitsOf(Use.PICK_UP) & ~withheld;
        this.sets = picksUp | (bitsOf(Use.SET) & ~withheld);
        this.flips = bitsOf(Use.FLIP) & ~withheld;
        this.timers = bitsOf(Use.SET_FOR);

        boolean lacksAKey = false;
        for (StatedRules.FlagRule rule : stated.flagRules) {
            lacksAKey |= rule.use() == Use.REQUIRE && bit(rule.flag()) == 0;
        }
        this.neverOpens = lacksAKey;

        Footprint footprint = hasFunctions() ? traceFunctions() : null;
        this.askedByName = footprint == null ? Set.of() : footprint.named;
        this.asked = footprint == null ? 0 : footprint.asked;
        this.turnedOn = footprint == null ? 0 : footprint.turnedOn & ~withheld & ~table.timed();
        this.turnedOff = footprint == null ? 0 : footprint.turnedOff & ~table.timed();

        int least = stated.cost;
        int most = stated.cost;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            int withFlag = bit(rule.flag()) == 0 ? rule.cost() : rule.costWithFlag();
            least = Math.max(least, Math.min(rule.cost(), withFlag));
            most = Math.max(most, Math.max(rule.cost(), withFlag));
        }
        this.leastCost = least == StatedRules.UNSTATED ? 1 : least;
        this.mostCost = most == StatedRules.UNSTATED ? 1 : most;

        int sides = 0;
        for (StatedRules.SideRule rule : stated.sideRules) {
            // A thin door that can open still keeps diagonal steps off its ends.
            boolean opens = rule.flag() != null && bit(rule.flag()) != 0;
            sides |= StatedRules.headingsTowards(rule.side()) & (opens ? -1 << Neighbourhood.FIRST_DIAGONAL : -1);
        }
        this.shutSides = sides;
        this.shutOut = sides | stated.forbiddenSteps;
        this.isFreeToAll = stated.forbiddenSteps == 0 && !stated.hasConditions;
    }

    private Footprint traceFunctions() {
        Footprint footprint = new Footprint(table, owner);
        stated.conditions.forEach(footprint::trace);
        for (StatedRules.Effect effect : stated.effects) {
            Set<Flag> promised = effect.turnedOff();
            long offBefore = footprint.turnedOff;
            if (!footprint.trace(effect.function())) {
                footprint.turnedOn |= promised == null ? -1L : bitsOf(Use.CHANGE);
                footprint.turnedOff = -1L;
            }
            if (promised != null) {
                footprint.turnedOff = promised.stream().mapToLong(this::bit).reduce(offBefore, (a, b) -> a | b);
            }
        }
        long changedTimers = (footprint.turnedOn | footprint.turnedOff) & table.timed();
        // What a function does that could not be traced is checked when it runs.
        if (changedTimers != 0 && footprint.turnedOff != -1L) {
            throw new InvalidMazeException("the " + table.flags().get(Long.numberOfTrailingZeros(changedTimers))
                    + " has a timer, so " + stated.cell + " may not change it");
        }
        return footprint;
    }

    /** Two flips of one flag cancel out. */
    private long bitsOf(Use use) {
        long bits = 0;
        for (int i = 0; i < stated.flagRules.size(); i++) {
            StatedRules.FlagRule rule = stated.flagRules.get(i);
            long bit = rule.use() == use ? bit(rule.flag()) : 0;
            bits = use == Use.FLIP ? bits ^ bit : bits | bit;
        }
        return bits;
    }

    /** Returns a copy, less its power to turn some flags on. */
    CompiledCell withholding(long flags) {
        return new CompiledCell(stated, owner, table, trades, withheld | flags);
    }

    /** Returns the features that stated these rules. */
    public Cell cell() {
        return stated.cell;
    }

    /** Returns the flags that it requires by name, even those that nothing turns on and that so have no bit. */
    public List<Requirement> requirements() {
        return Stream.concat(
                        stated.flagRules.stream()
                                .filter(rule -> rule.use() == Use.REQUIRE)
                                .map(rule -> new Requirement(rule.flag(), null)),
                        stated.sideRules.stream()
                                .filter(rule -> rule.flag() != null)
                                .map(rule -> new Requirement(requireNonNull(rule.flag()), rule.side())))
                .toList();
    }

    boolean mentions(Flag flag) {
        return stated.mentions(flag) || askedByName.contains(flag);
    }

    /** Returns whether it has any rule but a cost and what it watches. */
    public boolean hasRules() {
        return !stated.kinds.isEmpty();
    }

    /** Returns whether some rule of it is a function. */
    public boolean hasFunctions() {
        return stated.kinds.contains(RuleKind.FUNCTIONS);
    }

    /** Returns whether any rule could keep a walker out, whatever else is on the map. */
    public boolean hasConditions() {
        return stated.hasConditions;
    }

    /** Returns whether it requires a flag that nothing on the map turns on. */
    public boolean neverOpens() {
        return neverOpens;
    }

    /** Returns whether entering it twice in a row leaves the state as entering it once does. */
    public boolean isIdempotent() {
        return (flips | timers) == 0
                && stated.effects.isEmpty()
                && trades.stream().noneMatch(trade -> trade.action() == Trade.Action.SPEND_EACH_TIME);
    }

    /** Returns the flags that starting on it turns on. */
    public long picksUp() {
        return picksUp;
    }

    /** Returns whether it lets a step out on a heading, whatever lies there. */
    public boolean letsOut(int heading) {
        return (shutOut >>> heading & 1) == 0;
    }

    /** Returns whether the flags that are on let a walker into this cell, which lies at {@code at}. */
    public boolean admits(int at, long flags) {
        if ((flags & needs) != needs || (flags & forbids) != 0) {
            return false;
        }
        for (int i = 0; i < stated.conditions.size(); i++) {
            if (!stated.conditions.get(i).apply(new FlagTable.View(table, at, flags))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the flags that are on after a walker enters this cell, which lies at {@code at}. */
    public long flagsAfter(int at, long flags) {
        long after = (flags | sets | timers) ^ flips;
        for (int i = 0; i < stated.effects.size(); i++) {
            StatedRules.Effect effect = stated.effects.get(i);
            long changed = ((FlagTable.View) effect.function().apply(new FlagTable.View(table, at, after))).bits();
            long differing = (changed ^ after) & ~withheld;
            if ((differing & ~((changed & turnedOn) | (after & turnedOff))) != 0) {
                throw PluginException.blame(
                        effect.type(),
                        new IllegalStateException("it changed a flag that it did not name, or that has a timer"));
            }
            after ^= differing;
        }
        return after;
    }

    long mayTurnOn() {
        return sets | flips | timers | turnedOn;
    }

    long mayTurnOff() {
        return flips | turnedOff;
    }

    /** Returns the flags that a cell type may turn on or off in other ways than for good and for certain. */
    long unstable() {
        return flips | timers | turnedOn | turnedOff;
    }

    /** Returns for how many moves entering it turns a flag on, which is 0 unless it is a timer of that flag. */
    public int movesOf(long flag) {
        int moves = 0;
        for (int i = 0; (timers & flag) != 0 && i < stated.flagRules.size(); i++) {
            StatedRules.FlagRule rule = stated.flagRules.get(i);
            moves = bit(rule.flag()) == flag ? Math.max(moves, rule.moves()) : moves;
        }
        return moves;
    }

    /** Returns what a step into it costs while these flags are on. */
    int cost(long flags) {
        int cost = stated.cost;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            cost = Math.max(cost, (flags & bit(rule.flag())) == 0 ? rule.cost() : rule.costWithFlag());
        }
        return leastCost == mostCost ? leastCost : cost;
    }

    /** Returns what a step out on a heading costs, or {@code otherwise} if the next cell decides. */
    int costOut(int heading, int otherwise) {
        return heading < stated.costsOut.length && stated.costsOut[heading] != StatedRules.UNSTATED
                ? stated.costsOut[heading]
                : otherwise;
    }

    /** Returns the flags that its conditions, its thin doors, its cost and its functions go by. */
    long tested() {
        long flags = needs | forbids | asked;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            flags |= bit(rule.flag());
        }
        for (StatedRules.SideRule rule : stated.sideRules) {
            flags |= rule.flag() == null ? 0 : bit(rule.flag());
        }
        return flags;
    }

    /** Returns the flags that may shut the cell, make a step into it dearer, or change what it does. */
    long hindering() {
        long flags = forbids | asked;
        for (StatedRules.FlagCost rule : stated.flagCosts) {
            flags |= rule.costWithFlag() > rule.cost() ? bit(rule.flag()) : 0;
        }
        return flags;
    }

    /** Returns the flags that a step needs to cross the side that lies on a heading from the cell's centre. */
    public long needsAtSide(int heading) {
        long flags = 0;
        for (StatedRules.SideRule rule : stated.sideRules) {
            flags |= rule.flag() != null && rule.side().heading() == heading ? bit(rule.flag()) : 0;
        }
        return flags;
    }

    private long bit(Flag flag) {
        return table.bit(flag, owner);
    }
}
