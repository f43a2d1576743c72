package dev.keymaze.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DominanceTest {
    @Test
    void aStateIsDroppedJustIfOneOfTheLatestOnItsShelfIsAsGood() {
        SplittableRandom random = new SplittableRandom(1);
        int window = 5;
        Dominance dominance = new Dominance(2, window, Memory.UNMETERED);
        Map<Integer, List<long[]>> kept = new HashMap<>();
        int dropped = 0;
        for (int i = 0; i < 5000; i++) {
            int number = random.nextInt(40);
            long cost = random.nextInt(9) - i / 200L;
            long[] merits = {random.nextInt(8), random.nextInt(4)};
            List<long[]> shelf = kept.computeIfAbsent(number, unused -> new ArrayList<>());
            boolean isOutdone = shelf.stream()
                    .skip(Math.max(0, shelf.size() - window))
                    .anyMatch(
                            other -> other[0] <= cost && (merits[0] & ~other[1]) == 0 && (merits[1] & ~other[2]) == 0);

            assertThat(dominance.admits(number, cost, merits)).isEqualTo(!isOutdone);

            if (isOutdone) {
                dropped++;
            } else {
                shelf.add(new long[] {cost, merits[0], merits[1]});
            }
        }
        assertThat(dropped).isBetween(1000, 4000);
    }
}
