package dev.keymaze.io.editor;

import static dev.keymaze.core.cell.StandardType.EXIT;
import static dev.keymaze.core.cell.StandardType.STAIRS;
import static dev.keymaze.core.cell.StandardType.START;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.editor.Layout.Site;
import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one maze of an editor's levels, or of just one. They share a canvas, so a thing may lie across a seam. */
public final class World {
    /** A few bytes of a file can cover a whole map, so the cells that are visited need a limit of their own. */
    private static final long MOST_WORK = 16L * Maze.MAX_CELLS;

    /** The first level, and where its top left cell lies in pixels. */
    private record Origin(Level level, double x, double y) {}

    public final Meanings meanings;
    private final Place file;
    private final ReadOptions options;
    private final Layout<Level> layout = new Layout<>();
    private final List<Level> levels = new ArrayList<>();
    private @Nullable Origin origin;
    private Goal goal;
    private long work;

    public World(Place file, MapFormat.Context context) {
        this.file = file;
        this.options = context.options();
        this.meanings = new Meanings(context);
        this.goal = Objects.requireNonNullElse(options.goal(), Goal.EXIT);
    }

    /** Adds a level that has all its things, given where the editor has its origin, in pixels. */
    public void add(Level level, double originX, double originY, Object depth) {
        CellBox bounds = level.measure();
        double x = originX + bounds.left() * level.grid.cellWidth();
        double y = originY + bounds.top() * level.grid.cellHeight();
        origin = origin == null ? new Origin(level, x, y) : origin;
        double column = (x - origin.x) / level.grid.cellWidth();
        double row = (y - origin.y) / level.grid.cellHeight();
        if (!level.grid.equals(origin.level.grid) || column % 1 != 0 || row % 1 != 0) {
            throw level.place.error(level.name + " is off the grid of " + origin.level.name
                    + ": its cells must be as large, and in line with those");
        }
        CellBox box = CellBox.of((long) column, (long) row, bounds.columns(), bounds.rows());
        layout.add(level.name, level, box, depth, level.place);
        levels.add(level);
    }

    /** Gives the whole world the goal that a level names, unless the options have one. */
    public void stateGoal(String name, Place level) {
        if (options.goal() == null) {
            Goal stated = level.checked(() -> Goal.named(name));
            if (goal != Goal.EXIT && goal != stated) {
                throw level.error("the goal is " + stated + ", but that of an earlier map is " + goal);
            }
            goal = stated;
        }
    }

    void spend(long cells) {
        work = LongMath.saturatedAdd(work, cells);
        if (work > MOST_WORK) {
            throw file.error("the layers and objects together cover more than the limit of 268,435,456 cells");
        }
    }

    /** Paints every thing, and checks that the maze has the ends that its goal needs. */
    public MazeBuilder toBuilder() {
        Canvas canvas = paint();
        if (options.from() == null && !canvas.has(START)) {
            throw file.error("the map has no start; add one, or give --from" + meanings.gaps.offer());
        }
        boolean mayHaveExit = options.hasExits() || canvas.has(EXIT) || canvas.has(STAIRS);
        if (goal.needsExit() && !mayHaveExit) {
            throw file.error("the map has no exit; add one, give --to, or set --goal or a Tiled map's property \"goal\""
                    + " to all-keys" + meanings.gaps.offer());
        }
        return canvas.toBuilder().goal(goal);
    }

    private Canvas paint() {
        // What is wrong or too large is found before the canvas takes its memory.
        List<Site<Level>> sites = layout.arrange(file);
        sites.forEach(site -> site.content().moveTo(site));
        meanings.check();
        Canvas canvas = new Canvas(file, layout.newMaze(), sites);
        for (Site<Level> site : sites) {
            canvas.enter(site);
            site.content().forEachStamp((stamp, right, down) -> stamp.paint(canvas, right, down));
        }
        meanings.ofEmptyCell(file).forEach(canvas::addToEmptyCells);
        for (Site<Level> site : Iterables.filter(sites, each -> each.content().hasBeside)) {
            canvas.enter(site);
            site.content().forEachStamp((stamp, right, down) -> stamp.paintBeside(canvas, right, down));
        }
        return canvas;
    }

    /** Returns the error for a cell that the rules refuse. It points at a thing there, and says what made a wall. */
    public MapFileException errorAt(Position cell, String reason) {
        Canvas canvas = paint();
        List<Thing> things = new ArrayList<>();
        List<Thing> walls = new ArrayList<>();
        for (Level level : levels) {
            level.forEachStamp((stamp, right, down) -> {
                List<Feature> features = stamp.meaning().features();
                if (!features.isEmpty() && stamp.body().get().contains(cell.x() - right, cell.y() - down)) {
                    (isWall(features) ? walls : things).add(stamp.thing());
                }
            });
        }
        if (!walls.isEmpty()) {
            Thing wall = walls.get(walls.size() - 1);
            String source = (wall.figure().hasHitbox() ? "the collision shape of " : "") + wall.describe();
            return wall.error(reason + "; the wall is " + source);
        }
        Place place = things.isEmpty() ? file : things.get(things.size() - 1).place();
        boolean isVoid = canvas.isEmpty(cell.x(), cell.y()) && isWall(meanings.ofEmptyCell(file));
        return place.error(reason + (isVoid ? "; no tile counts there, and the legend makes \"empty\" a wall" : ""));
    }

    private static boolean isWall(List<Feature> features) {
        return features.containsAll(Cell.WALL.features());
    }
}
