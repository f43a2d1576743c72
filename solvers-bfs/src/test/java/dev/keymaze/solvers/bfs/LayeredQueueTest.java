package dev.keymaze.solvers.bfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LayeredQueueTest {
    private final LayeredQueue queue = new LayeredQueue(Memory.UNMETERED);

    @Test
    void keepsTheStatesOfAPageTogether() {
        queue.add(entry(3, 1));
        queue.add(entry(1, 1));
        queue.nextLayer();
        assertThat(queue.next()).isEqualTo(entry(1, 1));
        queue.add(entry(1, 7));
        queue.add(entry(4, 1));
        queue.add(entry(1, 5));
        assertThat(queue.next()).isEqualTo(entry(3, 1));
        queue.add(entry(1, 6));
        queue.add(entry(3, 2));
        queue.add(entry(2, 9));

        assertThat(nextLayer())
                .containsExactly(entry(1, 6), entry(1, 7), entry(1, 5), entry(2, 9), entry(3, 2), entry(4, 1));
        assertThat(queue.nextLayer()).isFalse();
    }

    @Test
    void losesNothingFromALayerInAnyOrder() {
        Random random = new Random(1);
        for (int size = 1; size < 200; size++) {
            List<Long> added = new ArrayList<>();
            for (int cell = 1; cell <= size; cell++) {
                long entry = entry(random.nextInt(10), cell);
                added.add(entry);
                queue.add(entry);
                if (queue.hasNext() && random.nextBoolean()) {
                    queue.next();
                }
            }
            List<Long> layer = nextLayer();
            assertThat(layer).isSortedAccordingTo(Comparator.comparing(VisitedSet::pageNumber));
            assertThat(layer.stream().sorted())
                    .isEqualTo(added.stream().sorted().toList());
            layer.forEach(queue::add);
            queue.nextLayer();
        }
    }

    @Test
    void addsOnlyTheChosenSteps() {
        queue.addNeighbours(50, 10, 1, 0, 0, 1);
        queue.addNeighbours(70, 10, 0, 1, 1, 0);
        queue.addNeighbours(90, 10, 0, 0, 0, 0);

        assertThat(nextLayer()).containsExactly(40L, 51L, 80L, 69L);
    }

    private List<Long> nextLayer() {
        assertThat(queue.nextLayer()).isTrue();
        List<Long> entries = new ArrayList<>();
        while (queue.hasNext()) {
            entries.add(queue.next());
        }
        return entries;
    }

    private static long entry(int page, int cell) {
        return (long) page << Integer.SIZE | cell;
    }
}
