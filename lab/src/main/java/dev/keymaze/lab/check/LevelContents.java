package dev.keymaze.lab.check;

import com.google.common.base.CharMatcher;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Requirement;
import dev.keymaze.graph.Bits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Says where a level's keys, doors, items and locks are. It goes by what cells do, and not by their types. */
final class LevelContents {
    /** Numbers come first, by value, and then other names by their characters. */
    private static final Comparator<String> NAME_ORDER = Comparator.comparingInt((String name) ->
                    CharMatcher.inRange('0', '9').matchesAllOf(name) ? name.length() : Integer.MAX_VALUE)
            .thenComparing(Comparator.naturalOrder());

    /** The cells with items or locks. */
    final int[] tradeCells;

    private final Maze maze;
    private final StateSpace space;
    private final Terrain terrain;

    LevelContents(Maze maze) {
        this.maze = maze;
        this.space = maze.space();
        this.terrain = space.terrain();
        this.tradeCells = Arrays.stream(terrain.specialCells())
                .filter(cell -> !terrain.trades(cell).isEmpty())
                .toArray();
    }

    List<String> keyNames(long flags) {
        return terrain.keyNames(flags).stream().sorted(NAME_ORDER).toList();
    }

    /** Returns the cells that turn on a flag which the map has. */
    List<Position> providing(Flag flag) {
        int bit = terrain.flags().indexOf(flag);
        return where(cell -> Bits.has(terrain.mayTurnOn(cell), bit));
    }

    Cell at(int cell) {
        return maze.cellAt(space.grid().position(cell));
    }

    List<Requirement> requirements(int cell) {
        return CompiledTerrain.of(space).kind(cell).requirements();
    }

    /** Returns whether a flag is one of some that no play turns on, or one that nothing on the map turns on. */
    boolean isLost(Flag flag, long lostFlags) {
        int bit = terrain.flags().indexOf(flag);
        return bit < 0 || (flag.name() != null && Bits.has(lostFlags, bit));
    }

    /** Returns the cells that require a {@linkplain #isLost lost} flag of some kind, to enter or at a side. */
    List<Position> requiringLost(long lostFlags, Predicate<Flag> kind) {
        // Only these can. A cell that cannot be entered without a flag that nothing turns on is compiled as blocked.
        IntPredicate isSuspect = cell -> terrain.trait(cell) == Terrain.BLOCKED
                || (terrain.needs(cell) & lostFlags) != 0
                || maze.space().facts().has(RuleKind.STEP_RULES);
        return where(isSuspect.and(cell -> requirements(cell).stream()
                .anyMatch(need -> kind.test(need.flag()) && isLost(need.flag(), lostFlags))));
    }

    /** Returns the first few flags that some cell requires and nothing turns on, apart from keys, which have dead doors. */
    List<Flag> absentFlags() {
        return requiringLost(0, flag -> !flag.isKey()).stream()
                .flatMap(at -> requirements(space.grid().cell(at)).stream().map(Requirement::flag))
                .filter(flag -> !flag.isKey() && isLost(flag, 0))
                .distinct()
                .limit(Maze.MAX_FLAGS)
                .toList();
    }

    /** Returns whether a cell is a door, a gate or a lock, whether or not it can ever be opened. */
    boolean isMeantToOpen(int cell) {
        return terrain.forbids(cell) != 0
                || lockAt(cell).isPresent()
                || requirements(cell).stream().anyMatch(need -> need.side() == null);
    }

    /** Returns the first trade of a cell that asks for something. */
    Optional<Trade> lockAt(int cell) {
        return terrain.trades(cell).stream()
                .filter(trade -> trade.action() != Trade.Action.GAIN)
                .findFirst();
    }

    String itemOf(Trade trade) {
        return terrain.items().names().get(trade.item());
    }

    /** Returns the cells of each item, or else each lock, that play gets onto in no cell of its group and did not begin with. */
    List<Position> missedBy(ReachSearch play, boolean items) {
        BitSet met = new BitSet();
        for (int cell : tradeCells) {
            for (Trade trade : terrain.trades(cell)) {
                if (trade.mark() != Trade.NO_MARK
                        && (play.getsOnto(cell) || space.isMarked(space.start().flags(), trade.mark()))) {
                    met.set(trade.mark());
                }
            }
        }
        return where(cell -> !play.getsOnto(cell)
                && terrain.trades(cell).stream()
                        .filter(trade -> (trade.change() > 0) == items)
                        .anyMatch(trade -> trade.mark() == Trade.NO_MARK || !met.get(trade.mark())));
    }

    /** Returns those of some cells that give an item. */
    List<Position> giving(String item, List<Position> cells) {
        return cells.stream()
                .filter(at -> terrain.trades(space.grid().cell(at)).stream()
                        .anyMatch(trade -> trade.change() > 0 && itemOf(trade).equals(item)))
                .toList();
    }

    /** Returns the cells with rules that pass a test. The list is a route only because that takes four bytes a cell. */
    List<Position> where(IntPredicate wanted) {
        return space.route(Arrays.stream(terrain.specialCells()).filter(wanted).toArray());
    }
}
