package dev.keymaze.io.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.picture.Timeline.Change;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void aKeyAndItsDoorAreSpentFromTheStepThatTakesTheKey() {
        Timeline timeline = new Timeline(MapFiles.parse("a.@A$"), along(3, 2, 1, 2, 3, 4, 5));
        assertThat(timeline.spentCells()).containsExactly(List.of(1, 1, 2), List.of(1, 4, 2));
        assertThat(timeline.held()).containsExactly(List.of(new Change(2, 1)));
    }

    @Test
    void aLockIsSpentOnceItIsOpenAndATollNever() {
        Maze maze = row(
                        Cell.START,
                        Cell.item("coin", 5),
                        Cell.lock("coin", 2),
                        Cell.lock("coin", 1, "always"),
                        Cell.EXIT)
                .build();
        Timeline timeline = new Timeline(maze, along(1, 2, 3, 4, 5));
        assertThat(timeline.spentCells()).containsExactly(List.of(1, 2, 1), List.of(1, 3, 2));
        assertThat(timeline.held()).containsExactly(List.of(new Change(1, 5), new Change(2, 3), new Change(3, 2)));
    }

    @Test
    void moreItemsThanBitsAreCountedAllTheSame() {
        MazeBuilder builder = Maze.builder(1, 102).set(1, 1, Cell.START).set(1, 102, Cell.key("a"));
        IntStream.rangeClosed(2, 101).forEach(column -> builder.set(1, column, Cell.item("coin", 1)));
        Timeline timeline = new Timeline(
                builder.build(), along(IntStream.rangeClosed(1, 102).toArray()));
        assertThat(timeline.held().get(0)).containsExactly(new Change(101, 1));
        assertThat(timeline.held().get(1)).hasSize(100).endsWith(new Change(100, 100));
        assertThat(timeline.spentCells()).hasSize(101).contains(List.of(1, 80, 79));
    }

    @Test
    void aDoorStaysOpenUnderAWalkerWhoWaits() {
        Maze maze = row(Cell.START, Cell.key("a"), Cell.door("a"), Cell.START, Cell.EXIT)
                .walkers(2)
                .build();
        assertThat(new Timeline(maze, along(1, 2, 3, 4, 5)).spentCells())
                .containsExactly(List.of(1, 2, 1), List.of(1, 3, 1));
    }

    private static List<Position> along(int... columns) {
        return IntStream.of(columns).mapToObj(column -> new Position(1, column)).toList();
    }

    private static MazeBuilder row(Cell... cells) {
        MazeBuilder builder = Maze.builder(1, cells.length);
        for (int i = 0; i < cells.length; i++) {
            builder.set(1, i + 1, cells[i]);
        }
        return builder;
    }
}
