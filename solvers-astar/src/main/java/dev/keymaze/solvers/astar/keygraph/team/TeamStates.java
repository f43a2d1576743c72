package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.RowTable;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;
import java.util.List;

/**
 * The states of a team, and what it may do next. A state's <em>place</em> numbers a list of stops, one for each walker.
 * Walkers are all alike, so each crew's stops are kept in order, and a crew with nothing left to do is put back on its
 * starts.
 */
final class TeamStates {
    static final int START = 0;

    /** The place once a walker has reached an exit with all that the goal asks for. */
    static final int OUT = -1;

    /** Is told of a walker and a target that it might go to next. */
    interface Errands {
        void add(int walker, int target);
    }

    final List<Crew> crews;
    private final KeyGraph map;
    private final Crew[] crewOf;
    private final RowTable places;
    private final long[] stops;

    TeamStates(KeyGraph map, Memory memory) {
        this.map = map;
        this.crews = Crew.allOf(map, memory);
        this.crewOf = new Crew[map.sources.length];
        this.stops = new long[crewOf.length];
        this.places = new RowTable(stops.length, memory);
        for (Crew crew : crews) {
            Arrays.fill(crewOf, crew.first(), crew.end(), crew);
            putOnItsStarts(crew);
        }
        places.intern(stops);
    }

    int stop(int place, int walker) {
        return (int) places.get(place, walker);
    }

    void copyStops(int place, long[] copy) {
        places.copy(place, copy);
    }

    /** Lists what may be done next. Doors only open, so no route loses by going to the exit last. */
    void listErrands(long held, Errands errands) {
        long targets = map.keys.firstOf(map.keys.all & ~held) & keysOfTheCrewsToMove(held);
        boolean mayLeave = Bits.within(map.keys.required, held);
        for (int walker = 0; walker < crewOf.length; walker++) {
            for (long rest = targets & crewOf[walker].keys(); rest != 0; rest &= rest - 1) {
                errands.add(walker, Bits.first(rest));
            }
            if (mayLeave && crewOf[walker].hasExit()) {
                errands.add(walker, KeyGraph.END);
            }
        }
    }

    /**
     * A partial-order reduction, so that the order in which independent crews take turns is not searched. It looks for a
     * small set of crews that has a duty left and waits for no other crew: every missing key that lies in their parts, or
     * that their doors need, lies in no other part. Every route has a next leg by one of those crews. No earlier leg is of
     * any use to that one, so it could as well come first. This returns the missing keys of those crews.
     */
    private long keysOfTheCrewsToMove(long held) {
        long fewest = ~held;
        for (Crew crew : crews) {
            long keys = crew.duties() & ~held;
            for (long known = 0; keys != known; ) {
                known = keys;
                for (Crew other : crews) {
                    keys |= (other.keys() & keys) == 0 ? 0 : (other.keys() | other.doors()) & ~held;
                }
            }
            fewest = keys != 0 && Long.bitCount(keys) < Long.bitCount(fewest) ? keys : fewest;
        }
        return fewest;
    }

    /** Returns the place after a walker goes to a stop, given the keys that are held by then. */
    int after(int place, int walker, int stop, long held) {
        if (stop == LegGraph.END) {
            return OUT;
        }
        Crew crew = crewOf[walker];
        places.copy(place, stops);
        stops[walker] = stop;
        if (!crew.hasExit() && Bits.within(crew.keys(), held)) {
            putOnItsStarts(crew);
        } else if (crew.starts().length > 1) {
            Arrays.sort(stops, crew.first(), crew.end());
        }
        return places.intern(stops);
    }

    private void putOnItsStarts(Crew crew) {
        for (int i = 0; i < crew.starts().length; i++) {
            stops[crew.first() + i] = crew.starts()[i];
        }
    }
}
