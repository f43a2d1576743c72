package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.cell.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The core's compiled rules and the oracle's plain ones describe the same game. */
class CoreAgainstOracleTest {
    private static final RandomMaps MAPS = RandomMaps.everything().sides(1, 9).keys(0, 3);

    private record Seen(Position at, Set<String> keys, int otherFlags, boolean isGoal, long cost) {}

    @Test
    void theSameStatesAreReachedAtTheSameCosts() {
        MAPS.check(1500, maze -> {
            Oracle oracle = Oracle.of(maze);
            StateSpace space = maze.space();
            assertEquals(
                    tally(oracle.costsFromStart(), entry -> seen(oracle, entry.getKey(), entry.getValue())),
                    tally(
                            Verdicts.explore(space).costsFromStart(),
                            entry -> seen(space, entry.getKey(), entry.getValue())));
        });
    }

    @Test
    void legalAndDamagedRoutesReplayAlike() {
        MAPS.check(1000, maze -> {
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
        assertEquals(
                oracle.replay(route).map(walk -> seen(oracle, walk.to(), walk.cost())),
                maze.replay(route) instanceof Replay.Legal legal
                        ? Optional.of(seen(maze.space(), legal.end(), legal.cost()))
                        : Optional.empty(),
                route::toString);
    }

    private static Seen seen(Oracle oracle, Walker walker, long cost) {
        int others = walker.switchesOn().size()
                + walker.smallKeysTaken().size()
                + walker.smallDoorsOpened().size();
        return new Seen(walker.at(), walker.keys(), others, oracle.isGoal(walker), cost);
    }

    private static Seen seen(StateSpace space, State state, long cost) {
        return new Seen(
                space.grid().position(state.cell()),
                Set.copyOf(space.terrain().keyNames(state.flags())),
                Long.bitCount(state.flags() & ~space.terrain().keyFlags()),
                space.isGoal(state),
                cost);
    }

    private static <S> Map<Seen, Long> tally(Map<S, Long> costs, Function<Map.Entry<S, Long>, Seen> view) {
        return costs.entrySet().stream().collect(Collectors.groupingBy(view, Collectors.counting()));
    }
}
