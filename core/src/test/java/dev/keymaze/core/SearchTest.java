package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static dev.keymaze.core.Sketch.route;
import static dev.keymaze.core.Sketch.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import dev.keymaze.core.Outcome.Limit;
import dev.keymaze.core.plugin.PluginException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class SearchTest {
    private static final Maze MAZE = maze("@a$");
    private static final State START = MAZE.space().start();
    private static final Route DIRECT = Route.of(route("11 12 13"));
    private static final Route DETOUR = Route.of(route("11 12 11 12 13"));

    /** Each of the ways in which a solver gives the search a chance to look at the clock. */
    private static final List<Consumer<Search>> WORK = List.of(
            search -> search.expand(START),
            search -> search.expand(START.cell(), 0, 0),
            search -> search.countGenerated(0),
            search -> search.work(1),
            search -> search.budget().checkTime());

    private record Scripted(Function<Search, Outcome> script) implements Solver {
        @Override
        public String name() {
            return "scripted";
        }

        @Override
        public Outcome search(Search search) {
            return script.apply(search);
        }
    }

    @Test
    void worksOutTheCostAndKeysAndCountsTheWork() {
        Outcome outcome = new Scripted(search -> {
                    State key = search.expand(START).get(0).to();
                    search.expand(key.cell(), key.flags(), 1);
                    search.countGenerated(10);
                    return search.solved(List.of(START, key, state(MAZE, 1, 3, 1)));
                })
                .solve(MAZE);
        assertThat(outcome).isEqualTo(new Outcome.Solved(2, DIRECT, List.of("a"), outcome.stats()));
        assertThat(outcome.stats())
                .returns("scripted", Stats::solver)
                .returns(2L, Stats::expanded)
                .returns(13L, Stats::generated);
        assertThat(outcome.stats().elapsed()).isBetween(Duration.ofNanos(1), Duration.ofMinutes(1));
    }

    @Test
    void countsAStateOnceThoughItsStepsAndJumpsAreListedApart() {
        Outcome outcome = doing(search -> {
                    search.expandSteps(search.space().start().cell() + 1, 0);
                    search.jump(0, 0, 1);
                })
                .solve(maze("@&#&$"));
        assertThat(outcome.stats()).returns(1L, Stats::expanded).returns(2L, Stats::generated);
    }

    @Test
    void theMovesOfALargeChannelCountTowardsTheMemoryLimit() {
        Maze maze = maze("@" + "&".repeat(5000) + "$");
        Solver solver = doing(search -> search.expand(state(maze, 1, 2, 0)));
        assertLimit(Limit.MEMORY, solver.solve(maze, Limits.NONE.withMaxBytes(10_000)));
    }

    @Test
    void tellsAListenerOfEachStateAndEachGainInTheBounds() {
        SearchListener listener = mock();
        doing(search -> {
                    search.countExpanded(START.cell(), 1);
                    search.raiseLowerBound(1);
                    search.raiseLowerBound(1);
                    search.offer(DETOUR);
                    search.offer(DETOUR);
                    search.offer(DIRECT);
                })
                .solve(MAZE, Limits.NONE, listener);
        InOrder order = inOrder(listener);
        order.verify(listener).followsMoves();
        order.verify(listener).expanded(new Position(1, 1), 1);
        order.verify(listener).boundsChanged(1, OptionalLong.empty());
        order.verify(listener).boundsChanged(1, OptionalLong.of(4));
        order.verify(listener).boundsChanged(1, OptionalLong.of(2));
        verifyNoMoreInteractions(listener);
    }

    @Test
    void tellsAListenerThatAsksOfEachEstimateAndMoveHoweverTheyAreListed() {
        Maze maze = maze("@.&#&$");
        State start = state(maze, 1, 1, 0);
        State portal = state(maze, 1, 3, 0);
        SearchListener listener = mock();
        when(listener.followsMoves()).thenReturn(true);
        when(listener.followsEveryMove()).thenReturn(true);
        doing(search -> {
                    search.noteEstimate(7);
                    search.expand(start);
                    search.expand(start.cell(), 0, 0);
                    search.expandSteps(start.cell(), 0);
                    search.countSteps(start.cell(), 0, search.expandIfPlain(start.cell(), 0));
                    search.jump(0, 0, 2);
                })
                .solve(maze, Limits.NONE, listener);
        verify(listener).estimated(7);
        verify(listener, times(5)).expanded(any(StateSpace.class), eq(start));
        verify(listener, times(5)).generated(start, new Move(state(maze, 1, 2, 0), 1));
        verify(listener).generated(portal, new Move(state(maze, 1, 5, 0), 0));
    }

    @Test
    void whatAListenerThrowsIsNotBlamedOnTheSolver() {
        RuntimeException exception = new IllegalStateException();
        Error error = new AssertionError();
        SearchListener listener = mock();
        doThrow(exception).when(listener).expanded(new Position(1, 1), 0);
        doThrow(error).when(listener).boundsChanged(1, OptionalLong.empty());
        Solver behindAuto = Solvers.of(doing(search -> search.expand(START))).get(Solvers.AUTO);
        Solver bounding = doing(search -> search.raiseLowerBound(1));

        assertThatThrownBy(() -> behindAuto.solve(MAZE, Limits.NONE, listener)).isSameAs(exception);
        assertThatThrownBy(() -> bounding.solve(MAZE, Limits.NONE, listener)).isSameAs(error);
    }

    @Test
    void stopsAtTheLimitOnStatesWithTheBestBoundsSoFar() {
        Outcome.LimitReached reached = (Outcome.LimitReached) repeating(search -> {
                    search.raiseLowerBound(2);
                    search.raiseLowerBound(1);
                    search.offer(DIRECT);
                    search.offer(DETOUR);
                    search.expand(START);
                })
                .solve(MAZE, Limits.NONE.withMaxStates(3));
        assertThat(reached.limit()).isEqualTo(Limit.STATES);
        assertThat(reached.stats().expanded()).isEqualTo(3);
        assertThat(reached.lowerBound()).isEqualTo(2);
        assertThat(reached.best()).hasValue(new Outcome.Candidate(2, DIRECT));
    }

    @Test
    void anyKindOfWorkNoticesTheTimeLimit() {
        Limits none = Limits.NONE.withTimeout(Duration.ZERO);
        for (Consumer<Search> work : WORK) {
            assertLimit(Limit.TIME, repeating(work).solve(MAZE, none));
            for (Duration ample : List.of(Duration.ofMinutes(1), Duration.ofDays(1_000_000))) {
                assertThat(repeating(work).solve(MAZE, Limits.NONE.withTimeout(ample)))
                        .isInstanceOf(Outcome.NoRoute.class);
            }
        }
        assertLimit(Limit.TIME, doing(search -> search.bytes(1 << 20)).solve(MAZE, none));
    }

    @Test
    void aLongSlideCountsAsMuchWork() {
        Maze rink = maze("@" + "*".repeat(20_000) + "$");
        Solver oneMove = doing(search -> search.expand(search.space().start()));
        assertLimit(Limit.TIME, oneMove.solve(rink, Limits.NONE.withTimeout(Duration.ZERO)));
    }

    @Test
    void stopsWhenInterruptedAndLeavesTheThreadSo() {
        Outcome during = repeating(search -> {
                    Thread.currentThread().interrupt();
                    search.work(1);
                })
                .solve(MAZE);
        Outcome before = new Scripted(Search::noRoute).solve(MAZE);
        assertThat(Thread.interrupted()).isTrue();
        assertLimit(Limit.INTERRUPTED, during);
        assertLimit(Limit.INTERRUPTED, before);
    }

    @Test
    void countsMemoryHeldAndNotMemoryLetGo() {
        long base = new Scripted(Search::noRoute).solve(MAZE).stats().peakBytes();
        Solver solver = repeating(search -> {
            search.ints(250);
            search.charge(-1000);
        });
        Outcome fits = solver.solve(MAZE, Limits.NONE.withMaxBytes(base + 1000));
        assertThat(fits).isInstanceOf(Outcome.NoRoute.class);
        assertThat(fits.stats().peakBytes()).isEqualTo(base + 1000);
        assertLimit(Limit.MEMORY, solver.solve(MAZE, Limits.NONE.withMaxBytes(base + 999)));
        assertLimit(Limit.MEMORY, solver.solve(MAZE, Limits.NONE.withMaxBytes(0)));
    }

    @Test
    void aFullHeapIsALimitAndNotACrash() {
        assertLimit(
                Limit.MEMORY,
                doing(search -> search.charge(Runtime.getRuntime().maxMemory())).solve(MAZE));
        assertLimit(
                Limit.MEMORY,
                doing(search -> {
                            throw new OutOfMemoryError();
                        })
                        .solve(MAZE));
    }

    @Test
    void aSolversFaultIsPutDownToIt() {
        List<Solver> faulty = List.of(
                new Scripted(search -> null),
                new Scripted(search -> search.solved(Route.of(route("11 13")))),
                doing(search -> search.offer(Route.of(route("11 12")))),
                doing(search -> {
                    throw new StackOverflowError();
                }));
        for (Solver solver : faulty) {
            assertThatThrownBy(() -> solver.solve(MAZE))
                    .isInstanceOf(PluginException.class)
                    .hasMessageStartingWith(Scripted.class.getName());
        }
    }

    @Test
    void limitsCannotBeNegative() {
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.NONE.withMaxStates(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.NONE.withMaxBytes(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.NONE.withTimeout(Duration.ofNanos(-1)));
        assertThat(Limits.NONE.withMaxStates(0).withMaxBytes(2).withTimeout(Duration.ZERO))
                .isEqualTo(new Limits(Duration.ZERO, 0, 2));
    }

    private static void assertLimit(Limit limit, Outcome outcome) {
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Outcome.LimitReached.class,
                        reached -> assertThat(reached.limit()).isEqualTo(limit));
    }

    private static Solver doing(Consumer<Search> script) {
        return new Scripted(search -> {
            script.accept(search);
            return search.noRoute();
        });
    }

    private static Solver repeating(Consumer<Search> script) {
        return doing(search -> {
            for (int i = 0; i < 50_000; i++) {
                script.accept(search);
            }
        });
    }
}
