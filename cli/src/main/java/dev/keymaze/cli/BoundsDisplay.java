package dev.keymaze.cli;

import dev.keymaze.core.SearchListener;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Shows the bounds of the oldest running search as they close, once it has run long enough to be waited for. */
final class BoundsDisplay implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMillis(500);
    private static final Duration TICK = Duration.ofMillis(100);

    private final Console console;
    private final Queue<Watch> running = new ConcurrentLinkedQueue<>();
    private final Thread ticker = new Thread(this::tickUntilInterrupted, "bounds");

    /** Listens to one search. It only takes notes, so that a search never waits for the terminal. */
    final class Watch implements SearchListener, AutoCloseable {
        private final String map;
        private final long began = System.nanoTime();
        private volatile long lowerBound;
        private volatile OptionalLong best = OptionalLong.empty();

        private Watch(String map) {
            this.map = map;
        }

        @Override
        public void boundsChanged(long lowerBound, OptionalLong best) {
            this.lowerBound = lowerBound;
            this.best = best;
        }

        @Override
        public void close() {
            running.remove(this);
        }
    }

    BoundsDisplay(Console console) {
        this.console = console;
        ticker.setDaemon(true);
        ticker.start();
    }

    Watch watch(String map) {
        Watch watch = new Watch(map);
        running.add(watch);
        return watch;
    }

    /** Words what is known of a cost that is not yet proven. */
    static String describe(long lowerBound, OptionalLong best) {
        return "lower bound " + lowerBound + ", "
                + (best.isPresent() ? "best route " + best.getAsLong() : "no route found yet");
    }

    private void tickUntilInterrupted() {
        try {
            while (true) {
                Thread.sleep(TICK.toMillis());
                tick();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (OutOfMemoryError e) {
            // The search that filled the heap reports that, and the display can be done without.
        }
    }

    private synchronized void tick() {
        Watch oldest = running.peek();
        Duration elapsed = Duration.ofNanos(oldest == null ? 0 : System.nanoTime() - oldest.began);
        if (oldest != null && elapsed.compareTo(PATIENCE) >= 0) {
            console.progress(
                    elapsed.toSeconds() + " s: " + describe(oldest.lowerBound, oldest.best) + "  " + oldest.map);
        }
    }

    @Override
    public synchronized void close() {
        ticker.interrupt();
        running.clear();
        console.clearProgress();
    }
}
