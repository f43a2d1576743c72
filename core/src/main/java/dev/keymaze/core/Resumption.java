package dev.keymaze.core;

import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.plugin.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the space of a maze whose play is under way. */
final class Resumption {
    /** Far more than a map can ask for or spend, and far from overflowing. */
    private static final long MOST_HELD = 1_000_000_000_000L;

    private Terrain terrain;
    private Holdings holdings;

    private Resumption(Terrain terrain, Holdings holdings) {
        this.terrain = terrain;
        this.holdings = holdings;
    }

    static StateSpace holding(StateSpace space, String name, long count) {
        Outset outset = space.outset();
        Resumption resumption = new Resumption(space.terrain(), outset.holdings());
        resumption.hold(name, count);
        return space.beginning(resumption.terrain, new Outset(outset.cells(), resumption.holdings, outset.picksUp()));
    }

    static StateSpace from(StateSpace space, Situation situation) {
        Resumption resumption = new Resumption(space.terrain(), Holdings.NOTHING);
        situation.held.forEach(resumption::hold);
        situation.flags.forEach(resumption::turnOn);
        situation.taken.forEach(cell -> resumption.mark(cell, true));
        situation.opened.forEach(cell -> resumption.mark(cell, false));
        int[] cells =
                situation.walkers.stream().mapToInt(space.grid()::cell).sorted().toArray();
        return space.beginning(resumption.terrain, new Outset(cells, resumption.holdings, true));
    }

    static StateSpace after(StateSpace shared, List<Position> route) {
        StateSpace space = shared.fork(Memory.UNMETERED);
        Replay replay = Replayer.replay(space, route);
        if (replay instanceof Replay.Illegal illegal) {
            throw new InvalidMazeException(
                    "move " + illegal.index() + " of the route so far is illegal: " + illegal.reason());
        }
        State end = ((Replay.Legal) replay).end();
        int[] cells = IntStream.range(0, space.terrain().walkers())
                .map(walker -> walker == 0 ? end.cell() : space.waiting(end.flags(), walker - 1))
                .sorted()
                .toArray();
        return space.beginning(space.terrain(), new Outset(cells, Holdings.of(space, end.flags()), false));
    }

    private void hold(String name, long count) {
        int item = terrain.items().names().indexOf(name);
        boolean isKey = terrain.mentions(Flag.key(name));
        if (item < 0 && !isKey) {
            List<String> known = Stream.concat(terrain.keyNames(-1L).stream(), terrain.items().names().stream())
                    .toList();
            throw new InvalidMazeException(
                    known.isEmpty()
                            ? "\"" + name + "\" cannot be held: the map has no key or item"
                            : Spelling.unknown("key or item", name, known));
        }
        long most = item < 0 ? 1 : MOST_HELD;
        if (count < 0 || count > most) {
            throw new InvalidMazeException(String.format(
                    Locale.ROOT,
                    "the count of the %s \"%s\" must be from 0 to %,d, not %,d",
                    item < 0 ? "key" : "item",
                    name,
                    most,
                    count));
        }
        if (item >= 0) {
            holdings = holdings.withMore(item, count);
        }
        if (isKey && count > 0) {
            turnOn(Flag.key(name));
        }
    }

    private void turnOn(Flag flag) {
        if (!terrain.mentions(flag)) {
            throw new InvalidMazeException("the map has no " + flag);
        }
        if (terrain.flagTable().bit(flag, 0) == 0) {
            // A door whose key is not on the map was compiled as a wall.

            terrain = terrain.alsoHaving(flag);
        }
        holdings = holdings.withFlags(terrain.flagTable().bit(flag, 0));
    }

    private void mark(Position position, boolean isItem) {
        boolean found = false;
        for (Trade trade : terrain.kind(terrain.grid().cell(position)).trades) {
            if (isItem == (trade.action() == Trade.Action.GAIN)) {
                found = true;
                holdings = trade.mark() == Trade.NO_MARK ? holdings : holdings.withMark(trade.mark());
            }
        }
        if (!found) {
            throw new InvalidMazeException("there is no " + (isItem ? "item" : "lock") + " at " + position, position);
        }
    }
}
