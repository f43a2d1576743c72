package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.testkit.RuleInterpreter.Play;
import dev.keymaze.testkit.RuleInterpreter.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules that only plugins use do what they say, and the facts derived from them are true. */
class PluginRulesTest {
    @Test
    void movesAndReplaysFollowTheRulesAsStated() {
        RandomMaps maps = RandomMaps.of(
                Ingredient.GUARDS,
                Ingredient.REPEATED_KEYS,
                Ingredient.SEVERAL_EXITS,
                Ingredient.KEY_GOALS,
                Ingredient.STRAY_LOCKS,
                Ingredient.STACKS,
                Ingredient.FREE_CELLS,
                Ingredient.COSTS,
                Ingredient.ONE_WAYS,
                Ingredient.PORTALS,
                Ingredient.SWITCHES,
                Ingredient.ICE);
        onOddMaps(maps, OddCells.ofFlagsAndJumps(), PluginRulesTest::wanderInStep);
    }

    @Test
    void theFactsHoldOfEveryMove() {
        onOddMaps(maze -> {
            StateSpace space = maze.space().fork(Memory.UNMETERED);
            Moves moves = space.newMoves(Memory.UNMETERED);
            for (State from : Verdicts.explore(space).costsFromStart().keySet()) {
                for (Move move : moves.from(from.cell(), from.flags()).toList()) {
                    assertFactsHold(space, moves, from, move);
                }
            }
        });
    }

    @Test
    void aChainOfStatesBecomesARouteOfTheSameCost() {
        onOddMaps(maze -> {
            Outcome outcome = new PlainSolver().solve(maze);
            Verdicts.assertCost(Verdicts.explore(maze.space()).cheapest(), outcome);
        });
    }

    private static void onOddMaps(Consumer<Maze> test) {
        onOddMaps(RandomMaps.everything(), OddCells.all(), test);
    }

    private static void onOddMaps(RandomMaps maps, Cell[] odd, Consumer<Maze> test) {
        maps.sides(2, 6).keys(0, 2).sprinkled(odd).check(Verdicts.MAP_COUNT * 3 / 10, test);
        RandomMaps.of(Ingredient.STACKS).sides(2, 4).keys(0, 1).sprinkled(odd).check(Verdicts.MAP_COUNT / 2, test);
    }

    private static void wanderInStep(Maze maze) {
        StateSpace space = maze.space();
        Moves moves = space.newMoves(Memory.UNMETERED);
        RuleInterpreter rules = new RuleInterpreter(maze);
        Random random = new Random(maze.rows());
        List<Position> route = new ArrayList<>(List.of(maze.start()));
        Play play = rules.start();
        long cost = 0;
        for (int left = 30; left > 0; left--) {
            Replay.Legal replay = assertInstanceOf(Replay.Legal.class, maze.replay(route), route::toString);
            assertTrue(replay.cost() <= cost, route::toString);
            List<Turn> turns = rules.moves(play);
            assertEquals(
                    sorted(turns.stream()
                            .map(turn -> List.of(turn.to().at(), turn.to().on().size(), turn.cost()))),
                    sorted(moves.from(replay.end().cell(), replay.end().flags()).toList().stream()
                            .map(move -> List.of(
                                    space.grid().position(move.to().cell()),
                                    Long.bitCount(move.to().flags()),
                                    move.cost()))),
                    () -> "the moves after " + route);
            if (turns.isEmpty()) {
                return;
            }
            Turn turn = turns.get(random.nextInt(turns.size()));
            route.addAll(turn.cells());
            play = turn.to();
            cost += turn.cost();
        }
    }

    private static List<String> sorted(Stream<?> moves) {
        return moves.map(Object::toString).sorted().toList();
    }

    private static void assertFactsHold(StateSpace space, Moves moves, State from, Move move) {
        Facts facts = space.facts();
        Terrain terrain = space.terrain();
        State to = move.to();
        assertTrue(move.cost() >= facts.minMoveCost() && move.cost() <= facts.maxMoveCost(), "the range of costs");
        assertEquals(0, from.flags() & ~to.flags() & ~facts.unstableFlags(), "a stable flag went off");
        int gap = Math.abs(to.cell() - from.cell());
        boolean isStep = Arrays.stream(
                        space.grid().offsets(), 0, terrain.neighbourhood().headings())
                .anyMatch(offset -> offset == gap);
        assertTrue(
                isStep || (gap == 0 && facts.has(RuleKind.TIME)) || facts.hasJumps() || facts.has(RuleKind.SLIDES),
                "a long move");
        if (!facts.hasJumps()) {
            Position here = space.grid().position(from.cell());
            Position there = space.grid().position(to.cell());
            int rows = Math.abs(here.row() - there.row());
            int columns = Math.abs(here.column() - there.column());
            assertTrue(
                    move.cost() >= (long) facts.minStepCost() * (rows + columns), "the least cost of a row or column");
            assertTrue(
                    move.cost() >= facts.minCellCost() * terrain.neighbourhood().distance(rows, columns),
                    "the cheapest cell");
        }
        long helpful = facts.helpfulFlags() & ((1L << terrain.flags().size()) - 1);
        assertTrue(
                moves.from(from.cell(), from.flags() | helpful)
                                .toList()
                                .contains(new Move(new State(to.cell(), to.flags() | helpful), move.cost()))
                        || facts.has(RuleKind.STEP_RULES),
                "a helpful flag changed a move");
        if (facts.monotone()) {
            assertEquals(from.flags() | terrain.sets(to.cell()), to.flags());
            assertEquals(0, terrain.needs(to.cell()) & ~from.flags());
            assertTrue(reaches(moves.from(from.cell(), -1L), to.cell()), "more flags took a move away");
        }
        if (CompiledSpace.of(space).isReversible()) {
            assertTrue(reaches(moves.from(to.cell(), to.flags()), from.cell()), "a move cannot be undone");
        }
    }

    private static boolean reaches(Moves moves, int cell) {
        return moves.toList().stream().anyMatch(move -> move.to().cell() == cell);
    }
}
