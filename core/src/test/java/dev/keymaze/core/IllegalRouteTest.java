package dev.keymaze.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.plugin.PluginException;
import java.util.List;
import org.junit.jupiter.api.Test;

class IllegalRouteTest {
    private static final Maze KEY_START_DOOR = Maze.builder(1, 3)
            .set(1, 1, Cell.key("a"))
            .set(1, 2, Cell.START)
            .set(1, 3, Cell.door("a").and(Cell.EXIT))
            .build();

    @Test
    void aRouteThroughAShutDoorIsToldFromACrash() {
        Solver cheat = new Solver() {
            @Override
            public String name() {
                return "cheat";
            }

            @Override
            public Outcome search(Search search) {
                return search.solved(Route.of(List.of(new Position(1, 2), new Position(1, 3))));
            }
        };
        assertThatThrownBy(() -> cheat.solve(KEY_START_DOOR))
                .isInstanceOf(PluginException.class)
                .hasCauseInstanceOf(IllegalRouteException.class);
    }

    @Test
    void theSpaceSaysWhenTheDoorOpens() {
        StateSpace space = KEY_START_DOOR.space();
        Grid grid = KEY_START_DOOR.space().grid();
        long withKey = space.flagsAfter(grid.cell(1, 1), 0);
        assertThat(space.admits(grid.cell(1, 3), 0)).isFalse();
        assertThat(space.admits(grid.cell(1, 3), withKey)).isTrue();
    }
}
