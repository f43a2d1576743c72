package dev.keymaze.core.paging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LayersTest {
    private final Layers layers = new Layers(Memory.UNMETERED);

    @Test
    void putsStraysBesideTheEntriesOfTheirPage() {
        layers.add(entry(1, 7));
        layers.add(entry(1, 5));
        layers.add(entry(3, 2));
        layers.addStray(entry(4, 1));
        layers.addStray(entry(1, 6));
        layers.addStray(entry(2, 9));

        assertThat(nextLayer())
                .containsExactly(entry(1, 6), entry(1, 7), entry(1, 5), entry(2, 9), entry(3, 2), entry(4, 1));
        assertThat(layers.advance()).isFalse();
    }

    @Test
    void losesNothingFromALayerInAnyOrder() {
        Random random = new Random(1);
        for (int size = 1; size < 200; size++) {
            List<Long> added = new ArrayList<>();
            for (int cell = 1; cell <= size; cell++) {
                long entry = entry(random.nextInt(10), cell);
                added.add(entry);
                if (random.nextBoolean()) {
                    layers.add(entry);
                } else {
                    layers.addStray(entry);
                }
            }
            assertThat(nextLayer().stream().sorted())
                    .isEqualTo(added.stream().sorted().toList());
        }
    }

    @Test
    void addsOnlyTheChosenSteps() {
        layers.addSteps(50, 10, 1, 0, 0, 1);
        layers.addSteps(70, 10, 0, 1, 1, 0);
        layers.addSteps(90, 10, 0, 0, 0, 0);

        assertThat(nextLayer()).containsExactly(40L, 51L, 80L, 69L);
    }

    private List<Long> nextLayer() {
        assertThat(layers.advance()).isTrue();
        List<Long> entries = new ArrayList<>();
        while (layers.hasNext()) {
            entries.add(layers.next());
        }
        return entries;
    }

    private static long entry(int page, int cell) {
        return (long) page << Integer.SIZE | cell;
    }
}
