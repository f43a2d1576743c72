package dev.keymaze.lab.check;

import com.google.common.base.CharMatcher;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Where a level's keys, doors, items and locks are. */
final class LevelContents {
    /** Numbers come first, by value, and then other names by their characters. */
    private static final Comparator<String> NAME_ORDER = Comparator.comparingInt((String name) ->
                    CharMatcher.inRange('0', '9').matchesAllOf(name) ? name.length() : Integer.MAX_VALUE)
            .thenComparing(Comparator.naturalOrder());

    /** The cells with items or locks. */
    final int[] traders;

    private final Maze maze;
    private final StateSpace space;
    private final Terrain terrain;

    LevelContents(Maze maze) {
        this.maze = maze;
        this.space = maze.space();
        this.terrain = space.terrain();
        this.traders = terrain.items().names().isEmpty()
                ? new int[0]
                : Arrays.stream(terrain.specialCells())
                        .filter(cell -> !terrain.trades(cell).isEmpty())
                        .toArray();
    }

    List<String> keyNames(long flags) {
        return terrain.keyNames(flags).stream().sorted(NAME_ORDER).toList();
    }

    List<Position> copiesOf(String key) {
        long bit = 1L << terrain.flags().indexOf(Flag.key(key));
        return where(cell -> (terrain.sets(cell) & bit) != 0);
    }

    List<Position> deadDoors(long lostKeys) {
        Set<String> reachable = Set.copyOf(terrain.keyNames(~lostKeys));
        // A door with no key on the map is compiled as blocked.
        return where(cell -> (terrain.trait(cell) == Terrain.BLOCKED || (terrain.needs(cell) & lostKeys) != 0)
                && !doorNames(at(cell)).allMatch(reachable::contains));
    }

    static Stream<String> doorNames(Cell cell) {
        return cell.features().stream()
                .filter(feature -> feature.type().equals(StandardType.DOOR))
                .flatMap(door -> door.label().stream());
    }

    /** Returns whether a cell has a rule for being opened, whether or not it ever can be. */
    boolean isMeantToOpen(int cell) {
        return terrain.needs(cell) != 0
                || lockAt(cell).isPresent()
                || at(cell).has(StandardType.DOOR)
                || at(cell).has(StandardType.GATE);
    }

    List<Position> doorsOverWalls() {
        return where(cell ->
                terrain.trait(cell) == Terrain.BLOCKED && at(cell).has(StandardType.WALL) && isMeantToOpen(cell));
    }

    /** Returns the first trade of a cell that asks for something. */
    Optional<Trade> lockAt(int cell) {
        return terrain.trades(cell).stream()
                .filter(trade -> trade.action() != Trade.Action.GAIN)
                .findFirst();
    }

    /** Returns the cells of each item, or else each lock, that play gets onto in no cell of its group and did not begin with. */
    List<Position> missedBy(ReachSearch play, boolean items) {
        BitSet met = new BitSet();
        for (int cell : terrain.specialCells()) {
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
    List<Position> giving(int item, List<Position> cells) {
        return cells.stream()
                .filter(at -> terrain.trades(space.grid().cell(at)).stream()
                        .anyMatch(trade -> trade.item() == item && trade.change() > 0))
                .toList();
    }

    private Cell at(int cell) {
        return maze.cellAt(space.grid().position(cell));
    }

    /** Returns a route only because that is the list of positions that takes four bytes each. */
    List<Position> where(IntPredicate wanted) {
        return space.route(Arrays.stream(terrain.specialCells()).filter(wanted).toArray());
    }
}
