package dev.keymaze.solvers.astar.keygraph.bound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A bound of zero would be sound too. These hold each bound to how near the cheapest tour it must come. */
class BoundStrengthTest {
    private static final int POINTS = 8;
    private static final int START = POINTS;
    private static final int EXIT = POINTS + 1;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Budget budget = Budget.of(Limits.NONE);

    /** The points, then the start and the exit. If they are in order, each comes after all with lower numbers. */
    private static RelaxedTour tourOf(IntBinaryOperator distance, boolean endsAtExit, boolean areInOrder) {
        return new RelaxedTour(
                (1L << POINTS) - 1,
                LongStream.range(0, POINTS)
                        .map(stop -> areInOrder ? (1L << stop) - 1 : 0)
                        .toArray(),
                START,
                stop -> new Target(
                        new int[] {stop},
                        IntStream.rangeClosed(0, EXIT)
                                .mapToLong(from -> distance.applyAsInt(from, Math.min(stop, EXIT)))
                                .toArray()),
                endsAtExit);
    }

    @Test
    void onATreeTheCutBoundIsExactInAnyOrderOrInOne() {
        for (int trial = 0; trial < 40; trial++) {
            RelaxedTour tour = tourOf(tree(), trial % 2 == 0, trial % 4 >= 2);
            CutTree tree = BoundsTest.treeOf(tour);

            assertThat(tree.largestShortfall()).isZero();
            assertThat(share(tour, 2, new CutBound(tour, tree)::addTo)).isEqualTo(1);
        }
    }

    @Test
    void theCutBoundCountsEveryCrossingOfAZigzag() {
        IntBinaryOperator zigzag = (from, to) -> Math.abs((from % 2 - to % 2) * 100 + from - to);
        RelaxedTour tour = tourOf(zigzag, true, true);

        assertThat(share(tour, 2, new CutBound(tour, BoundsTest.treeOf(tour))::addTo))
                .isEqualTo(1);
    }

    @Test
    void onALineTheCutBoundIsExactWhateverTheOneOrder() {
        for (int trial = 0; trial < 40; trial++) {
            int[] places = random.ints(EXIT + 1, 0, 100).toArray();
            RelaxedTour tour = tourOf((from, to) -> Math.abs(places[from] - places[to]), trial % 2 == 0, true);

            assertThat(share(tour, 2, new CutBound(tour, BoundsTest.treeOf(tour))::addTo))
                    .isEqualTo(1);
        }
    }

    @Test
    void theCutTreeLiesUnderTheDistancesWhateverTheDepthsAndKnowsByHowMuch() {
        for (int trial = 0; trial < 40; trial++) {
            // Keys that lie in several places can break the triangle inequality.
            RelaxedTour tour = tourOf(trial % 2 == 0 ? field() : anyDistances(), false, false);
            CutTree tree = new CutTree(tour, random.longs(POINTS, 0, 200).toArray());
            long shortfall = 0;
            for (int pair = 0; pair < POINTS * POINTS; pair++) {
                long throughTree = 0;
                for (int cut = 0; cut < tree.nodes; cut++) {
                    boolean isCrossed =
                            Bits.has(tree.below[cut], pair / POINTS) != Bits.has(tree.below[cut], pair % POINTS);
                    throughTree += isCrossed ? tree.length[cut] : 0;
                }
                assertThat(throughTree).isLessThanOrEqualTo(2 * tour.distance[pair]);
                shortfall = Math.max(shortfall, 2 * tour.distance[pair] - throughTree);
            }

            assertThat(Arrays.stream(tree.length).min().orElseThrow()).isNotNegative();
            assertThat(tree.largestShortfall()).isEqualTo(shortfall);
        }
    }

    @Test
    void noTourVisitsTwoPointsWithNoWayBetweenThem() {
        IntBinaryOperator traps = (from, to) -> from < POINTS && from != to ? 1 : 0;
        RelaxedTour tour = new RelaxedTour(
                0b11,
                new long[2],
                START,
                stop -> new Target(
                        new int[] {stop},
                        IntStream.rangeClosed(0, EXIT)
                                .mapToLong(from -> traps.applyAsInt(from, stop) * Digraph.FAR)
                                .toArray()),
                false);

        assertThat(TourBound.over(tour, budget)).isEmpty();
    }

    @Test
    void theHeldKarpBoundIsExactWhereThereIsOneOrder() {
        for (int trial = 0; trial < 10; trial++) {
            RelaxedTour tour = tourOf(field(), trial % 2 == 0, true);
            SpanningBound bound = new SpanningBound(tour, tour.distance, tour.toEnd, budget);

            assertThat(share(
                            tour, 1, (bounds, points, firsts) -> bound.addTo(bounds, points, firsts, new long[POINTS])))
                    .isEqualTo(1);
        }
    }

