package dev.keymaze.lab.report;

import com.google.common.collect.Lists;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Modes;
import dev.keymaze.core.terrain.Beat;
import dev.keymaze.core.terrain.Dangers;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.terminal.JsonLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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
        Modes modes = space.modes();
        long[] flags = dangers.timed().isEmpty() ? new long[0] : space.flagsAlong(route);
        for (int step = 0; step < flags.length; step++) {
            // Every cell of a slide is judged at the tick when the slide ends.

            int tick = step == 0 ? modes.tick(flags[0]) : (modes.tick(flags[step - 1]) + 1) % dangers.period();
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
        Grid grid = space.grid();
        List<Position> seen = unsafe.stream().mapToObj(grid::position).toList();
        List<Position> guards = Lists.transform(walking, beat -> grid.position(beat.cellAt(tick)));
        frames.put(String.valueOf(tick), new JsonLine().put("unsafe", seen).put("guards", guards));
    }

    /** Writes them for {@code dangers.js}. */
    JsonLine toJson(Drawing drawing) {
        List<JsonLine> guards = Lists.transform(walking, beat -> guard(beat, drawing));
        return new JsonLine().put("frames", frames).put("guards", guards);
    }

    private JsonLine guard(Beat beat, Drawing drawing) {
        Position home = space.grid().position(beat.home());
        List<Feature> here = maze.cellAt(home).features();
        Predicate<Feature> isGuard = feature -> feature.type().equals(beat.type());
        boolean isAlone =
                here.stream().allMatch(isGuard.or(feature -> feature.type().equals(StandardType.FLOOR)));
        Optional<String> icon = here.stream().filter(isGuard).findFirst().map(drawing::icon);
        return new JsonLine().put("home", home).put("isAlone", isAlone).put("icon", icon);
    }
}
