package dev.keymaze.lab.check;

import static java.util.Objects.requireNonNullElse;

import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.LegGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Says whether a walker can certainly go on to a state that is tested in its turn. A play that is stuck stays stuck whatever it
 * does, so it can go on opening locks until it can open no more, and end on a cell that it can come back to if there is one. If a
 * level has a softlock it therefore has one of that kind, and no other state needs a search for a win. On a timed map the walker
 * might be caught on the way, so there this says nothing.
 */
final class WayOn {
    private final LevelModel level;
    private final LevelGraph graph;
    private final CompiledSpace space;
    private final AreaFlood flood;

    /** Places and flags from which a lock is known to be within reach. */
    private final StateTable waysOn;

    WayOn(LevelModel level, StateSpace fork, Gains all, Memory memory) {
        this.level = level;
        this.waysOn = new StateTable(memory);
        this.graph = level.graph;
        this.space = CompiledSpace.of(fork);
        this.flood = new AreaFlood(level, fork, all, AreaFlood.Aim.GET_STUCK, memory);
    }

    /**
     * Tests every real walker who comes into an area.
     *
     * @param poorest the state of one who has forgone the gains, and whom each of them dominates
     */
    boolean isOpenTo(int cell, long poorest) {
        if (space.facts().has(RuleKind.TIME)) {
            return false;
        }
        if (graph.irreversible.get(cell)) {
            return flood.moves.from(cell, poorest).toList().stream()
                    .anyMatch(move -> !graph.irreversible.get(move.to().cell()));
        }
        return canOpenALock(cell, poorest)
                || (space.terrain().walkers() == 1 && canOpenALock(cell, withEarlierLocksPaid(cell, poorest)));
    }

    private boolean canOpenALock(int cell, long flags) {
        if (waysOn.find(graph.placeOf(cell), flags) != StateTable.ABSENT) {
            return true;
        }
        Area area = flood.from(null, LevelGraph.NOWHERE, cell, flags);
        for (int link : requireNonNullElse(area.frontier(), new int[0])) {
            if (isShut(link, flags) && graph.follow(link, area.flags(), flood.move)) {
                noteWaysOn(flags);
                return true;
            }
        }
        return false;
    }

    /** From the places that the flood came to with no help from a gain, a walker with these flags can go to where it began. Of those, the open locks are worth noting, since other plays come in by them. */
    private void noteWaysOn(long flags) {
        long lacking = flood.gains.flags & ~space.flagsOn(flags);
        for (int i = 0; i < flood.places.size(); i++) {
            int place = flood.places.get(i);
            int cell = graph.cell(place);
            int mark = graph.spentMarks[place];
            boolean mayAskForItems = mark == LevelGraph.NEVER_SPENT
                    && !space.terrain().trades(cell).isEmpty();
            if (mayAskForItems || (space.terrain().tests(cell) & lacking) != 0) {
                return;
            }
            if (i == 0 || (mark >= 0 && space.isMarked(flags, mark))) {
                waysOn.intern(place, flags);
            }
        }
    }

    private boolean isShut(int link, long flags) {
        for (Trade trade : graph.links.weight(link) == 0
                ? List.<Trade>of()
                : space.terrain().trades(graph.target(link))) {
            if (trade.action() == Trade.Action.SPEND && trade.count() > 0 && space.isDue(trade, flags)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The poorest walker is in debt for every open lock. But once a play has come to the places that lie ahead, by open locks
     * alone, it never leaves them. So it had paid for each lock elsewhere by then, with items from elsewhere, and owed nothing.
     */
    private long withEarlierLocksPaid(int cell, long poorest) {
        BitSet ahead = placesAhead(cell, poorest);
        BitSet marksAhead = new BitSet();
        BitSet marksElsewhere = new BitSet();
        for (int node = LegGraph.END + 1; node < graph.sketch.terminals(); node++) {
            for (Trade trade : level.items.tradesAt(node)) {
                if (trade.mark() != Trade.NO_MARK) {
                    (ahead.get(graph.placeOfNode(node)) ? marksAhead : marksElsewhere).set(trade.mark());
                }
            }
        }
        long[] paid = new long[space.terrain().items().names().size()];
        Arrays.setAll(paid, item -> -space.held(space.start().flags(), item));
        marksElsewhere.stream().mapToObj(space.terrain().items()::firstOf).forEach(trade -> {
            boolean isAhead = marksAhead.get(trade.mark());
            boolean isDone = !space.isDue(trade, poorest);
            // What the poorest walker holds already, or can still fetch, must not pay twice.
            paid[trade.item()] += trade.action() == Trade.Action.SPEND
                    ? (isDone && !isAhead ? level.items.price(trade) : 0)
                    : isDone || isAhead ? -level.items.most(trade.mark()) : 0;
        });
        long flags = poorest;
        for (int item = 0; item < paid.length; item++) {
            flags = space.givenMore(flags, item, Math.max(0, paid[item]));
        }
        return flags;
    }

    private BitSet placesAhead(int cell, long flags) {
        BitSet ahead = new BitSet();
        IntList open = new IntList(Memory.UNMETERED);
        graph.sketch.nodesAt(cell).map(graph::placeOfNode).forEach(open::add);
        while (!open.isEmpty()) {
            int place = open.removeLast();
            for (int link = graph.links.firstEdge(place);
                    !ahead.get(place) && link < graph.links.endEdge(place);
                    link++) {
                if (!isShut(link, flags)) {
                    open.add(graph.links.to(link));
                }
            }
            ahead.set(place);
        }
        return ahead;
    }
}
