package dev.keymaze.core.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.Search;
import dev.keymaze.core.cell.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CheapestWaysTest {
    private final Maze maze =
            Maze.builder(40, 40).set(2, 2, Cell.START).set(2, 3, Cell.key("a")).build();
    private final Grid grid = maze.space().grid();
    private final int start = grid.cell(2, 2);
    private final CheapestWays ways = new CheapestWays(searchOf(maze));

    @Test
    void beginsWithTheStartOpenAtNoCost() {
        assertThat(ways.cell(ways.start())).isEqualTo(start);
        assertThat(ways.cost(ways.start())).isZero();
        assertThat(ways.improve(start, 0, 0, start + 1, 0)).isEqualTo(CheapestWays.NO_BETTER);
        assertThat(ways.close(ways.start())).isTrue();
        assertThat(ways.routeTo(ways.start())).containsExactly(new Position(2, 2));
    }

    @Test
    void opensAStateAgainOnlyForACheaperWay() {
        long cost = 1L << 50;
        int id = ways.improve(start - 1, -1L, cost, start, 0);

        assertThat(ways.close(id)).isTrue();
        assertThat(ways.improve(start - 1, -1L, cost, start, 0)).isEqualTo(CheapestWays.NO_BETTER);
        assertThat(ways.close(id)).isFalse();
        assertThat(ways.improve(start - 1, -1L, cost - 1, start, 0)).isEqualTo(id);
        assertThat(ways.close(id)).isTrue();
        assertThat(ways.cost(id)).isEqualTo(cost - 1);
        assertThat(ways.flags(id)).isEqualTo(-1L);
    }

    @Test
    void callsEveryStepPromisingThatImprovesAndFewOthers() {
        Neighbourhood moves = Neighbourhood.OCTILE;
        CheapestWays tree =
                new CheapestWays(searchOf(maze.toBuilder().moves(moves).build()));
        SplittableRandom random = new SplittableRandom(1);
        int inVain = 0;
        int tries = 20_000;
        for (int i = 0; i < tries; i++) {
            int from = grid.cell(random.nextInt(2, 40), random.nextInt(2, 40));
            long flags = random.nextInt(100) == 0 ? 1 : 0;
            long cost = random.nextInt(8) * moves.unit();
            int heading = random.nextInt(moves.headings());
            boolean promising = (tree.promisingSteps(from, flags, cost) >> heading & 1) != 0;
            int next =
                    tree.improveByStep(from + grid.offsets()[heading], flags, cost + moves.stepCost(heading), heading);

            assertThat(promising || next == CheapestWays.NO_BETTER).isTrue();
            inVain += promising && next == CheapestWays.NO_BETTER ? 1 : 0;
        }
        assertThat(inVain).isLessThan(tries / 10);
    }

    @Test
    void keepsTheSameCellApartUnderEachSetOfFlags() {
        int far = grid.cell(40, 40);
        int[] ids = new int[1000];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = ways.improve(far, (long) i << 54, i, start, 0);
        }

        for (int i = 0; i < ids.length; i++) {
            assertThat(ways.cell(ids[i])).isEqualTo(far);
            assertThat(ways.flags(ids[i])).isEqualTo((long) i << 54);
            assertThat(ways.cost(ids[i])).isEqualTo(i);
        }
    }

    @Test
    void followsStepsInEachDirectionBackToTheStart() {
        int from = start;
        int last = ways.start();
        int cost = 0;
        for (int to : new int[] {grid.cell(1, 2), grid.cell(1, 1), grid.cell(2, 1), grid.cell(3, 1), grid.cell(3, 2)}) {
            last = ways.improve(to, 0, ++cost, from, 0);
            from = to;
        }

        assertThat(ways.routeTo(last)).hasToString("(2,2) (1,2) (1,1) (2,1) (3,1) (3,2)");
    }

    @Test
    void followsStepsPickUpsJumpsAndFlipsBackToTheStart() {
        ways.improve(grid.cell(30, 30), 1, 9, start, 0);
        ways.improve(grid.cell(2, 3), 1, 1, start, 0);
        ways.improve(grid.cell(30, 30), 1, 2, grid.cell(2, 3), 1);
        ways.improve(grid.cell(29, 30), 3, 3, grid.cell(30, 30), 1);
        int last = ways.improve(grid.cell(29, 29), 3, 4, grid.cell(29, 30), 3);

        assertThat(ways.routeTo(last)).hasToString("(2,2) (2,3) (30,30) (29,30) (29,29)");
    }

    @Test
    void followsMoreKindsOfMoveThanALinkCanNumber() {
        List<Position> expected = new ArrayList<>(List.of(new Position(2, 2)));
        SplittableRandom random = new SplittableRandom(1);
        int last = ways.start();
        for (int move = 1; move <= 4 << Links.BITS; move++) {
            // Some moves stay on their cell, and each is first reached by a dearer way from the start.
            int to = move % 5 == 0 ? ways.cell(last) : grid.cell(random.nextInt(1, 41), random.nextInt(1, 41));
            ways.improve(to, move, move + 1, start, 0);
            last = ways.improve(to, move, move, ways.cell(last), ways.flags(last));
            expected.add(grid.position(to));
        }

        assertThat(ways.routeTo(last)).containsExactlyElementsOf(expected);
    }

    private static Search searchOf(Maze maze) {
        return Search.of(maze, Budget.of(Limits.NONE));
    }
}
