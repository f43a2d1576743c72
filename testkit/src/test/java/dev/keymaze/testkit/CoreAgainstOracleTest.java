package dev.keymaze.testkit;

import static dev.keymaze.testkit.Verdicts.MAP_COUNT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The core's compiled rules and the oracle's plain ones describe the same game. */
class CoreAgainstOracleTest {
    private static final RandomMaps MAPS = RandomMaps.everything().sides(1, 9).keys(0, 3);

    private record Seen(
            Position at,
            Set<Position> waiting,
            Set<String> keys,
            int switchesOn,
            Map<String, Long> items,
            int marks,
            boolean isGoal,
            long cost) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSameStatesAreReachedAtTheSameCosts(boolean wide) {
        (wide ? MAPS.widened() : MAPS).check(MAP_COUNT * (wide ? 1 : 3) / 4, maze -> {
            Oracle oracle = Oracle.of(maze);
            StateSpace space = maze.space().fork(Memory.UNMETERED);
            assertEquals(
                    tally(oracle.costsFromStart(), entry -> seen(oracle, entry.getKey(), entry.getValue())),
                    tally(
                            Verdicts.explore(space).costsFromStart(),
                            entry -> seen(space, entry.getKey(), entry.getValue())));
        });
    }

    @Test
    void theRestOfAGameCostsWhatTheOracleSays() {
        MAPS.sides(1, 6).check(MAP_COUNT * 3 / 10, maze -> {
            Oracle oracle = Oracle.of(maze);
            List<Position> route = wander(maze, oracle, new Random(maze.rows()));
            Walker end = oracle.replay(route).orElseThrow().to();
            assertEquals(
                    oracle.cheapestFrom(end),
                    Verdicts.explore(maze.after(route).space()).cheapest(),
                    route::toString);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void legalAndDamagedRoutesReplayAlike(boolean wide) {
        (wide ? MAPS.widened() : MAPS).check(MAP_COUNT * (wide ? 3 : 10) / 20, maze -> {
            Oracle oracle = Oracle.of(maze);
            Random random = new Random(maze.rows() * 100L + maze.columns());
            for (Direction onward : Direction.values()) {
                List<Position> route = wander(maze, oracle, random);
                assertReplaysAlike(maze, oracle, route);
                assertReplaysAlike(maze, oracle, route.subList(0, random.nextInt(route.size())));
                route.add(route.get(route.size() - 1).step(onward));
                assertReplaysAlike(maze, oracle, route);
                route.remove(random.nextInt(route.size()));
                assertReplaysAlike(maze, oracle, route);
            }
        });
    }

    private static List<Position> wander(Maze maze, Oracle oracle, Random random) {
        List<Position> route = new ArrayList<>(List.of(maze.start()));
        List<Oracle.Walk> moves = oracle.moves(oracle.start());
        for (int left = random.nextInt(40); left > 0 && !moves.isEmpty(); left--) {
            Oracle.Walk move = moves.get(random.nextInt(moves.size()));
            route.addAll(move.cells());
            moves = oracle.moves(move.to());
        }
        return route;
    }

    private static void assertReplaysAlike(Maze maze, Oracle oracle, List<Position> route) {
        Maze forked = Search.of(maze, Budget.of(Limits.NONE)).maze();
        assertEquals(
                oracle.replay(route).map(walk -> seen(oracle, walk.to(), walk.cost())),
                forked.replay(route) instanceof Replay.Legal legal
                        ? Optional.of(seen(forked.space(), legal.end(), legal.cost()))
                        : Optional.empty(),
                route::toString);
    }

    private static Seen seen(Oracle oracle, Walker walker, long cost) {
        return new Seen(
                walker.at(),
                walker.waiting(),
                walker.keys(),
                walker.switchesOn().size() + walker.mode().timers().size(),
                walker.items(),
                walker.used().size(),
                oracle.isGoal(walker),
                cost);
    }

    private static Seen seen(StateSpace space, State state, long cost) {
        Terrain terrain = space.terrain();
        long flags = state.flags();
        Map<String, Long> items = new HashMap<>();
        for (int item = 0; item < terrain.items().names().size(); item++) {
            items.put(terrain.items().names().get(item), space.held(flags, item));
        }
        items.values().removeIf(count -> count == 0);
        return new Seen(
                space.grid().position(state.cell()),
                IntStream.range(0, terrain.walkers() - 1)
                        .mapToObj(other -> space.grid().position(space.waiting(flags, other)))
                        .collect(Collectors.toSet()),
                Set.copyOf(terrain.keyNames(space.flagsOn(flags))),
                Long.bitCount(space.flagsOn(flags) & ~terrain.keyFlags()),
                items,
                (int) IntStream.range(0, terrain.items().markCount())
                        .filter(mark -> space.isMarked(flags, mark))
                        .count(),
                space.isGoal(state),
                cost);
    }

    private static <S> Map<Seen, Long> tally(Map<S, Long> costs, Function<Map.Entry<S, Long>, Seen> view) {
        return costs.entrySet().stream().collect(Collectors.groupingBy(view, Collectors.counting()));
    }
}
