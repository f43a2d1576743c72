package dev.keymaze.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpanningForestTest {
    private static final int SIZE = 100;

    private record Edge(int one, int other, long cost) {}

    /** The points from 0 up to {@code roots} are roots, which Kruskal's algorithm begins with as one group. */
    @Test
    void agreesWithKruskalOnAnySubsetWithAnyRootsAndMultipliers() {
        SplittableRandom random = new SplittableRandom(1);
        long[] distances = new long[SIZE * SIZE];
        for (int pair = 0; pair < distances.length; pair++) {
            distances[pair] = random.nextInt(1000);
            distances[pair % SIZE * SIZE + pair / SIZE] = distances[pair];
        }
        SpanningForest forest = new SpanningForest(SIZE, distances, Memory.UNMETERED);
        for (int trial = 0; trial < 30; trial++) {
            int roots = trial % 3;
            long[] multipliers = random.longs(SIZE, -200, 200).toArray();
            int[] points = IntStream.range(0, SIZE)
                    .filter(i -> i < roots || random.nextInt(5) > 0)
                    .toArray();
            forest.clear();
            Arrays.stream(points).skip(roots).forEach(forest::add);
            IntStream.range(0, roots)
                    .forEach(root -> forest.addRoot(root, to -> distances[root * SIZE + to], multipliers));
            int[] degrees = new int[SIZE];

            assertThat(forest.span(multipliers, degrees)).isEqualTo(kruskal(points, roots, distances, multipliers));
            assertThat(Arrays.stream(degrees).sum()).isEqualTo(2 * (points.length - Math.max(1, roots)));
        }
    }

    @Test
    void thereIsNoTreeOverPointsThatNoWayJoins() {
        long none = SpanningForest.NO_WAY;
        SpanningForest forest = new SpanningForest(2, new long[] {0, none, none, 0}, Memory.UNMETERED);
        forest.add(0);
        forest.add(1);
        assertThat(forest.span(new long[] {3, 4}, new int[2])).isEqualTo(none);
    }

    private static long kruskal(int[] points, int roots, long[] distances, long[] multipliers) {
        List<Edge> edges = new ArrayList<>();
        for (int one : points) {
            for (int other : points) {
                edges.add(new Edge(one, other, distances[one * SIZE + other] + multipliers[one] + multipliers[other]));
            }
        }
        edges.sort(Comparator.comparingLong(Edge::cost));
        int[] groups =
                IntStream.range(0, SIZE).map(point -> point < roots ? 0 : point).toArray();
        long total = 0;
        for (Edge edge : edges) {
            int kept = groups[edge.one];
            int merged = groups[edge.other];
            if (kept != merged) {
                total += edge.cost;
                Arrays.setAll(groups, point -> groups[point] == merged ? kept : groups[point]);
            }
        }
        return total;
    }
}
