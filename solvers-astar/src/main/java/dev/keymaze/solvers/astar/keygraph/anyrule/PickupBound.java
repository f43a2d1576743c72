package dev.keymaze.solvers.astar.keygraph.anyrule;

import static dev.keymaze.solvers.astar.keygraph.bound.Subgradient.FRACTION;

import dev.keymaze.core.Budget;
import dev.keymaze.core.StateSpace;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.Subgradient;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on taking any k more of the items of one name and then ending the route. It is the q-route relaxation
 * of Christofides, Mingozzi and Toth, with Lagrange multipliers.
 *
 * <p>The first k items that a route takes form a walk from item to item that never turns straight back. Dynamic
 * programming finds the cheapest such walk, but that may visit one item again and again. So each visit pays its item's
 * multiplier, and the k highest multipliers of the items that are left are refunded. A real route pays no more than
 * that refund, so the bound holds for any multipliers of at least 0. They are raised on the items that the cheapest
 * walk overuses.
 */
final class PickupBound {

    private static final long NO_WAY = Digraph.FAR << FRACTION;
    private static final int NONE = -1;

    /** For each first item: the cost of the cheapest walk, the item that it goes to next, and the cheapest that goes elsewhere. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Walks(long[] cheapest, int[] next, long[] otherwise) {
        long from(int item, int cameFrom) {
            return next[item] == cameFrom ? otherwise[item] : cheapest[item];
        }
    }

    private final int[] marks;
    private final List<Target> places;
    private final Targets targets;
    private final Budget budget;
    private final long[][] legs;
    private final long[] multipliers;

    /** For each number of pickups less one, the walks that make so many. */
    private final List<Walks> levels = new ArrayList<>();

    /** For each number of pickups less one, the cost of the cheapest walk from each node. */
    private final long[] @Nullable [] fromNode;

    private final int[] dearestFirst;

