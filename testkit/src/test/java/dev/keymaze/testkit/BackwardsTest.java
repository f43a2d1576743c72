package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Position;
import dev.keymaze.core.Precomputation;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.DistanceTable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Distance tables and the moves into a state agree with the moves out of states. */
class BackwardsTest {
    private static final RandomMaps MAPS =
            RandomMaps.everything().without(Ingredient.TEAMS).sides(2, 7).keys(0, 3);

    @Test
    void theMovesIntoAStateAreThoseOutOfOthers() {
        AtomicInteger listed = new AtomicInteger();
        MAPS.sprinkled(OddCells.cell("spring", rules -> rules.jumpBy(0, 2, 1))).check(Verdicts.MAP_COUNT, maze -> {
            StateSpace space = maze.space();
            if (!space.canListMovesInto()) {
                assertThatThrownBy(() -> space.movesInto(space.start())).isInstanceOf(IllegalStateException.class);
                return;
            }
            listed.incrementAndGet();
            Moves moves = space.newMoves(Memory.UNMETERED);
            for (State state : Verdicts.explore(space).costsFromStart().keySet()) {
                for (Move out : moves.from(state.cell(), state.flags()).toList()) {
                    assertThat(space.movesInto(out.to()))
                            .anyMatch(in -> in.to().equals(state) && in.cost() <= out.cost());
                }
                for (Move in : space.movesInto(state)) {
                    assertThat(moves.from(in.to().cell(), in.to().flags()).toList())
                            .contains(new Move(state, in.cost()));
                }
            }
        });
        assertThat(listed.get()).isGreaterThan(Verdicts.MAP_COUNT / 10);
    }

    @Test
    void withTheDoorsOpenNoCostIsAboveThatOfAnyPlay() {
        MAPS.sprinkled(OddCells.all()).check(Verdicts.MAP_COUNT, maze -> {
            StateSpace space = maze.space().fork(Memory.UNMETERED);
            DistanceTable table = DistanceTable.withDoorsOpen(maze, maze.exits());
            if (maze.goal().needsExit()) {
                Verdicts.explore(space)
                        .costsToGoal()
                        .forEach((state, cost) ->
                                assertThat(table.cost(state.cell())).isLessThanOrEqualTo(cost));
            }
        });
    }

    @Test
    void whereNothingIsLeftToPickUpTheCostsAreExactAndTheStepsLeadThere() {
        RandomMaps.of(
                        Ingredient.COSTS,
                        Ingredient.FREE_CELLS,
                        Ingredient.ONE_WAYS,
                        Ingredient.PORTALS,
                        Ingredient.TELEPORTS,
                        Ingredient.ICE,
                        Ingredient.DIAGONALS,
                        Ingredient.THIN_DOORS,
                        Ingredient.WATER,
                        Ingredient.ARROWS,
                        Ingredient.STRAY_LOCKS,
                        Ingredient.SEVERAL_EXITS,
                        Ingredient.GUARDS)
                .sprinkled(OddCells.cell("spring", rules -> rules.jumpBy(0, 3, 1)))
                .check(Verdicts.MAP_COUNT, drawn -> {
                    Maze maze = drawn.keys().stream()
                            .reduce(drawn, (held, key) -> held.holding(key, 1), (one, other) -> one);
                    DistanceTable table = DistanceTable.to(maze, maze.exits());
                    Exploration<State> plays = Verdicts.explore(maze.space());
                    Map<State, Long> truth = plays.costsToGoal();
                    for (State state : plays.costsFromStart().keySet()) {
                        assertThat(table.cost(state.cell()))
                                .isEqualTo(truth.getOrDefault(state, DistanceTable.UNREACHABLE));
                    }
                    Position end = maze.start();
                    while (table.next(end).isPresent()) {
                        end = table.next(end).get();
                    }
                    assertThat(maze.exits().contains(end))
                            .isEqualTo(table.cost(maze.start()) != DistanceTable.UNREACHABLE);
                });
    }

    @Test
    void aDoorIsShutUnlessItsKeyIsHeld() {
        Maze maze = Mazes.drawn("a@A$", "#...");
        assertThat(DistanceTable.to(maze, maze.exits()).cost(maze.start())).isEqualTo(4);
        assertThat(DistanceTable.to(maze.holding("a", 1), maze.exits()).next(maze.start()))
                .hasValue(new Position(1, 3));
        assertThat(DistanceTable.withDoorsOpen(maze, maze.exits()).cost(maze.start()))
                .isEqualTo(2);
    }

    @Test
    void aJumpCountsEvenIfItLandsAmidPlainFloor() {
        Maze maze = Mazes.drawn(Map.of('~', OddCells.cell("spring", rules -> rules.jumpBy(0, 4, 1))), "@~#...$");
        assertThat(DistanceTable.to(maze, maze.exits()).cost(maze.start())).isEqualTo(3);
        assertThat(DistanceTable.withDoorsOpen(maze, maze.exits()).cost(maze.start()))
                .isEqualTo(3);
    }

    @Test
    void aWalkerMayStartOnADoorThatNeverOpens() {
        Maze maze = Mazes.drawn(Map.of('S', Cell.START.and(Cell.door("a"))), "S..$");
        assertThat(DistanceTable.to(maze, maze.exits()).cost(maze.start())).isEqualTo(3);
        assertThat(DistanceTable.withDoorsOpen(maze, maze.exits()).cost(maze.start()))
                .isEqualTo(3);
    }

    @Test
    void aSlideTakesNoAccountOfTimeOrTurnsAndPicksNothingUp() {
        Map<Character, Cell> legend =
                Map.of('~', Mazes.ICE, '%', Mazes.ICE.and(Cell.hazard(".x")), 'k', Mazes.ICE.and(Cell.key("a")));
        Maze timed = Mazes.drawn(legend, "@%~$").toBuilder()
                .turnCost(10)
                .facing(Direction.UP)
                .build();
        Maze locked = Mazes.drawn(legend, "@kA");

        assertThat(DistanceTable.to(timed, timed.exits()).cost(timed.start())).isEqualTo(3);
        assertThat(DistanceTable.to(locked, List.of(new Position(1, 2))).cost(locked.start()))
                .isOne();
    }

    @Test
    void workForAGoalIsDoneAgainOnlyForAnotherGoal() {
        Maze maze = Mazes.drawn("@..$");
        AtomicInteger runs = new AtomicInteger();
        Precomputation.ForGoal<Integer> work = (space, budget) -> runs.incrementAndGet();
        Position middle = new Position(1, 2);
        assertThat(Stream.of(maze, maze.withEnds(middle, maze.exits().get(0)), maze.withEnds(maze.start(), middle))
                        .map(query -> Search.of(query, Budget.of(Limits.NONE)).precomputedForGoal(work)))
                .containsExactly(1, 1, 2);
    }

    @Test
    void aDoorWithNoKeyIsOpenedWithTheRest() {
        Maze maze = Mazes.drawn("@A$");
        assertThat(DistanceTable.withDoorsOpen(maze, maze.exits()).cost(maze.start()))
                .isEqualTo(2);
    }

    @Test
    void theMovesIntoAStateDoNotDependOnTheStart() {
        StateSpace space = Mazes.drawn("@A$").space();
        assertThat(space.movesInto(new State(space.exits()[0], 0)))
                .containsExactly(new Move(new State(space.grid().cell(1, 2), 0), 1));
    }
}
