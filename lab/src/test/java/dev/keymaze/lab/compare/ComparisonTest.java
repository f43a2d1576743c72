package dev.keymaze.lab.compare;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static dev.keymaze.lab.compare.Fixtures.along;
import static dev.keymaze.lab.compare.Fixtures.solver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Precomputation;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ComparisonTest {
    private static final Route CHEAPEST = along(3, 2, 1, 2, 3, 4, 5);
    private static final Route DETOUR = along(3, 2, 3, 2, 1, 2, 3, 4, 5);
    private static final Limits BRIEF = Limits.NONE.withTimeout(Duration.ofMillis(200));

    @Test
    void rightSolversAreNeverCalledWrong() throws Exception {
        var maps = RandomMaps.everything().stream(25)
                .map(maze -> Map.entry("random", maze))
                .toList();
        Setup setup = Fixtures.setup(HONEST, Solvers.named("astar")).withRepeats(1);
        for (MapResult map : Fixtures.compare(setup, ignored -> {}, maps)) {
            assertThat(map.results()).allSatisfy(result -> {
                assertThat(result.status().isAnswer()).isTrue();
                assertThat(result.cost())
                        .isEqualTo(Oracle.of(map.maze().orElseThrow()).cheapest());
            });
        }
    }

    @Test
    void norAreThoseThatProveLess() throws Exception {
        var maps = RandomMaps.everything().stream(25)
                .map(maze -> Map.entry("random", maze))
                .toList();
        Setup setup = Fixtures.setup(HONEST, Solvers.named("astar:weight=2"), Solvers.named("greedy"))
                .withRepeats(1);

        assertThat(Fixtures.compare(setup, ignored -> {}, maps))
                .flatMap(MapResult::results)
                .map(Result::status)
                .containsOnly(Status.SOLVED, Status.NO_ROUTE, Status.FOUND);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault(
                        Status.WRONG,
                        "under 8, but dijkstra found a route that costs 6",
                        search -> search.solved(DETOUR)),
                fault(Status.WRONG, "there is no route, but dijkstra", Search::noRoute),
                fault(Status.WRONG, "move 1 of its route is illegal", search -> search.solved(along(3, 4, 5))),
                fault(Status.WRONG, "move 1 of its route is illegal", search -> claimed(search, 2, along(3, 4, 5))),
                fault(Status.WRONG, "misses the goal", search -> claimed(search, 1, along(3, 2))),
                fault(Status.WRONG, "costs 6, but it costs 8", search -> claimed(search, 6, DETOUR)),
                fault(Status.WRONG, "under 7, but dijkstra", search -> atLimit(search, 7, 8, DETOUR)),
                fault(Status.WRONG, "costs 5, but it costs 6", search -> atLimit(search, 0, 5, CHEAPEST)),
                fault(Status.LIMIT, "time limit", search -> atLimit(search, 6, 8, DETOUR)),
                fault(Status.LIMIT, "memory", search -> {
                    throw new OutOfMemoryError();
                }),
                fault(Status.FAILED, "oops", search -> {
                    throw new ArithmeticException("oops");
                }),
                fault(Status.FAILED, "oops", search -> {
                    throw new InternalError("oops");
                }));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("faults")
    void aFaultIsARowAndTheRestGoOn(Status status, String reason, Solver faulty) throws Exception {
        List<Result> results = onCorridor(Fixtures.setup(faulty, HONEST));
        assertThat(results).map(Result::status).containsExactly(status, Status.SOLVED);
        assertThat(results.get(0).reason()).contains(reason);
    }

    @Test
    void aBestRouteAtALimitDisprovesADearerAnswer() throws Exception {
        Solver dear = solver("dear", search -> search.solved(DETOUR));
        Solver slow = solver("slow", search -> atLimit(search, 0, 6, CHEAPEST));
        assertThat(onCorridor(Fixtures.setup(dear, slow)))
                .map(Result::status)
                .containsExactly(Status.WRONG, Status.LIMIT);
    }

    @ParameterizedTest
    @CsvSource({
        "Infinity, 6, FOUND, ''",
        "1.34, 0, FOUND, ''",
        "1.33, 0, WRONG, 'within 1.33 times the cheapest, and gives one that costs 8, but dijkstra found a route that costs 6'",
        "Infinity, 7, WRONG, 'no route costs under 7'"
    })
    void anUnprovenRouteIsHeldToItsBoundAndItsPromise(double promise, long bound, Status status, String reason)
            throws Exception {
        Solver hasty = new Solver() {
            @Override
            public String name() {
                return "hasty";
            }

            @Override
            public double promisedRatio() {
                return promise;
            }

            @Override
            public Outcome search(Search search) {
                return new Outcome.Found(8, DETOUR, List.of(), bound, search.stats());
            }
        };

        Result result = onCorridor(Fixtures.setup(hasty, HONEST)).get(0);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.reason()).contains(reason);
        assertThat(result.costRatio())
                .isEqualTo(status == Status.FOUND ? OptionalDouble.of(8.0 / 6) : OptionalDouble.empty());
    }

    @ParameterizedTest
    @CsvSource({"6, SOLVED", "7, SOLVED", "8, WRONG", "5.99, SOLVED", "6.01, SOLVED", "5.98, WRONG", "6.020, WRONG"})
    void aPublishedCostIsRightToOneUnitOfItsLastDigit(BigDecimal published, Status status) throws Exception {
        try (Comparison comparison = Comparison.begin(Fixtures.setup(HONEST), List.of())) {
            assertThat(comparison
                            .add(TestCase.of("corridor", CORRIDOR).withPublishedCost(published))
                            .results())
                    .map(Result::status)
                    .containsExactly(status);
        }
    }

    @Test
    void workDoneOnceForTheCellsIsTimedOnItsOwnAndChargedToEachSolverThatUsesIt() throws Exception {
        AtomicInteger computed = new AtomicInteger();
        Precomputation<Integer> tables = (terrain, budget) -> {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
            return computed.incrementAndGet();
        };
        Function<Search, Outcome> prepared = search -> {
            assertThat(search.precomputed(tables)).isOne();
            return HONEST.search(search);
        };
        Maze reversed = CORRIDOR.withEnds(new Position(1, 2), new Position(1, 1));

        List<MapResult> maps = Fixtures.compare(
                Fixtures.setup(solver("first", prepared), solver("second", prepared), HONEST),
                ignored -> {},
                List.of(Map.entry("one", CORRIDOR), Map.entry("two", reversed)));

        assertThat(maps.get(0).results())
                .map(result -> result.timing().orElseThrow())
                .allSatisfy(timing -> assertThat(timing.min()).isPositive())
                .map(Timing::setUp)
                .satisfiesExactly(
                        first -> assertThat(first).isGreaterThanOrEqualTo(20),
                        second -> assertThat(second).isGreaterThanOrEqualTo(20),
                        other -> assertThat(other).isZero());
        assertThat(maps.get(1).results())
                .map(result -> result.timing().orElseThrow().setUp())
                .containsOnly(0.0);
    }

    @Test
    void aSolverThatIsWrongOnlyOnceIsCaught() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        Solver fickle = solver("fickle", search -> search.solved(calls.incrementAndGet() == 2 ? DETOUR : CHEAPEST));
        assertThat(onCorridor(Fixtures.setup(fickle))).map(Result::status).containsExactly(Status.WRONG);
    }

    @Test
    void repeatsAreInterleavedAndTheWarmUpIsNotCounted() throws Exception {
        List<String> calls = new ArrayList<>();
        List<Solver> solvers = Stream.of("a", "b")
                .map(name -> solver(name, search -> {
                    calls.add(name);
                    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
                    return search.solved(CHEAPEST);
                }))
                .toList();
        List<Result> results =
                onCorridor(Setup.of(solvers).withWarmUp(Duration.ZERO).withRepeats(3));
        assertThat(String.join("", calls)).isEqualTo("ab" + "ab" + "ba" + "ab");
        assertThat(results).allMatch(result -> result.timing().orElseThrow().runs() == 3);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aSolverThatRefusedTheEarlierMapsGetsItsWholeWarmUp() throws Exception {
        Duration warmUp = Duration.ofMillis(300);
        Maze muddy = CORRIDOR.toBuilder().add(1, 2, Cell.floor(5)).build();
        try (Comparison comparison =
                Comparison.begin(Setup.of(List.of(Solvers.named("bfs"))).withWarmUp(warmUp), List.of())) {
            for (int i = 0; i < 30; i++) {
                assertThat(comparison.add("muddy", muddy).has(Status.UNSUPPORTED))
                        .isTrue();
            }
            Stopwatch watch = Stopwatch.createStarted();
            comparison.add("corridor", CORRIDOR);
            // A busy machine can only lengthen it.
            assertThat(watch.elapsed()).isGreaterThanOrEqualTo(warmUp);
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void neitherASlowRunNorOneThatMetALimitIsRepeated() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        Solver slow = solver("slow", search -> {
            calls.incrementAndGet();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1010));
            return search.solved(CHEAPEST);
        });
        Solver limited = solver("limited", search -> {
            calls.incrementAndGet();
            return atLimit(search, 0, 8, DETOUR);
        });
        onCorridor(Fixtures.setup(slow, limited));
        assertThat(calls).hasValue(2);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aSolverThatSpinsIsStartedOnceAndLaterTimesAreMarked() throws Exception {
        AtomicBoolean testOver = new AtomicBoolean();
        AtomicInteger starts = new AtomicInteger();
        Solver spinner = solver("spinner", search -> {
            starts.incrementAndGet();
            while (!testOver.get()) {
                Thread.onSpinWait();
            }
            return search.noRoute();
        });
        Setup setup = Fixtures.setup(spinner, HONEST).withLimits(BRIEF);
        try (Comparison comparison = Comparison.begin(setup, List.of())) {
            assertThat(comparison.add("one", CORRIDOR).results().get(0).status())
                    .isEqualTo(Status.HUNG);
            List<Result> second = comparison.add("two", CORRIDOR).results();
            assertThat(second).map(Result::status).containsExactly(Status.SKIPPED, Status.SOLVED);
            assertThat(second.get(1).timing().orElseThrow().disturbed()).isTrue();
            assertThat(comparison.end().warnings()).singleElement().asString().contains("2 of the maps");
            assertThat(starts).hasValue(1);
        } finally {
            testOver.set(true);
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aSolverThatHeedsItsInterruptGoesOnToTheNextMap() throws Exception {
        AtomicBoolean first = new AtomicBoolean(true);
        Solver sleeper = solver("sleeper", search -> {
            while (first.get() && !Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            first.set(false);
            return search.solved(CHEAPEST);
        });
        var twice = List.of(Map.entry("one", CORRIDOR), Map.entry("two", CORRIDOR));
        assertThat(Fixtures.compare(Fixtures.setup(sleeper).withLimits(BRIEF), ignored -> {}, twice))
                .map(map -> map.results().get(0).status())
                .containsExactly(Status.HUNG, Status.SOLVED);
    }

    @Test
    void theMedianAndTheSpreadIgnoreAnOutlier() {
        assertThat(Timing.of(List.of(11.0, 900.0, 10.0, 12.0, 8.0), 0, false))
                .isEqualTo(new Timing(5, 11, 1, 8, 900, 0, false));
    }

    private static List<Result> onCorridor(Setup setup) throws Exception {
        try (Comparison comparison = Comparison.begin(setup, List.of())) {
            return comparison.add("corridor", CORRIDOR).results();
        }
    }

    private static Arguments fault(Status status, String reason, Function<Search, Outcome> search) {
        return arguments(status, reason, solver("faulty", search));
    }

    private static Outcome claimed(Search search, long cost, Route route) {
        return new Outcome.Solved(cost, route, List.of(), search.stats());
    }

    private static Outcome atLimit(Search search, long lowerBound, long cost, Route best) {
        return new Outcome.LimitReached(
                Outcome.Limit.TIME, lowerBound, Optional.of(new Outcome.Candidate(cost, best)), search.stats());
    }
}
