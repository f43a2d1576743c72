package dev.keymaze.core.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BucketQueueTest {
    private final BucketQueue queue = new BucketQueue(Memory.UNMETERED);

    @ParameterizedTest(name = "priorities from {0} to {1} above the last, in steps of {2}")
    @CsvSource({
        "0, 3, 1",
        "0, 1030, 1",
        "-70, 70, 1",
        "0, 10000000000, 1",
        "0, 50000000, 16000000",
        "-1000000, 90000000, 16000000",
        "0, 100000, 16000000",
        "0, 9000000000000, 1000000000000000"
    })
    void popsEachItemOnceInOrderOfPriority(long leastRise, long mostRise, long unit) {
        BucketQueue queue = new BucketQueue(Memory.UNMETERED, unit);
        Random random = new Random(1);
        List<Long> priorities = new ArrayList<>();
        PriorityQueue<Long> model = new PriorityQueue<>();
        Set<Integer> popped = new HashSet<>();
        long last = 0;
        long highest = 0;
        while (priorities.size() < 5000 || !model.isEmpty()) {
            if (model.isEmpty() || (priorities.size() < 5000 && random.nextInt(100) < 52)) {
                long priority = Math.max(0, last + random.nextLong(leastRise, mostRise));
                queue.push(priority, priorities.size());
                priorities.add(priority);
                model.add(priority);
            } else {
                int item = queue.pop();
                last = model.remove();
                highest = Math.max(highest, last);
                assertThat(priorities.get(item)).isEqualTo(last);
                assertThat(popped.add(item)).isTrue();
                assertThat(queue.highestPopped()).isEqualTo(highest);
            }
            assertThat(queue.isEmpty()).isEqualTo(model.isEmpty());
        }
    }

    @Test
    void popsTheNewestOfEqualsFirst() {
        queue.push(5, 1);
        queue.push(5, -2);
        queue.push(5, 3);

        assertThat(List.of(queue.pop(), queue.pop(), queue.pop())).containsExactly(3, -2, 1);
    }

    @Test
    void beginsAfreshOnceCleared() {
        queue.push(9000, 1);
        queue.push(900, 1);
        queue.push(7, 2);
        queue.push(7, 3);
        queue.pop();
        queue.clear(4);
        queue.push(7, 5);
        queue.push(4, 6);

        assertThat(List.of(queue.pop(), queue.pop())).containsExactly(6, 5);
        assertThat(queue.isEmpty()).isTrue();
    }

    @Test
    void reusesTheRoomOfPoppedItems() {
        long[] bytes = {0};
        BucketQueue metered = new BucketQueue(amount -> bytes[0] += amount);
        for (int priority = 0; priority < 1000; priority++) {
            metered.push(priority, 0);
            metered.pop();
        }

        assertThat(bytes[0]).isBetween(1L, 100L);
    }
}
