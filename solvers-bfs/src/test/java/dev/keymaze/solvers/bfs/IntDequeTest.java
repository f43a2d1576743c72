package dev.keymaze.solvers.bfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.collect.Memory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IntDequeTest {
    @Test
    void behavesAsAnArrayDequeWhileItGrows() {
        Random random = new Random(1);
        IntDeque deque = new IntDeque(Memory.UNMETERED);
        Deque<Integer> model = new ArrayDeque<>();
        for (int item = 0; item < 5000; item++) {
            int choice = random.nextInt(3);
            if (choice == 0) {
                deque.addFirst(item);
                model.addFirst(item);
            } else if (choice == 1) {
                deque.addLast(item);
                model.addLast(item);
            } else if (!model.isEmpty()) {
                assertThat(deque.removeFirst()).isEqualTo(model.removeFirst());
            }
        }
        for (int item : model) {
            assertThat(deque.isEmpty()).isFalse();
            assertThat(deque.removeFirst()).isEqualTo(item);
        }
        assertThat(deque.isEmpty()).isTrue();
    }
}
