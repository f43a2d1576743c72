package dev.keymaze.io.editor;

import com.google.common.collect.Lists;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.editor.Layout.Site;
import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A grid that features are piled on. Each cell takes two bytes: the builder's code for its pile. */
final class Canvas {
    /** Each feature added to a cell makes a new pile with all the others, so a deep one takes quadratic memory. */
    static final int MOST_FEATURES = 64;

    /** Reports name a few cells, so a map that is paved with things need not remember what each is called. */
    private static final int MOST_CAPTIONS = 1 << 16;

    /** The features of a cell, and the code of the pile that each further feature has been found to make. */
    private record Pile(Cell cell, Map<Feature, Character> next) {}

    private record Claim(Feature feature, Footprint cells) {}

    private final CellBox bounds;
    private final Place map;
    private final BitSet inParts = new BitSet();
    private final Map<Position, String> captions = new HashMap<>();
    private final char[] cells;
    private final BitSet ground = new BitSet();
    private final List<Pile> piles = new ArrayList<>(List.of(new Pile(Cell.FLOOR, new HashMap<>())));
    private final MazeBuilder builder;
    private final Set<Claim> claims = new HashSet<>();
    private int groups;
    private Site<Level> site;

    Canvas(Place map, MazeBuilder blank, List<Site<Level>> sites) {
        this.map = map;
        this.builder = blank;
        this.bounds = CellBox.of(0, 0, blank.grid().columns(), blank.grid().rows());
        this.cells = new char[(int) bounds.size()];
        this.site = sites.get(0);
        sites.stream().filter(level -> !level.name().isEmpty()).map(Site::part).forEach(builder::part);
        for (CellBox box : Lists.transform(sites, Site::box)) {
            for (long y = box.top(); y <= box.bottom(); y++) {
                inParts.set(bounds.indexOf(box.left(), y), bounds.indexOf(box.right(), y) + 1);
            }
        }
    }

    /** Says which level's things are painted next. */
    void enter(Site<Level> level) {
        site = level;
    }

    /** Keeps the cells that are in that level, or in another on its island. */
    Footprint clip(Footprint wanted) {
        Footprint.Filter isKept = (x, y) -> wanted.contains(x, y) && inParts.get(bounds.indexOf(x, y));
        return site.box().contains(wanted.box())
                ? wanted
                : Footprint.of(wanted.box().within(site.island()), isKept);
    }

    void addToEmptyCells(Feature feature) {
        Footprint.of(bounds, this::isEmpty).forEach((x, y) -> add(feature, x, y));
    }

    void add(Feature feature, long x, long y) {
        int cell = bounds.indexOf(x, y);
        Pile pile = piles.get(cells[cell]);
        cells[cell] = pile.next.computeIfAbsent(feature, top -> code(pile.cell.and(Cell.of(top))));
    }

    private char code(Cell pile) {
        int code = builder.code(pile);
        if (code > Character.MAX_VALUE) {
            throw map.error("the layers combine into more than the limit of 65,535 kinds of cell");
        } else if (pile.features().size() > MOST_FEATURES) {
            throw map.error("one cell holds more than the limit of " + MOST_FEATURES + " different things");
        } else if (code == piles.size()) {
            piles.add(new Pile(pile, new HashMap<>()));
        }
        return (char) code;
    }

    /** Notes what the thing in a cell is called. Where two differ, a report could name the wrong one, so it gets neither. */
    void caption(String caption, long x, long y) {
        Position at = Position.ofXY((int) x, (int) y);
        if (captions.size() < MOST_CAPTIONS || captions.containsKey(at)) {
            captions.merge(at, caption, (one, other) -> one.equals(other) ? one : "");
        }
    }

    boolean isWall(long x, long y) {
        return piles.get(cells[bounds.indexOf(x, y)]).cell.has(StandardType.WALL);
    }

    /** Notes that a tile counts in a cell, which is therefore not {@code empty}. */
    void markGround(long x, long y) {
        ground.set(bounds.indexOf(x, y));
    }

    boolean isEmpty(long x, long y) {
        return bounds.contains(x, y) && !ground.get(bounds.indexOf(x, y));
    }

    /** Returns whether this is the first object to put this feature in this one cell. */
    boolean claim(Feature feature, Footprint cell) {
        return claims.add(new Claim(feature, cell.foot()));
    }

    String newGroup() {
        return (site.name() + " object #" + ++groups).strip();
    }

    boolean has(CellType type) {
        return piles.stream().anyMatch(pile -> pile.cell.has(type));
    }

    MazeBuilder toBuilder() {
        int[] row = new int[(int) bounds.columns()];
        for (int y = 0; y < bounds.rows(); y++) {
            int first = y * row.length;
            Arrays.setAll(row, x -> cells[first + x]);
            builder.setRow(y + 1, row);
        }
        captions.forEach(builder::caption);
        return builder;
    }
}