    @Test
    void multipliersCloseMostOfTheSpanningTreesGapOnOpenFloor() {
        long unpricedGap = 0;
        long pricedGap = 0;
        long staleGap = 0;
        long adaptedGap = 0;
        for (int trial = 0; trial < 60; trial++) {
            RelaxedTour tour = tourOf(field(), trial % 2 == 0, false);
            SpanningBound bound = new SpanningBound(tour, tour.distance, tour.toEnd, budget);
            long[] multipliers = bound.initialMultipliers(tour.fromStart);
            unpricedGap += gap(tour, bound, tour.all(), tour.fromStart, new long[POINTS]);
            pricedGap += gap(tour, bound, tour.all(), tour.fromStart, multipliers);
            int last = 1 + random.nextInt(POINTS - 1);
            long left = tour.all() & ~(1L << last);
            long[] fromLast = Arrays.copyOfRange(tour.distance, last * POINTS, (last + 1) * POINTS);
            staleGap += gap(tour, bound, left, fromLast, multipliers);
            adaptedGap += gap(tour, bound, left, fromLast, bound.adaptedMultipliers(multipliers, left, last));
        }

        assertThat(pricedGap).isLessThan(unpricedGap / 20);
        assertThat(adaptedGap).isLessThan(staleGap / 2);
    }

    @Test
    void theTourBoundTakesTheBetterOfTheTwoAndStaysSoundAsItAdaptsMultipliers() {
        for (int trial = 0; trial < 12; trial++) {
            boolean isTree = trial % 3 == 0;
            RelaxedTour tour = tourOf(isTree ? tree() : field(), trial % 2 == 0, false);
            TourBound bound = new TourBound(tour, true, budget);

            double share = share(tour, 1, (bounds, points, firsts) -> {
                RestOfTour rest = bound.of(points, Long.lowestOneBit(tour.all() & ~points));
                Arrays.stream(Bits.indices(firsts)).forEach(first -> bounds[first] = rest.after(first));
            });

            assertThat(share).isGreaterThanOrEqualTo(isTree ? 1 : 0.7);
        }
    }

    @Test
    void onceASearchIsHardMultipliersAdaptToEachSetAndRaiseItsBound() {
        long gain = 0;
        for (int trial = 0; trial < 12; trial++) {
            RelaxedTour tour = tourOf(field(), false, false);
            TourBound adapting = new TourBound(tour, true, budget);
            TourBound fixed = new TourBound(tour, false, budget);
            for (long points = tour.all(); points > 0; points--) {
                long taken = Long.lowestOneBit(tour.all() & ~points);
                int stop = taken == 0 ? START : Bits.first(taken);
                gain += adapting.of(points, taken).from(stop)
                        - fixed.of(points, taken).from(stop);
            }
        }

        assertThat(gain).as("at least a step a set").isGreaterThan(12 << POINTS);
    }

    /** Returns by how much the bound falls short of the cheapest tour from a place with these costs to each point. */
    private static long gap(RelaxedTour tour, SpanningBound bound, long points, long[] toFirst, long[] multipliers) {
        long[] bounds = new long[POINTS];
        bound.addTo(bounds, points, points, multipliers);
        Map<List<Long>, Long> known = new HashMap<>();
        long least = Digraph.FAR;
        long leastBound = Digraph.FAR;
        for (int first : Bits.indices(points)) {
            least = Math.min(least, toFirst[first] + BoundsTest.cheapest(tour, first, points, known));
            leastBound = Math.min(leastBound, toFirst[first] + bounds[first]);
        }
        assertThat(leastBound).isLessThanOrEqualTo(least);
        return least - leastBound;
    }

    /** Returns the sum of the bounds over the sum of the cheapest tours, from every state. */
    private static double share(RelaxedTour tour, int scale, BoundsTest.Bound bound) {
        Map<List<Long>, Long> known = new HashMap<>();
        long bounded = 0;
        long total = 0;
        for (long points = tour.all(); points > 0; points--) {
            if ((Bits.union(tour.before, tour.all() & ~points) & points) == 0) {
                long[] bounds = new long[POINTS];
                bound.addTo(bounds, points, tour.firstOf(points));
                for (int first : Bits.indices(tour.firstOf(points))) {
                    long truth = scale * BoundsTest.cheapest(tour, first, points, known);
                    if (bounds[first] > truth) {
                        throw new AssertionError(bounds[first] + " is above the cheapest tour, " + truth);
                    }
                    bounded += bounds[first];
                    total += truth;
                }
            }
        }
        return (double) bounded / total;
    }

    private IntBinaryOperator field() {
        int[] rows = random.ints(EXIT + 1, 0, 100).toArray();
        int[] columns = random.ints(EXIT + 1, 0, 100).toArray();
        return (from, to) -> Math.abs(rows[from] - rows[to]) + Math.abs(columns[from] - columns[to]);
    }

    private IntBinaryOperator anyDistances() {
        int[] distances = random.ints((EXIT + 1) * (EXIT + 1), 1, 60).toArray();
        return (from, to) -> distances[from * (EXIT + 1) + to];
    }

    /** Each site hangs from a random earlier one. */
    private IntBinaryOperator tree() {
        int[][] distances = new int[EXIT + 1][EXIT + 1];
        for (int site = 1; site <= EXIT; site++) {
            int parent = random.nextInt(site);
            int length = random.nextInt(1, 30);
            for (int other = 0; other < site; other++) {
                distances[site][other] = distances[parent][other] + length;
                distances[other][site] = distances[site][other];
            }
        }
        return (from, to) -> distances[from][to];
    }
}
