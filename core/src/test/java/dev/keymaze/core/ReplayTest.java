package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static dev.keymaze.core.Sketch.route;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Cell[] NUMBERED = {
        Cell.floor(0),
        Cell.floor(5).and(Cell.floor(2)),
        Cell.portal("p", 3),
        Cell.portal("p", 0).and(Cell.floor(9)),
        Cell.key("a").and(Cell.door("a")),
        Cell.portal("p", 0).and(Cell.door("a")),
        Sketch.ICE.and(Cell.portal("p", 0)),
        Sketch.cell("belt", rules -> rules.carryOn(any -> Direction.RIGHT)),
        Sketch.cell("belt-back", rules -> rules.carryOn(any -> Direction.LEFT)),
        Cell.START.and(Cell.SMALL_KEY).and(Cell.switchNamed("s"))
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @./.$    | 11 12 22             | 2
                    @./.$    | 11 21 22             | 2
                    a@A$     | 12 11 12 13 14       | 4
                    @01$     | 11 12 13 14          | 6
                    @2#3$    | 11 12 14 15          | 5
                    @23$     | 11 12 13 14          | 5
                    @22$     | 11 12 13 14          | 3
                    @+=$     | 11 12 13 12 13 14    | 5
                    9=]$     | 11 12 13 14          | 3
                    @%[$     | 11 12 13 14          | 3
                    @%]$     | 11 12 11 12 13 14    | 5
                    @>_/$.<  | 11 12 13 23 22 21    | 5
                    ^$/@#    | 21 11                | 1
                    @**$     | 11 12 13 14          | 3
                    @*1$     | 11 12 13 14          | 7
                    @*A/#$#  | 11 12 22             | 2
                    @&66$    | 11 12 13 14 15       | 2
                    @&6*#    | 11 12 13             | 1
                    """)
    void chargesALegalRouteItsCheapestReading(String picture, String route, long cost) {
        Maze maze = Sketch.builder(picture, NUMBERED).exits(new Position(1, 1)).build();
        assertThat(maze.replay(route(route)))
                .isInstanceOfSatisfying(
                        Replay.Legal.class, legal -> assertThat(legal.cost()).isEqualTo(cost));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @.$     | 12 13       | 0 | the route begins at (1,2), but the start is at (1,1)
                    @.$     | 11 13       | 1 | no step or jump leads from (1,1) to (1,3)
                    @.$     | 11 11       | 1 | no step or jump leads from (1,1) to (1,1)
                    @&&$    | 11 12 12    | 2 | no step or jump leads from (1,2) to (1,2)
                    .@/.$   | 12 21       | 1 | no step or jump leads from (1,2) to (2,1)
                    @.$     | 11 01       | 1 | (0,1) is outside the map, which runs from (1,1) to (1,3)
                    @#$     | 11 12       | 1 | (1,2) is on a wall
                    @.!$    | 11 12       | 1 | (1,2) is in sight of the guard at (1,3)
                    b@Aa$   | 12 11 12 13 | 3 | (1,3) needs the key "a"
                    @4$     | 11 12       | 1 | (1,2) needs the key "a"
                    @&#5a$  | 11 12 14    | 2 | (1,4) needs the key "a"
                    @A$     | 11 12       | 1 | (1,2) holds [door{name=a}], which never opens
                    @+==$   | 11 12 13 14 | 3 | (1,4) needs 1 of the item "small-key", but the walker has 0
                    @%]$    | 11 12 13    | 2 | (1,3) holds [gate{name=s, open=off}], which is shut at this point
                    9[$     | 11 12       | 1 | (1,2) needs the switch "s"
                    @<$     | 11 12 13    | 2 | (1,2) holds [one-way{direction=left}], which lets no step out towards (1,3)
                    @**$    | 11 12 13    | 3 | the walker cannot stop at (1,3): it slides on to (1,4)
                    @*./#$# | 11 12 22    | 2 | the walker cannot stop at (1,2): it slides on to (1,3)
                    @78$    | 11 12       | 1 | the slide from (1,2) never ends
                    """)
    void namesTheFirstIllegalMoveAndWhy(String picture, String route, int index, String reason) {
        assertThat(maze(picture, NUMBERED).replay(route(route))).isEqualTo(new Replay.Illegal(index, reason));
    }

    @Test
    void paysForTheCheapestOfSeveralJumpsBetweenTwoCells() {
        Cell portals = Cell.portal("p", 5).and(Cell.portal("q", 2)).and(Cell.portal("r", 7));
        Maze maze = maze("0#1", portals.and(Cell.START), portals.and(Cell.EXIT));
        assertThat(((Replay.Legal) maze.replay(route("11 13"))).cost()).isEqualTo(2);
    }

    @Test
    void refusesAnEmptyRoute() {
        assertThat(maze("@$").replay(List.of()))
                .isEqualTo(new Replay.Illegal(0, "the route is empty, but the start is at (1,1)"));
    }

    @Test
    void listsKeysInTheOrderPickedUpAndTestsTheGoalAtTheEnd() {
        Maze maze = Sketch.builder("ab0$", Cell.START.and(Cell.key("c")))
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();
        assertThat(maze.replay(route("13 14 13 12 11 12 13 14")))
                .isEqualTo(new Replay.Legal(7, List.of("c", "b", "a"), 7, Sketch.state(maze, 1, 4, 0b111), true));
        assertThat(maze.replay(route("13 14")))
                .isEqualTo(new Replay.Legal(1, List.of("c"), 1, Sketch.state(maze, 1, 4, 0b100), false));
        assertThat(maze.replay(route("13 12 11")))
                .isEqualTo(new Replay.Legal(2, List.of("c", "b", "a"), 2, Sketch.state(maze, 1, 1, 0b111), false));
    }

    @Test
    void readsARouteThatWasPackedForAnotherGrid() {
        assertThat(maze("@../$..").replay(Route.of(route("11 21")))).isInstanceOf(Replay.Legal.class);
    }

    @Test
    void totalsPastThirtyTwoBits() {
        Maze maze = maze("@" + "0".repeat(3000) + "$", Cell.floor(1_000_000));
        List<Position> route =
                IntStream.range(0, 3002).mapToObj(x -> Position.ofXY(x, 0)).toList();
        assertThat(((Replay.Legal) maze.replay(route)).cost()).isEqualTo(3_000_000_001L);
    }
}
