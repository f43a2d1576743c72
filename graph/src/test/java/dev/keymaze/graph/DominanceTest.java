package dev.keymaze.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DominanceTest {
    /** The five lowest bits are advantages. */
    private static final class TwoWords implements Dominance.Relation {
        @Override
        public int words() {
            return 2;
        }

        @Override
        public long split(long flags, long[] advantages) {
            advantages[0] = flags & 7;
            advantages[1] = flags >> 3 & 3;
            return flags >> 5;
        }
    }

    @Test
    void aStateIsDroppedJustIfOneOfTheLatestComparableOnesDominatesIt() {
        SplittableRandom random = new SplittableRandom(1);
        int window = 5;
        Dominance dominance = new Dominance(new TwoWords(), window, Memory.UNMETERED);
        Map<List<Long>, List<long[]>> kept = new HashMap<>();
        int dropped = 0;
        for (int i = 0; i < 5000; i++) {
            int place = random.nextInt(20);
            long cost = random.nextInt(9) - i / 200L;
            long flags = random.nextInt(64);
            List<long[]> group = kept.computeIfAbsent(List.of((long) place, flags >> 5), unused -> new ArrayList<>());
            List<long[]> latest = group.subList(Math.max(0, group.size() - window), group.size());
            boolean isDominated = latest.stream().anyMatch(other -> other[0] <= cost && (flags & ~other[1]) == 0);
            boolean dominatesOne = latest.stream().anyMatch(other -> cost <= other[0] && (other[1] & ~flags) == 0);

            assertThat(dominance.dominates(place, flags, cost)).isEqualTo(isDominated);
            assertThat(dominance.isDominatedBy(place, flags, cost)).isEqualTo(dominatesOne);
            assertThat(dominance.admits(place, flags, cost)).isEqualTo(!isDominated);

            if (isDominated) {
                dropped++;
            } else {
                group.add(new long[] {cost, flags});
            }
        }
        assertThat(dropped).isBetween(1000, 4000);
    }
}
