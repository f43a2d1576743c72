package dev.keymaze.lab.report;

import com.google.common.collect.Lists;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.terrain.Beat;
import dev.keymaze.core.terrain.Dangers;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.terminal.JsonLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Where a maze's guards are and which cells are unsafe, at the ticks that its routes pass through, however long its period. */
final class Frames {
    /** Once the frames list this many cells, no more are made. */
    private static final int MOST_CELLS = 100_000;

    private final Maze maze;
    private final CompiledSpace space;
    private final Dangers dangers;
    private final List<Beat> walking;
    private final JsonLine frames = new JsonLine();
    private final BitSet made = new BitSet();
    private long cells;

    Frames(Maze maze) {
        this.maze = maze;
        space = CompiledSpace.of(maze.space()).fork(Memory.UNMETERED);
        dangers = space.terrain().dangers();
        walking = dangers.timed().stream().filter(Beat::walks).toList();
    }

    /** Makes the frames of a legal route, and returns the tick of each step, or none if nothing moves. */
    List<Integer> along(Route route) {
        List<Integer> ticks = new ArrayList<>();
        long[] flags = dangers.timed().isEmpty() ? new long[0] : space.flagsAlong(route);
        for (int step = 0; step < flags.length; step++) {
            // Every cell of a slide is judged at the tick when the slide ends.
            int tick = step == 0
                    ? space.modes().tick(flags[0])
                    : (space.modes().tick(flags[step - 1]) + 1) % dangers.period();
            ticks.add(tick);
            if (!made.get(tick) && cells < MOST_CELLS) {
                make(tick);
            }
        }
        return ticks;
    }

    private void make(int tick) {
        BitSet unsafe = new BitSet();
        dangers.timed().forEach(beat -> dangers.visitSeen(beat, tick, unsafe::set));
        made.set(tick);
        cells += walking.size() + unsafe.cardinality();
        frames.put(
                String.valueOf(tick),
                new JsonLine()
                        .put(
                                "unsafe",
                                unsafe.stream().mapToObj(space.grid()::position).toList())
                        .put(
                                "guards",
                                Lists.transform(walking, beat -> space.grid().position(beat.cellAt(tick)))));
    }

    /** Writes them for {@code dangers.js}. */
    JsonLine toJson(Drawing drawing) {
        return new JsonLine()
                .put("frames", frames)
                .put("guards", Lists.transform(walking, beat -> guard(beat, drawing)));
    }

    private JsonLine guard(Beat beat, Drawing drawing) {
        Position home = space.grid().position(beat.home());
        List<Feature> here = maze.cellAt(home).features();
        return new JsonLine()
                .put("home", home)
                .put(
                        "isAlone",
                        here.stream()
                                .allMatch(each -> each.type().equals(beat.type())
                                        || each.type().equals(StandardType.FLOOR)))
                .put(
                        "icon",
                        here.stream()
                                .filter(each -> each.type().equals(beat.type()))
                                .findFirst()
                                .map(drawing::icon));
    }
}
