package dev.keymaze.io.editor;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.ReadOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the things of one level, and makes a maze of them. */
public final class Level {
    /** Takes a tile of a layer, by the number that the format has for it. */
    public interface TileSink {
        void accept(long x, long y, int tile);
    }

    /** Takes a stamp, and how many cells it is moved by. */
    private interface StampSink {
        void accept(Stamp stamp, long right, long down);
    }

    /** A few bytes of a file can cover a whole map, so the cells that are visited need a limit of their own. */
    private static final long MOST_WORK = 16L * Maze.MAX_CELLS;

    /** Placing a shape takes as long as testing about this many cells against it. */
    private static final int WORK_OF_A_SHAPE = 64;

    private final Place map;
    private final PixelGrid grid;
    private final String part;
    private final Meanings meanings;
    private final boolean isInfinite;
    private final List<Consumer<StampSink>> contents = new ArrayList<>();
    private CellBox bounds;
    private long work;
    private boolean hasBeside;

    /**
     * Begins a level.
     *
     * @param part its name, if it is a part of a world; otherwise empty
     * @param bounds null for an infinite level, which is the smallest rectangle round its things
     */
    public Level(Place map, String part, PixelGrid grid, @Nullable CellBox bounds, Meanings meanings) {
        this.part = part;
        this.map = map;
        this.grid = grid;

        this.meanings = meanings;
        this.isInfinite = bounds == null;
        this.bounds = bounds == null ? CellBox.NOWHERE : bounds;
    }

    /** Adds an object. */
    public void add(Thing object) {
        Meaning meaning = meanings.of(object);
        // Decoration is never painted, but it counts towards the size of an infinite map.
        if (isInfinite || meaning.isGround() || !meaning.isDecoration()) {
            // The ring of cells round the map tells a shape that lies outside from one that is thin.
            CellBox clip = isInfinite ? CellBox.EVERYWHERE : bounds.grown();
            Stamp stamp = stamp(object, meaning, clip);
            contents.add(sink -> sink.accept(stamp, 0, 0));
        }
    }

    /**
     * Adds a layer of tiles.
     *
     * @param size the number of its cells
     * @param tiles lists the tiles that are not blank, each time that it is called
     * @param things describes a tile as it would be in the cell at 0, 0
     */
    public void addTiles(long size, Consumer<TileSink> tiles, Function<Integer, Thing> things) {
        spend(size);
        Map<Integer, Stamp> stamps = new HashMap<>();
        Function<Integer, Stamp> maker = things.andThen(tile -> stamp(tile, meanings.of(tile), CellBox.EVERYWHERE));
        contents.add(sink -> tiles.accept((x, y, tile) -> sink.accept(stamps.computeIfAbsent(tile, maker), x, y)));
    }

    private Stamp stamp(Thing thing, Meaning meaning, CellBox clip) {
        Outline own = thing.figure().frame();
        List<Feature> features = meaning.features();
        if (features.stream().anyMatch(feature -> feature.type() == StandardType.GUARD)
                && !(own.points().isEmpty() && meaning.waypoints().isEmpty())) {
            return patrol(thing, meaning);
        }
        boolean changesCells = !meaning.isDecoration() && !features.equals(Meanings.PLAIN_FLOOR);
        if (changesCells && own.isLine() && !grid.fitsInACell(own.bounds())) {
            throw thing.place()
                    .error("a polyline has no inside, so its cells are unclear; draw it as a polygon or a rectangle,"
                            + " or give it the meaning []");
        }
        CellBox ownBox = thing.isObject() ? reach(thing, List.of(own), clip) : grid.boxOf(own.bounds());
        Supplier<Footprint> frame = Suppliers.memoize(() -> grid.footprint(List.of(own), ownBox));
        if (meaning.isDecoration() || !thing.figure().hasHitbox()) {
            return new Stamp(thing, meaning, frame, frame, 0);
        }
        List<Outline> shapes = thing.figure().collisionShapes();
        CellBox box = reach(thing, shapes, clip);
        Supplier<Footprint> body = Suppliers.memoize(() -> grid.footprint(shapes, box));
        return new Stamp(thing, meaning, frame, body, Math.max(0, box.size() - 1));
    }

    /** A guard who is drawn as a line begins at its first point, and one who is given points begins where it stands. */
    private Stamp patrol(Thing guard, Meaning meaning) {
        Outline own = guard.figure().frame();
        List<CellBox> corners = new ArrayList<>(Lists.transform(own.points(), grid::cellAt));
        boolean goesRound = !corners.isEmpty() && !own.isLine();
        if (corners.isEmpty()) {
            CellBox box = grid.boxOf(own.bounds());
            corners.add(CellBox.of(Math.floorDiv(box.left() + box.right(), 2), box.bottom(), 1, 1));
            meaning.waypoints().forEach(point -> corners.add(grid.cellAt(point)));
        }
        String path = DrawnPath.through(corners, goesRound, guard.place());
        spend((long) WORK_OF_A_SHAPE * (corners.size() + path.length()));

        List<Feature> features = meaning.features().stream()
                .map(feature -> feature.type() == StandardType.GUARD ? Meanings.with(feature, "path", path) : feature)
                .toList();
        if (isInfinite) {
            corners.forEach(corner -> grow(corner, guard));
        }
        Footprint home = Footprint.of(corners.get(0), (x, y) -> true);
        return new Stamp(guard, meaning.with(features), () -> home, () -> home, 0);
    }

