package dev.keymaze.lab.check;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Lists the moves between {@link Places} into a buffer, which the next listing reuses. Costs play no part.
 *
 * <p>So that n portals have O(n) edges, a jump goes by way of <em>relays</em>, which are numbered after the places.
 * Each landing has two. Both lead to it, and one leads on to the earlier landings of the channel and the other to the
 * later ones. A portal links to the relays on either side of itself, and so to every landing but its own.
 */
final class PlaceGraph {
    final Search search;
    final StateSpace space;
    final Places places;

    private final Jumps jumps;
    private final Moves moves;
    private final IntList targets;
    private final LongList flagSets;

    /** The landings of all channels in turn, with where each channel begins as an array and as a set. */
    private final int[] landings;

    private final int[] firstLandings;
    private final BitSet channelEdges = new BitSet();

    /** The space may differ from the one that the places were made from in its flags, but not in its cells. */
    PlaceGraph(Places places, StateSpace space, Search search) {
        this.places = places;
        this.space = space;
        this.search = search;
        this.jumps = space.terrain().jumps();
        this.moves = space.newMoves(search);
        this.targets = new IntList(search);
        this.flagSets = new LongList(search);
        this.firstLandings = search.ints(jumps.channelCount() + 1);
        IntList all = new IntList(search);
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                all.add(jumps.landing(channel, i));
            }
            firstLandings[channel + 1] = all.size();
            channelEdges.set(all.size());
        }
        channelEdges.set(0);
        this.landings = all.toArray();
    }

    int start() {
        return places.of(space.start().cell());
    }

    /** Returns whether a node is a relay. The walker never stands on one. */
    boolean isRelay(int node) {
        return node >= places.count();
    }

    boolean isGoal(int node, long flags) {
        return !isRelay(node) && space.isGoal(places.cell(node), flags);
    }

    /** Returns flags that must be on to enter a node. */
    long needs(int node) {
        return isRelay(node) ? 0 : space.terrain().needs(places.cell(node));
    }

    /** Returns flags that entering a node turns on. */
    long sets(int node) {
        return isRelay(node) ? 0 : space.terrain().sets(places.cell(node));
    }

    /** Lists the moves out of a state, counts it against the limit on states, and returns how many there are. */
    int expand(int node, long flags) {
        if (!isRelay(node)) {
            search.countExpanded(places.cell(node), flags);
        }
        return list(node, flags);
    }

    /** Lists the moves out of a state, and returns how many there are. */
    int list(int node, long flags) {
        targets.clear();
        flagSets.clear();
        if (isRelay(node)) {
            listRelay(node, flags);
            return targets.size();
        }
        for (int i = 0; i < places.sourceCount(node); i++) {
            addAll(moves.stepsFrom(places.source(node, i), flags), node, flags);
        }
        int cell = places.cell(node);
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            addRelaysBeside(cell, jumps.channel(jump), flags);
        }
        return targets.size();
    }

    int target(int move) {
        return targets.get(move);
    }

    long flags(int move) {
        return flagSets.get(move);
    }

    private void listRelay(int relay, long flags) {
        int landing = (relay - places.count()) / 2;
        addAll(moves.jumpOnto(landings[landing], flags), relay, flags);
        if (relay == relayToEarlier(landing)) {
            if (!channelEdges.get(landing)) {
                add(relayToEarlier(landing - 1), flags);
            }
        } else if (!channelEdges.get(landing + 1)) {
            add(relayToLater(landing + 1), flags);
        }
    }

    private void addRelaysBeside(int cell, int channel, long flags) {
        int own = Arrays.binarySearch(landings, firstLandings[channel], firstLandings[channel + 1], cell);
        int earlier = (own >= 0 ? own : -own - 1) - 1;
        int later = own >= 0 ? own + 1 : -own - 1;
        if (earlier >= firstLandings[channel]) {
            add(relayToEarlier(earlier), flags);
        }
        if (later < firstLandings[channel + 1]) {
            add(relayToLater(later), flags);
        }
    }

    private int relayToEarlier(int landing) {
        return places.count() + 2 * landing;
    }

    private int relayToLater(int landing) {
        return relayToEarlier(landing) + 1;
    }

    private void addAll(Moves listed, int from, long flagsBefore) {
        search.work(1 + listed.count());
        for (int move = 0; move < listed.count(); move++) {
            int to = places.of(listed.cell(move));
            if (to != from || listed.flags(move) != flagsBefore) {
                add(to, listed.flags(move));
            }
        }
    }

    private void add(int node, long flags) {
        targets.add(node);
        flagSets.add(flags);
    }
}
