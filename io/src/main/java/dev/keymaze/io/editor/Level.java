package dev.keymaze.io.editor;

import static dev.keymaze.core.cell.StandardType.GUARD;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.editor.Layout.Site;
import dev.keymaze.io.support.Place;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the things of one level, and works out the cells that each lies on. */
public final class Level {
    /** Takes a tile of a layer, by the number that the format has for it. */
    public interface TileSink {
        void accept(long x, long y, int tile);
    }

    /** Takes a stamp, and how many cells it is moved by. */
    interface StampSink {
        void accept(Stamp stamp, long right, long down);
    }

    /** Placing a shape takes as long as testing about this many cells against it. */
    private static final int WORK_OF_A_SHAPE = 64;

    final Place place;
    final String name;
    final PixelGrid grid;
    private final World world;
    private final boolean isInfinite;

    /** Each makes an object's stamp, given the cells that matter. */
    private final List<Function<CellBox, Stamp>> objects = new ArrayList<>();

    private final List<Consumer<StampSink>> contents = new ArrayList<>();
    private CellBox bounds;
    boolean hasBeside;

    /** How far it is moved from where the editor has it to where it lies on the canvas, in cells. */
    private long right;

    private long down;

    /**
     * Begins a level.
     *
     * @param name its name, if it is a part of a world; otherwise empty
     * @param bounds null for an infinite level, which is the smallest rectangle round its things
     */
    public Level(World world, Place place, String name, PixelGrid grid, @Nullable CellBox bounds) {
        this.world = world;
        this.place = place;
        this.name = name;
        this.grid = grid;
        this.isInfinite = bounds == null;
        this.bounds = bounds == null ? CellBox.NOWHERE : bounds;
    }

    /** Adds an object. */
    public void add(Thing object) {
        Meaning meaning = world.meanings.of(object);
        // Decoration is never painted, but it counts towards the size of an infinite map.
        if (isInfinite || meaning.isGround() || !meaning.isDecoration()) {
            objects.add(clip -> stamp(object, meaning, clip));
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
        world.spend(size);
        Map<Integer, Stamp> stamps = new HashMap<>();
        Function<Integer, Stamp> maker =
                things.andThen(tile -> stamp(tile, world.meanings.of(tile), CellBox.EVERYWHERE));
        contents.add(sink -> tiles.accept((x, y, tile) -> sink.accept(stamps.computeIfAbsent(tile, maker), x, y)));
    }

    private Stamp stamp(Thing thing, Meaning meaning, CellBox clip) {
        Outline own = thing.figure().frame();
        List<Feature> features = meaning.features();
        if (features.stream().anyMatch(feature -> feature.type() == GUARD)
                && !(own.points().isEmpty() && meaning.waypoints().isEmpty())) {
            return patrol(thing, meaning);
        }
        boolean changesCells = !meaning.isDecoration() && !features.equals(Meanings.PLAIN_FLOOR);
        if (changesCells && own.isLine() && !grid.fitsInACell(own.bounds())) {
            throw thing.error("a polyline has no inside, so its cells are unclear; draw it as a polygon or a rectangle,"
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
        Outline line = guard.figure().frame();
        List<CellBox> corners = new ArrayList<>(Lists.transform(line.points(), grid::cellAt));
        boolean goesRound = !corners.isEmpty() && !line.isLine();
        if (corners.isEmpty()) {
            Point2D anchor = guard.figure().anchor();
            CellBox box = anchor == null ? grid.boxOf(line.bounds()) : grid.cellAt(anchor);
            corners.add(CellBox.of(Math.floorDiv(box.left() + box.right(), 2), box.bottom(), 1, 1));
            meaning.waypoints().forEach(point -> corners.add(grid.cellAt(point)));
        }
        String path = DrawnPath.through(corners, goesRound, guard);
        world.spend((long) WORK_OF_A_SHAPE * (corners.size() + path.length()));

        meaning.features().replaceAll(own -> own.type() == GUARD ? Meanings.with(own, "path", path) : own);
        if (isInfinite) {
            corners.forEach(corner -> include(corner.left(), corner.top(), guard));
        }
        Footprint home = Footprint.of(corners.get(0), (x, y) -> true);
        return new Stamp(guard, meaning, () -> home, () -> home, 0);
    }

    /** Returns a box round the cells that these shapes may lie on, and counts the work of testing them. */
    private CellBox reach(Thing thing, List<Outline> shapes, CellBox clip) {
        CellBox all = CellBox.NOWHERE;
        for (Outline shape : shapes) {
            CellBox box = grid.boxOf(shape.bounds()).within(clip);
            long weight = Math.max(1, shape.corners() / Outline.CORNERS_OF_A_BOX);
            world.spend(LongMath.saturatedMultiply(Math.max(WORK_OF_A_SHAPE, box.size()), weight));
            all = all.union(box);
        }
        return clip.equals(CellBox.EVERYWHERE) ? all.checked(thing.saying("this shape is too large: ")) : all;
    }

    /** Returns the level's cells, once it has all its things. */
    CellBox measure() {
        if (isInfinite) {
            survey(CellBox.EVERYWHERE);
        }
        if (bounds.size() == 0) {
            throw place.error("this infinite map has no tiles and no objects");
        }
        return bounds;
    }

    /** Gives the level its place on the canvas. What sticks out of it may lie anywhere on its island. */
    void moveTo(Site<Level> site) {
        right = site.box().left() - bounds.left();
        down = site.box().top() - bounds.top();
        if (!isInfinite) {
            // The ring of cells round the island tells a shape that lies outside from one that is thin.
            survey(site.island().movedBy(-right, -down).grown());
        }
    }

    /** Goes over all the things without painting them, to find what is wrong or too large. */
    private void survey(CellBox clip) {
        List<Stamp> stamps = List.copyOf(Lists.transform(objects, object -> object.apply(clip)));
        contents.add(sink -> stamps.forEach(stamp -> sink.accept(stamp, 0, 0)));
        forEachStamp((stamp, x, y) -> {
            world.spend(stamp.overhang());
            hasBeside |= !stamp.meaning().beside().isEmpty();
            if (isInfinite) {
                stamp.frame().get().movedBy(x, y).forEach((column, row) -> include(column, row, stamp.thing()));
            }
        });
    }

    private void include(long x, long y, Thing thing) {
        if (!bounds.contains(x, y)) {
            Place blamed = thing.saying("this lies too far from the rest of the infinite map: ");
            bounds = bounds.union(CellBox.of(x, y, 1, 1)).checked(blamed);
        }
    }

    /** Lists the stamps, each with how far it is moved to where it lies on the canvas. */
    void forEachStamp(StampSink sink) {
        contents.forEach(content -> content.accept((stamp, x, y) -> sink.accept(stamp, x + right, y + down)));
    }
}
