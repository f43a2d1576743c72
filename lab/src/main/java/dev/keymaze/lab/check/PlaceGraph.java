package dev.keymaze.lab.check;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The links between {@link StopsAndRegions}, and which of them a walker can take back. So that n portals have O(n) links, each
 * channel of jumps is a node too, numbered after the places. Immutable.
 *
 * <p>A stop is <em>fickle</em> if a move onto it or off it may be beyond undoing for any reason but the price of a
 * lock that then stays open: a one-way, a switch or a toll, say. Between other places, every link goes both ways.
 */
final class PlaceGraph {
    /** The heading of a link that is not a step. */
    private static final int JUMP = -1;

    final StopsAndRegions places;
    final ItemRoles roles;

    /** The weight of a link is the number of locks that spend something where it leads. */
    final Digraph links;

    private final StateSpace space;
    private final Terrain terrain;
    private final int[] offsets;
    private final List<List<Trade>> trades = new ArrayList<>(List.of(List.of()));
    private final IntList linkCells;
    private final IntList linkHeadings;
    private final BitSet fickle = new BitSet();
    private final BitSet risky = new BitSet();

    /**
     * Walkers are all alike, so where each move can be undone, one that is in the way can go on in place of the other,
     * and a team attains just what walkers who passed through each other would. Elsewhere, who stands where matters.
     */
    static PlaceGraph of(StateSpace space, Memory memory) {
        PlaceGraph graph = new PlaceGraph(space, true, memory);
        boolean mayEndWhileWaiting = Arrays.stream(space.starts()).anyMatch(space::isExit)
                || (space.goal() == Goal.ALL_KEYS_THEN_EXIT
                        && !space.terrain().items().names().isEmpty());
        boolean isExact = space.terrain().walkers() == 1 || (graph.canTurnBack() && !mayEndWhileWaiting);
        return isExact ? graph : new PlaceGraph(space, false, memory);
    }

    private PlaceGraph(StateSpace space, boolean withRegions, Memory memory) {
        this.space = space;
        this.terrain = space.terrain();
        this.offsets = space.grid().offsets();
        this.places = new StopsAndRegions(space, withRegions, memory);
        this.roles = new ItemRoles(terrain);
        this.linkCells = new IntList(memory);
        this.linkHeadings = new IntList(memory);
        Facts facts = space.facts();
        for (int stop = 1; places.isStop(stop); stop++) {
            trades.add(terrain.trades(places.cell(stop)));
            fickle.set(stop, !withRegions || facts.hasSlides() || facts.hasFunctions() || hasFickleRule(stop));
            memory.work(1);
        }
        markFickleStartsAndJumps(memory);
        this.links = link(memory);
    }

    private boolean hasFickleRule(int stop) {
        int cell = places.cell(stop);
        boolean found = ((terrain.sets(cell) & ~space.facts().helpfulFlags()) | terrain.flips(cell)) != 0
                || terrain.teleports().landingFrom(cell) != Teleports.NONE;
        for (Trade trade : trades(stop)) {
            found |= !roles.staysOpen(trade);
        }
        int steps = terrain.steps(cell);
        for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
            int next = cell + offsets[heading];
            found |= !Bits.has(steps, heading)
                    && terrain.trait(next) != Terrain.BLOCKED
                    && Bits.has(terrain.steps(next), heading ^ 1);
        }
        return found;
    }

    private void markFickleStartsAndJumps(Memory memory) {
        StateSpace fork = space.fork(memory);
        long flags = alone(fork, fork.start().flags());
        for (int start : space.starts()) {
            if (!fork.admits(start, flags) || fork.flagsAfter(start, flags) != flags) {
                fickle.set(places.of(start));
            }
        }
        // A jump can be undone if each end both leaves by its channel and is a landing of it.
        Jumps jumps = terrain.jumps();
        Set<List<Integer>> lopsided = new HashSet<>();
        for (int jump = 0; jump < jumps.count(); jump++) {
            lopsided.add(List.of(jumps.origin(jump), jumps.channel(jump)));
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                if (!lopsided.remove(List.of(jumps.landing(channel, i), channel))) {
                    fickle.set(places.of(jumps.landing(channel, i)));
                }
            }
        }
        lopsided.forEach(end -> fickle.set(places.of(end.get(0))));
        fickle.clear(StopsAndRegions.NOWHERE);
    }

    private Digraph link(Memory memory) {
        Jumps jumps = terrain.jumps();
        Digraph.Builder builder = new Digraph.Builder(places.count() + jumps.channelCount(), memory);
        int[] lastLinkedFrom = memory.ints(places.count());
        boolean sideMatters = space.facts().hasSlides() || space.facts().hasStepRules();
        builder.endNode();
        for (int place = 1; place < places.count(); place++) {
            for (int i = 0; i < places.rimSize(place); i++) {
                int cell = places.onRim(place, i);
                for (int steps = terrain.steps(cell); steps != 0; steps &= steps - 1) {
                    int heading = Integer.numberOfTrailingZeros(steps);
                    int next = places.of(cell + offsets[heading]);
                    if (next != place && (sideMatters || lastLinkedFrom[next] != place)) {
                        lastLinkedFrom[next] = place;
                        addLink(builder, place, next, cell, heading);
                    }
                }
                memory.work(1);
            }
            int cell = places.cell(place);
            for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
                addLink(builder, place, places.count() + jumps.channel(jump), cell, JUMP);
            }
            if (terrain.teleports().landingFrom(cell) != Teleports.NONE) {
                addLink(builder, place, places.of(terrain.teleports().landingFrom(cell)), cell, JUMP);
            }
            builder.endNode();
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                int landing = jumps.landing(channel, i);
                addLink(builder, places.count() + channel, places.of(landing), landing, JUMP);
            }
            builder.endNode();
        }
        return builder.build();
    }

    private void addLink(Digraph.Builder builder, int from, int to, int cell, int heading) {
        int locks = 0;
        for (Trade trade : trades(to)) {
            locks += trade.change() < 0 ? 1 : 0;
        }
        if (isFickle(from) || isFickle(to) || heading == JUMP || !trades(to).isEmpty()) {
            risky.set(to);
        }
        builder.addEdge(to, locks);
        linkCells.add(cell);
        linkHeadings.add(heading);
    }

    /** Returns a state's flags with the walkers who wait set down on the border, where they are in nobody's way. */
    static long alone(StateSpace space, long flags) {
        long parked = flags;
        for (int walker = 1, last = space.terrain().walkers() - 2; walker <= last + 1; walker++) {
            parked = space.handOver(0, space.waiting(parked, last), parked);
        }
        return parked;
    }

    /** Returns whether every move can be undone, except that a lock stays open and its price spent. */
    boolean canTurnBack() {
        return fickle.isEmpty();
    }

    boolean isFickle(int node) {
        return fickle.get(node);
    }

    /** Returns whether some move that ends in a place may be beyond undoing. */
    boolean isRisky(int place) {
        return risky.get(place);
    }

    boolean isChannel(int node) {
        return node >= places.count();
    }

    List<Trade> trades(int node) {
        return node < trades.size() ? trades.get(node) : List.of();
    }

    /** Returns the cell that a link steps from, or 0 for a jump. */
    int stepsFrom(int link) {
        return linkHeadings.get(link) == JUMP ? 0 : linkCells.get(link);
    }

    /** Lists the move along a link to a place, if the rules allow it. */
    Moves follow(int link, long flags, Moves moves) {
        int heading = linkHeadings.get(link);
        int cell = linkCells.get(link);
        return heading == JUMP ? moves.jumpOnto(cell, flags) : moves.stepFrom(cell, flags, heading);
    }
}
