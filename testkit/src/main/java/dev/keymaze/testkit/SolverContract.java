package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Outcome.Limit;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import dev.keymaze.core.Support;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * What every solver must do. Extend it, and a failure prints the smallest map that it could find to show the fault.
 *
 * <pre>{@code
 * class MySolverTest extends SolverContract {
 *     protected Solver solver() { return new MySolver(); }
 * }
 * }</pre>
 *
 * <p>A solver may refuse maps and may run out of {@link #budget()}, but it must take at least one map in twenty and
 * answer at least half of those. For a slow or narrow solver, override {@link #maps()}.
 */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class SolverContract {
    private static final int MAPS_TRIED_FOR_EACH_TAKEN = 20;
    private static final int THREADS = 8;
    private static final Duration MOMENT = Duration.ofMillis(30);

    /** For subclasses. */
    protected SolverContract() {}

    /** Returns the solver to test. */
    protected abstract Solver solver();

    /** Returns the maps to test on. The {@link Oracle} must know their cell types. */
    protected RandomMaps maps() {
        return RandomMaps.everything();
    }

    /** Returns how many maps the solver is to take in the test of its answers. The other tests use a tenth. */
    protected int mapCount() {
        return Verdicts.MAP_COUNT;
    }

    /** Returns the most states that the solver may expand on one map. */
    protected long budget() {
        return 1_000_000;
    }

    /** Returns a map that the solver takes and cannot answer quickly, on which to stop it. */
    protected Maze hardMaze() {
        RandomMaps large = RandomMaps.of().layouts(Layout.LOOPS).sides(60, 60).keys(60, 60);
        return large.maze(0).toBuilder().goal(Goal.ALL_KEYS).build();
    }

    /** Returns how long the solver may take to stop. It is generous, so that a busy machine fails no test. */
    protected Duration patience() {
        return Duration.ofSeconds(15);
    }

    /** Each answer is the oracle's, or within the ratio that the solver promises, and each route replays at its cost by the oracle's rules. */
    @Test
    public final void findsTheCheapestLegalRoute() {
        Solver solver = solver();
        AtomicLong answered = new AtomicLong();
        onMapsTaken(solver, mapCount(), maze -> {
            Outcome outcome = solver.solve(maze, limits());
            judgeOf(maze).accept(outcome);
            answered.addAndGet(outcome instanceof Outcome.LimitReached ? 0 : 1);
        });
        String advice = "it answered only " + answered + " of " + mapCount() + " maps: override maps() or budget()";
        assertTrue(2 * answered.get() >= mapCount(), advice);
    }

    /** On maps with cell types that it has never met, it is right or it refuses. */
    @Test
    public final void isRightOnOtherPluginsCells() {
        Solver solver = solver();
        RandomMaps odd = maps().sides(2, 6).keys(0, 3).sprinkled(OddCells.all());
        odd.check(mapCount() / 2, maze -> Verdicts.assertRightOrRefused(List.of(solver), maze, limits()));
    }

    /** Where part of a state is an opaque id, as with many items, it is right or it refuses. */
    @Test
    public final void isRightOnWideStates() {
        Solver solver = solver();
        maps().widened().check(fewMaps(), ifTaken(solver, maze -> judgeOf(maze).accept(solver.solve(maze, limits()))));
    }

    /** Whichever limit ends a search, it is named, and the lower bound and the best route are true. */
    @Test
    public final void isHonestAtALimit() {
        Solver solver = solver();
        onMapsTaken(solver, fewMaps(), maze -> {
            Stats full = solver.solve(maze, limits()).stats();
            Consumer<Outcome> isRight = judgeOf(maze);
            for (long states : List.of(0L, full.expanded() / 2, Math.max(0, full.expanded() - 1))) {
                Outcome outcome = solver.solve(maze, limits().withMaxStates(states));
                isRight.accept(outcome);
                assertStoppedOnlyBy(outcome, Limit.STATES);
                assertTrue(outcome.stats().expanded() <= states, "it expanded more states than the limit");
            }
            for (long bytes : List.of(0L, full.peakBytes() / 2)) {
                Outcome outcome = solver.solve(maze, limits().withMaxBytes(bytes));
                isRight.accept(outcome);
                assertStoppedOnlyBy(outcome, Limit.MEMORY, Limit.STATES);
            }
            isRight.accept(solver.solve(maze, limits().withTimeout(Duration.ZERO)));
        });
    }

    /** It counts what it expands, tells a listener of each state, and is not swayed by being watched. */
    @Test
    public final void countsItsWork() {
        Solver solver = solver();
        AtomicLong total = new AtomicLong();
        onMapsTaken(solver, fewMaps(), maze -> {
            Watcher watcher = new Watcher();
            Outcome outcome = solver.solve(maze, limits(), watcher);
            assertEquals(summary(solver.solve(maze, limits())), summary(outcome), "a listener changes the search");
            assertEquals(outcome.stats().expanded(), watcher.states, "the states that the listener was told of");
            boolean isSound = watcher.lowerBound <= Oracle.of(maze).cheapest().orElse(Long.MAX_VALUE);
            assertTrue(isSound, "it raised the lower bound to " + watcher.lowerBound + ", which is above the answer");
            total.addAndGet(watcher.states);
        });
        assertTrue(total.get() > 0, "it never counts a state: call Search.expand or Search.countExpanded");
    }

    /** A time limit ends a long search. */
    @Test
    public final void stopsOnTime() {
        Limits moment = Limits.NONE.withTimeout(MOMENT);
        assertStops(Limit.TIME, "its time limit", (solver, maze) -> solver.solve(maze, moment));
    }

    /** An interrupt ends a long search, and the thread stays interrupted. */
    @Test
    public final void stopsWhenInterrupted() {
        assertStops(Limit.INTERRUPTED, "an interrupt", (solver, maze) -> {
            CompletableFuture.delayedExecutor(MOMENT.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(Thread.currentThread()::interrupt);
            Outcome ended = solver.solve(maze);
            if (ended instanceof Outcome.LimitReached limit && limit.limit() == Limit.INTERRUPTED) {
                assertTrue(Thread.interrupted(), "it cleared the thread's interrupt");
            }
            return ended;
        });
    }

    /** A map always gets the same route and counters, also when threads share the solver and the map. */
    @Test
    public final void givesTheSameRouteOnEveryThread() throws InterruptedException, ExecutionException {
        Solver solver = solver();
        Function<Maze, String> solve = maze -> summary(solver.solve(maze, limits()));
        List<Maze> mazes = new ArrayList<>();
        List<String> alone = new ArrayList<>();
        onMapsTaken(solver, fewMaps(), maze -> {
            mazes.add(maze);
            alone.add(solve.apply(maze));
        });
        Callable<Boolean> agrees = () -> mazes.stream().map(solve).toList().equals(alone);
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Boolean> result : threads.invokeAll(Collections.nCopies(THREADS, agrees))) {
                assertTrue(result.get(), "a second run gave another route or other counters: keep no state in fields");
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private void onMapsTaken(Solver solver, int count, Consumer<Maze> test) {
        RandomMaps maps = maps();
        int taken = 0;
        for (long tried = 0; taken < count; tried++) {
            boolean takesEnough = tried < MAPS_TRIED_FOR_EACH_TAKEN * (long) count;
            assertTrue(takesEnough, "it takes only " + taken + " of " + tried + " maps: override maps()");
            Maze maze = maps.checkOne(tried, ifTaken(solver, test));
            taken += solver.support(maze) instanceof Support.Takes ? 1 : 0;
        }
    }

    private static Consumer<Maze> ifTaken(Solver solver, Consumer<Maze> test) {
        return maze -> {
            if (solver.support(maze) instanceof Support.Refuses refusal) {
                assertFalse(refusal.reason().isBlank(), "it refuses a map without saying why");
            } else {
                test.accept(maze);
            }
        };
    }

    private void assertStops(Limit limit, String signal, BiFunction<Solver, Maze, Outcome> search) {
        Solver solver = solver();
        Maze maze = hardMaze();
        assertTrue(solver.support(maze) instanceof Support.Takes, "it refuses the hard map: override hardMaze()");
        String advice = "it ignores " + signal + ": call Search.expand or Search.work in each loop";
        Outcome outcome = assertTimeoutPreemptively(patience(), () -> search.apply(solver, maze), advice);
        assertStoppedOnlyBy(outcome, limit, Limit.MEMORY);
        outcome.best().ifPresent(any -> Verdicts.assertRoute(maze, Oracle.of(maze), outcome));
    }

    private int fewMaps() {
        return Math.max(10, mapCount() / 10);
    }

    private Limits limits() {
        return Limits.NONE.withMaxStates(budget());
    }

    private Consumer<Outcome> judgeOf(Maze maze) {
        Oracle oracle = Oracle.of(maze);
        OptionalLong cheapest = oracle.cheapest();
        return outcome -> {
            Verdicts.assertRoute(maze, oracle, outcome);
            Verdicts.assertPromiseKept(solver(), cheapest, outcome);
        };
    }

    private static void assertStoppedOnlyBy(Outcome outcome, Limit... possible) {
        if (outcome instanceof Outcome.LimitReached reached) {
            assertTrue(List.of(possible).contains(reached.limit()), "it names the wrong limit, " + reached.limit());
        }
    }

    private static String summary(Outcome outcome) {
        Optional<Route> route = outcome.best().map(Outcome.Candidate::route);
        Object result = outcome instanceof Outcome.LimitReached ? "a limit" : route;
        Stats stats = outcome.stats();
        return result + " after " + stats.expanded() + " expanded and " + stats.generated() + " generated";
    }

    private static final class Watcher implements SearchListener {
        long states;
        long lowerBound;

        @Override
        public void expanded(Position position, long flags) {
            states++;
        }

        @Override
        public void boundsChanged(long bound, OptionalLong best) {
            lowerBound = bound;
        }
    }
}
