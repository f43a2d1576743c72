package dev.keymaze.core.cell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one square of a maze holds: a set of {@link Feature}s. Immutable. Stack cells with {@link #and}:
 * {@code Cell.EXIT.and(Cell.door("red"))}.
 */
public final class Cell {
    /** A cell that holds nothing. It states no cost, so a step into it costs 1 unless a floor is stacked on it. */
    public static final Cell FLOOR = new Cell(List.of());
    /** Never entered. */
    public static final Cell WALL = of(Feature.of(StandardType.WALL));
    /** Where the walker begins. */
    public static final Cell START = of(Feature.of(StandardType.START));
    /** A way out. */
    public static final Cell EXIT = of(Feature.of(StandardType.EXIT));
    /** Blocks its own cell and its four neighbours. */
    public static final Cell GUARD = of(Feature.of(StandardType.GUARD));
    /** Opens any one small door. */
    public static final Cell SMALL_KEY = of(Feature.of(StandardType.SMALL_KEY));
    /** Takes one small key, then stays open. */
    public static final Cell SMALL_DOOR = of(Feature.of(StandardType.SMALL_DOOR));

    private final List<Feature> features;
    private final int hash;

    private Cell(List<Feature> features) {
        this.features = features;
        this.hash = features.hashCode();
    }

    /** Returns the cell with these features. Their order and any repeats make no difference. */
    public static Cell of(Feature... features) {
        return of(List.of(features));
    }

    /** Returns the cell with these features. Their order and any repeats make no difference. */
    public static Cell of(Collection<Feature> features) {
        if (features.size() <= 1) {
            return new Cell(List.copyOf(features));
        }
        List<Feature> distinct = new ArrayList<>(new LinkedHashSet<>(features));
        distinct.sort(Comparator.comparing(Feature::toString));
        return new Cell(List.copyOf(distinct));
    }

    /** Returns floor that costs this much to step into. Of several floors in one cell, the dearest counts. */
    public static Cell floor(int cost) {
        return of(Feature.of(StandardType.FLOOR, Map.of("cost", cost)));
    }

    /** Returns a key. */
    public static Cell key(String name) {
        return of(Feature.of(StandardType.KEY, Map.of("name", name)));
    }

    /** Returns the door that the key of this name opens. */
    public static Cell door(String name) {
        return of(Feature.of(StandardType.DOOR, Map.of("name", name)));
    }

    /** Returns a cell that steps leave in one direction only. */
    public static Cell oneWay(Direction direction) {
        return of(Feature.of(StandardType.ONE_WAY, Map.of("direction", direction)));
    }

    /** Returns a portal, from which a jump to any other on the channel costs {@code cost}. */
    public static Cell portal(String channel, int cost) {
        return of(Feature.of(StandardType.PORTAL, Map.of("channel", channel, "cost", cost)));
    }

    /** Returns so many of an item. */
    public static Cell item(String name, int count) {
        return of(Feature.of(StandardType.ITEM, Map.of("name", name, "count", count)));
    }

    /** Returns a lock whose first entry spends so many of an item. */
    public static Cell lock(String name, int count) {
        return lock(name, count, "once");
    }

    /** Returns a lock that needs so many of an item, and spends them {@code once}, {@code never} or {@code always}. */
    public static Cell lock(String name, int count, String spend) {
        return of(Feature.of(StandardType.LOCK, Map.of("name", name, "count", count, "spend", spend)));
    }

    /** Returns a teleport, a step onto which goes on to the channel's landing. */
    public static Cell teleport(String channel) {
        return of(Feature.of(StandardType.TELEPORT, Map.of("channel", channel)));
    }

    /** Returns the landing of a channel's teleports. */
    public static Cell landing(String channel) {
        return of(Feature.of(StandardType.LANDING, Map.of("channel", channel)));
    }

    /** Returns a switch, which every entry flips. */
    public static Cell switchNamed(String name) {
        return of(Feature.of(StandardType.SWITCH, Map.of("name", name)));
    }

    /** Returns a gate that is open while its switch is on, or else while it is off. */
    public static Cell gate(String name, boolean openWhenOn) {
        return of(Feature.of(StandardType.GATE, Map.of("name", name, "open", openWhenOn ? "on" : "off")));
    }

    /** Returns a hazard, which is unsafe at each tick whose letter in the pattern is {@code x} and not {@code .}. */
    public static Cell hazard(String pattern) {
        return of(Feature.of(StandardType.HAZARD, Map.of("pattern", pattern)));
    }

    /** Returns a guard who takes these steps again and again, such as {@code "RRLL"}, and sees so far in all four directions. */
    public static Cell patrol(String path, int range) {
        return of(Feature.of(StandardType.GUARD, Map.of("path", path, "range", range)));
    }

    /** Returns a timer, which turns a switch on for so many moves. */
    public static Cell timer(String name, int moves) {
        return of(Feature.of(StandardType.TIMER, Map.of("name", name, "moves", moves)));
    }

    /** Returns the features, in a fixed order. */
    public List<Feature> features() {
        return features;
    }

    /** Returns the first feature of a type, if there is one. */
    public Optional<Feature> find(CellType type) {
        int index = indexOf(type);
        return index < 0 ? Optional.empty() : Optional.of(features.get(index));
    }

    private int indexOf(CellType type) {
        for (int i = 0; i < features.size(); i++) {
            if (features.get(i).type().equals(type)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns whether there is a feature of this type. */
    public boolean has(CellType type) {
        return indexOf(type) >= 0;
    }

    /** Returns a cell with the features of both. */
    public Cell and(Cell other) {
        if (features.isEmpty() || other.features.isEmpty()) {
            return features.isEmpty() ? other : this;
        }
        List<Feature> both = new ArrayList<>(features);
        both.addAll(other.features);
        return of(both);
    }

    /** Returns this cell less its features of one type. */
    public Cell without(CellType type) {
        if (!has(type)) {
            return this;
        }
        List<Feature> rest = new ArrayList<>(features);
        rest.removeIf(feature -> feature.type().equals(type));
        return of(rest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && features.equals(cell.features);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return features.isEmpty() ? "[floor]" : features.toString();
    }
}