    /** Returns a box round the cells that these shapes may lie on, and counts the work of testing them. */
    private CellBox reach(Thing thing, List<Outline> shapes, CellBox clip) {
        CellBox all = CellBox.NOWHERE;
        for (Outline shape : shapes) {
            CellBox box = grid.boxOf(shape.bounds()).within(clip);
            long weight = Math.max(1, shape.corners() / Outline.CORNERS_OF_A_BOX);
            spend(LongMath.saturatedMultiply(Math.max(WORK_OF_A_SHAPE, box.size()), weight));
            all = all.union(box);
        }
        return clip.equals(CellBox.EVERYWHERE) ? all.checked(thing.place(), "this shape is too large: ") : all;
    }

    private void spend(long cells) {
        work = LongMath.saturatedAdd(work, cells);
        if (work > MOST_WORK) {
            throw map.error("the layers and objects together cover more than the limit of 268,435,456 cells");
        }
    }

    /** Paints every thing, and checks that the level has the ends that this goal needs. */
    public MazeBuilder toBuilder(Goal goal, ReadOptions options) {
        Canvas canvas = paint();
        if (options.from() == null && !canvas.has(StandardType.START)) {
            throw map.error("the map has no start; add one, or give --from" + meanings.gaps.offer());
        }
        if (goal.needsExit() && !options.hasExits() && !canvas.has(StandardType.EXIT)) {
            throw map.error("the map has no exit; add one, give --to, or set --goal or the map's property \"goal\""
                    + " to all-keys" + meanings.gaps.offer());
        }
        return canvas.toBuilder().goal(goal);
    }

    /** Adds this level to a world, given where the editor has its origin, in pixels. */
    public void addTo(World world, Goal goal, double x, double y, Object depth) {
        MazeBuilder cells = paint().toBuilder().goal(goal);
        world.add(
                part,
                cells,
                grid,
                x + bounds.left() * grid.cellWidth(),
                y + bounds.top() * grid.cellHeight(),
                depth,
                map);
    }

    private Canvas paint() {
        // A first pass finds what is wrong or too large, before the canvas takes its memory.
        forEachStamp(this::survey);
        if (bounds.size() == 0) {
            throw map.error("this infinite map has no tiles and no objects");
        }
        meanings.check();
        Canvas canvas = new Canvas(map, part, bounds);
        forEachStamp((stamp, right, down) -> stamp.paint(canvas, right, down));
        for (Feature feature : meanings.ofEmptyCell(map)) {
            Footprint.of(bounds, canvas::isEmpty).forEach((x, y) -> canvas.add(feature, x, y));
        }
        if (hasBeside) {
            forEachStamp((stamp, right, down) -> stamp.paintBeside(canvas, right, down));
        }
        return canvas;
    }

    private void survey(Stamp stamp, long right, long down) {
        spend(stamp.overhang());
        hasBeside |= !stamp.meaning().beside().isEmpty();
        if (isInfinite) {
            stamp.frame().get().movedBy(right, down).forEach((x, y) -> {
                if (!bounds.contains(x, y)) {
                    grow(CellBox.of(x, y, 1, 1), stamp.thing());
                }
            });
        }
    }

    private void grow(CellBox cell, Thing thing) {
        bounds = bounds.union(cell).checked(thing.place(), "this lies too far from the rest of the infinite map: ");
    }

    /** Returns the error for a cell that the rules refuse. It points at a thing there, and says what made a wall. */
    public MapFileException errorAt(Position cell, String reason) {
        Canvas canvas = paint();
        long x = bounds.left() + cell.column() - 1;
        long y = bounds.top() + cell.row() - 1;
        List<Thing> things = new ArrayList<>();
        List<Thing> walls = new ArrayList<>();
        forEachStamp((stamp, right, down) -> {
            List<Feature> features = stamp.meaning().features();
            if (!features.isEmpty() && stamp.body().get().contains(x - right, y - down)) {
                (isWall(features) ? walls : things).add(stamp.thing());
            }
        });
        if (!walls.isEmpty()) {
            Thing wall = walls.get(walls.size() - 1);
            String source = (wall.figure().hasHitbox() ? "the collision shape of " : "") + wall.describe();
            return wall.place().error(reason + "; the wall is " + source);
        }
        Place place = things.isEmpty() ? map : things.get(things.size() - 1).place();
        boolean isVoid = bounds.contains(x, y) && canvas.isEmpty(x, y) && isWall(meanings.ofEmptyCell(map));
        return place.error(reason + (isVoid ? "; no tile counts there, and the legend makes \"empty\" a wall" : ""));
    }

    private static boolean isWall(List<Feature> features) {
        return features.containsAll(Cell.WALL.features());
    }

    private void forEachStamp(StampSink sink) {
        contents.forEach(content -> content.accept(sink));
    }
}
