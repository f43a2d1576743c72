package dev.keymaze.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.keymaze.core.plugin.PluginException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SolversTest {
    private static final Maze MAZE = Sketch.maze("@#$");

    @Test
    void listsSolversInNameOrder() {
        Solver zeta = solver("zeta", Support.UNRANKED);
        Solver alpha = solver("alpha", Support.UNRANKED);
        Solvers solvers = Solvers.of(zeta, alpha);
        assertThat(solvers.all()).extracting(Solver::name).containsExactly("alpha", "auto", "zeta");
        assertThat(solvers.algorithms()).containsExactly(alpha, zeta);
        assertThat(solvers.bestFor(MAZE)).as("a tie goes to the first name").hasValue(alpha);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solvers.get("zetta"))
                .withMessageContaining("the nearest is \"zeta\"");
    }

    @Test
    void autoRunsTheBestSuitedUnderItsOwnName() {
        Solver unranked = solver("a", Support.UNRANKED);
        Solver refusing = solver("b", new Support.Refuses("no"));
        Solvers solvers =
                Solvers.of(unranked, refusing, solver("c", new Support.Takes(20)), solver("d", new Support.Takes(10)));
        Outcome outcome = solvers.get("auto").solve(MAZE);
        assertThat(outcome).isInstanceOf(Outcome.NoRoute.class);
        assertThat(outcome.stats().solver()).isEqualTo("c");
        verify(unranked, never()).search(any());
    }

    @Test
    void autoTakesAPluginOnlyIfNoOtherSolverTakesTheMap() {
        Solver boastful = solver("plugin", new Support.Takes(Integer.MAX_VALUE));
        ClassLoader elsewhere = new ClassLoader(getClass().getClassLoader()) {};
        Solver plugin = (Solver) Proxy.newProxyInstance(
                elsewhere, new Class<?>[] {Solver.class}, (proxy, method, args) -> method.invoke(boastful, args));
        assertThat(Solvers.of(plugin, solver("ours", Support.UNRANKED))
                        .bestFor(MAZE)
                        .map(Solver::name))
                .hasValue("ours");
        assertThat(Solvers.of(plugin, solver("ours", new Support.Refuses("no")))
                        .bestFor(MAZE)
                        .map(Solver::name))
                .hasValue("plugin");
    }

    @Test
    void aRefusalGivesItsReasonAndNoSearchRuns() {
        Solver narrow = solver("narrow", new Support.Refuses("too wide"));
        assertThat(((Outcome.Unsupported) narrow.solve(MAZE)).reason()).isEqualTo("too wide");
        Solver auto = Solvers.of(narrow, solver("short", new Support.Refuses("too tall")))
                .get("auto");
        assertThat(((Outcome.Unsupported) auto.solve(MAZE)).reason())
                .isEqualTo("no installed solver takes this map (narrow: too wide; short: too tall)");
        verify(narrow, never()).search(any());
    }

    @Test
    void autoBlamesTheSolverThatFailedAndNotItself() {
        Solver broken = solver("broken", Support.UNRANKED);
        doThrow(new IllegalStateException("oops")).when(broken).support(any());
        assertThatThrownBy(() -> Solvers.of(broken).get("auto").solve(MAZE))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith(broken.getClass().getName())
                .hasMessageEndingWith("oops");
    }

    @Test
    void autoHasARouteWhenALimitOnStatesEndsItsSolver() {
        Solver auto = autoOver(search -> {
            search.expand(search.space().start());
            return search.noRoute();
        });

        Outcome outcome = auto.solve(Sketch.maze("a@A$"), Limits.NONE.withMaxStates(0));

        assertThat(outcome).isInstanceOf(Outcome.LimitReached.class);
        assertThat(outcome.best().map(Outcome.Candidate::cost)).contains(4L);
    }

    @Test
    @Timeout(60)
    void autoFindsARouteForASlowSolverAndKeepsItFromThatSolver() {
        List<Long> reported = new ArrayList<>();
        Solver auto = autoOver(search -> {
            while (reported.isEmpty()) {
                search.budget().checkTime();
            }
            assertThat(search.best()).isEmpty();
            assertThat(search.budget().workDone()).isZero();
            return search.noRoute();
        });

        auto.solve(Sketch.maze("a@A$"), Limits.NONE, new SearchListener() {
            @Override
            public void boundsChanged(long lowerBound, OptionalLong best) {
                best.ifPresent(reported::add);
            }
        });

        assertThat(reported).containsExactly(4L);
    }

    @Test
    void noSolverMayTakeTheNameAuto() {
        assertThatThrownBy(() -> Solvers.of(solver("auto", Support.UNRANKED)))
                .hasMessageStartingWith("two solvers are named \"auto\"");
    }

    @Test
    void saysWhatToAddIfNoSolverIsInstalled() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Solvers.named("auto"))
                .withMessageContaining("add dev.keymaze:keymaze-solvers-astar");
    }

    private static Solver autoOver(Function<Search, Outcome> searching) {
        Solver solver = solver("only", Support.UNRANKED);
        doAnswer(call -> searching.apply(call.getArgument(0))).when(solver).search(any());
        return Solvers.of(solver).get(Solvers.AUTO);
    }

    private static Solver solver(String name, Support support) {
        Solver solver = mock(Solver.class, CALLS_REAL_METHODS);
        when(solver.name()).thenReturn(name);
        doReturn(support).when(solver).support(any());
        when(solver.search(any()))
                .thenAnswer(call -> call.<Search>getArgument(0).noRoute());
        return solver;
    }
}
