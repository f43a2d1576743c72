package dev.keymaze.core.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;

import dev.keymaze.core.State;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class CollectionsTest {
    private final Random random = new Random(1);

    @Test
    void listsGrowAndKeepTheirValues() {
        IntList ints = new IntList(Memory.UNMETERED);
        LongList longs = new LongList(Memory.UNMETERED);
        for (int i = 0; i < 100; i++) {
            ints.add(i);
            longs.add((long) i << 40);
        }
        assertThat(ints.removeLast()).isEqualTo(99);
        assertThat(ints.toArray()).isEqualTo(IntStream.range(0, 99).toArray());
        assertThat(longs.get(3)).isEqualTo(3L << 40);
        assertThat(ints.isEmpty()).isFalse();
        ints.clear();
        longs.clear();
        assertThat(ints.isEmpty()).isTrue();
        assertThat(longs.size()).isZero();
    }

    @Test
    void theHeapAgreesWithAPriorityQueue() {
        MinHeap heap = new MinHeap(Memory.UNMETERED);
        PriorityQueue<Long> expected = new PriorityQueue<>();
        long[] priorities = random.longs(5000, -50, 500).toArray();
        for (int item = 0; item < priorities.length || !expected.isEmpty(); ) {
            if (item < priorities.length && (expected.isEmpty() || random.nextInt(5) < 3)) {
                expected.add(priorities[item]);
                heap.push(priorities[item], item++);
            } else {
                assertEquals(expected.peek(), heap.leastPriority());
                assertEquals(expected.remove(), priorities[heap.pop()]);
            }
            assertEquals(expected.isEmpty(), heap.isEmpty());
        }
    }

    @Test
    void theStateTableNumbersPairsInTheOrderFirstSeenAndChargesForThem() {
        AtomicLong held = new AtomicLong();
        StateTable table = new StateTable(held::addAndGet);
        Map<State, Integer> expected = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            State state = new State(random.nextInt(50), Long.rotateRight(random.nextInt(200), 4));
            assertEquals(expected.getOrDefault(state, StateTable.ABSENT), table.find(state.cell(), state.flags()));
            expected.putIfAbsent(state, expected.size());
            int id = table.intern(state.cell(), state.flags());
            assertEquals(expected.get(state), id);
            assertEquals(state, new State(table.place(id), table.flags(id)));
        }
        assertThat(table.size()).isEqualTo(expected.size());
        assertThat(held.get() / table.size()).isBetween(20L, 48L);
    }

    @Test
    void memoryChargesForANewArrayBeforeItLetsGoOfTheOld() {
        Memory memory = mock(Memory.class, CALLS_REAL_METHODS);
        assertThat(memory.bytes(3)).hasSize(3);
        assertThat(memory.grow(memory.ints(10))).hasSize(20);
        assertThat(memory.grow(memory.longs(100))).hasSize(200);
        assertThat(memory.grow(new String[20])).hasSize(40);
        InOrder order = inOrder(memory);
        for (long bytes : new long[] {3, 40, 80, -40, 800, 1600, -800, 480}) {
            order.verify(memory).charge(bytes);
        }
    }
}