    /** @param tuning the work that may go on the multipliers, which suit the pickups that the start lacks */
    PickupBound(int[] marks, int pickupsAtStart, Targets targets, long tuning, Budget budget) {
        this.marks = marks;
        this.places = Arrays.stream(marks).mapToObj(targets::item).toList();
        this.targets = targets;
        this.budget = budget;
        this.legs = new long[marks.length][];
        this.multipliers = new long[marks.length];
        this.fromNode = new long[marks.length][];
        for (int from = 0; from < marks.length; from++) {
            legs[from] = budget.longs(marks.length);
            for (int to = 0; to < marks.length; to++) {
                legs[from][to] = from == to ? NO_WAY : places.get(from).distanceTo(places.get(to)) << FRACTION;
            }
        }
        if (pickupsAtStart > 2 && pickupsAtStart <= marks.length) {
            levelMultipliers(pickupsAtStart);
            tune(pickupsAtStart, (int) Math.min(8L * marks.length, tuning / (pickupsAtStart * workOfALevel())));
        }
        this.dearestFirst = IntStream.range(0, marks.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -multipliers[i]))
                .mapToInt(i -> i)
                .toArray();
    }

    private long workOfALevel() {
        return 1 + (long) marks.length * marks.length / 8;
    }

    /** Sets the first multipliers, so that passing through an item in a cluster costs as much as passing through the most
     * remote one that must be taken. */
    private void levelMultipliers(int pickups) {
        long[] passing = new long[marks.length];
        for (int i = 0; i < marks.length; i++) {
            passing[i] = Arrays.stream(legs[i]).sorted().limit(2).sum() / 2;
        }
        long level =
                Arrays.stream(passing).sorted().skip(pickups - 1L).findFirst().orElseThrow();
        Arrays.setAll(multipliers, i -> level >= NO_WAY / 2 ? 0 : Math.max(0, level - passing[i]));
    }

    private void tune(int pickups, int rounds) {
        Subgradient.Relaxation problem = excess -> {
            Arrays.fill(excess, -1);
            long bound = walkFromTheStart(pickups, excess)
                    - Arrays.stream(multipliers).sum();
            levels.clear();
            return bound;
        };
        if (rounds > 0) {
            double typicalLeg = (double) problem.solve(new int[marks.length]) / pickups;
            new Subgradient(rounds, 0.06, 0.01, 0.5, 0).tune(multipliers, typicalLeg, problem);
        }
    }

    /** Returns what the cheapest walk from the start pays, and counts about how often it comes to each item. */
    private long walkFromTheStart(int pickups, int[] visits) {
        long[] walks = walks(pickups);
        long least = NO_WAY;
        int at = NONE;
        for (int i = 0; i < marks.length; i++) {
            long cost = (places.get(i).distances()[LegGraph.SOURCE] << FRACTION) + walks[i];
            if (cost < least) {
                least = cost;
                at = i;
            }
        }
        for (int level = pickups - 1, before = NONE; at != NONE; level--) {
            visits[at]++;
            int onward = level == 0 ? NONE : bestNext(level, at, before);
            before = at;
            at = onward;
        }
        return least;
    }

    private int bestNext(int level, int from, int except) {
        int best = NONE;
        long least = NO_WAY;
        for (int to = 0; to < marks.length; to++) {
            long cost = legs[from][to] + levels.get(level - 1).from(to, from);
            if (to != except && cost < least) {
                least = cost;
                best = to;
            }
        }
        return best;
    }

    private long[] walks(int pickups) {
        while (levels.size() < pickups) {
            addLevel();
        }
        return levels.get(pickups - 1).cheapest;
    }

    private void addLevel() {
        int level = levels.size();
        long[] first = new long[marks.length];
        long[] second = new long[marks.length];
        int[] goesTo = new int[marks.length];
        for (int from = 0; from < marks.length; from++) {
            long least = level == 0 ? places.get(from).distanceTo(targets.end) << FRACTION : NO_WAY;
            long nextLeast = NO_WAY;
            goesTo[from] = NONE;
            if (level > 0) {
                Walks shorter = levels.get(level - 1);
                for (int to = 0; to < marks.length; to++) {
                    long cost = legs[from][to] + shorter.from(to, from);
                    if (cost < nextLeast) {
                        nextLeast = Math.max(least, cost);
                        goesTo[from] = cost < least ? to : goesTo[from];
                        least = Math.min(least, cost);
                    }
                }
            }
            first[from] = Math.min(NO_WAY, least + multipliers[from]);
            second[from] = Math.min(NO_WAY, nextLeast + multipliers[from]);
        }
        levels.add(new Walks(first, goesTo, second));
        budget.work(workOfALevel());
    }

    /** Returns the refund in a state that must take so many more, or -1 if too few are left. */
    long refund(int pickups, StateSpace space, long state) {
        long refund = 0;
        int left = pickups;
        for (int i = 0; i < marks.length && left > 0; i++) {
            if (!space.isMarked(state, marks[dearestFirst[i]])) {
                refund += multipliers[dearestFirst[i]];
                left--;
            }
        }
        return left > 0 ? -1 : refund;
    }

    /** Returns the bound from a node, for at least one pickup and no more than there are items. */
    long from(int node, int pickups, long refund) {
        if (fromNode[pickups - 1] == null) {
            fromNode[pickups - 1] = tabulate(walks(pickups));
        }
        long paid = fromNode[pickups - 1][node];
        return paid >= NO_WAY ? Digraph.FAR : Subgradient.unscaled(paid - refund);
    }

    private long[] tabulate(long[] walks) {
        long[] table = budget.longs(targets.nodes);
        Arrays.fill(table, NO_WAY);
        for (int i = 0; i < marks.length; i++) {
            Target place = places.get(i);
            for (int node = 0; node < table.length; node++) {
                long distance = place.distances()[node];
                // A walker has taken the item that it stands on.
                if (distance > 0 || Arrays.binarySearch(place.nodes(), node) < 0) {
                    table[node] = Math.min(table[node], (distance << FRACTION) + walks[i]);
                }
            }
            budget.work(table.length / 8);
        }
        return table;
    }
}
