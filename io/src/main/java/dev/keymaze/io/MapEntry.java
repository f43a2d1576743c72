package dev.keymaze.io;

import dev.keymaze.core.Maze;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A maze in a file, not yet built, so that a long list takes little memory and one bad maze spoils no other. */
public final class MapEntry {
    private final String name;
    private final boolean isListed;
    private final Supplier<Maze> reader;
    private final @Nullable BigDecimal publishedCost;

    private MapEntry(String name, boolean isListed, Supplier<Maze> reader, @Nullable BigDecimal publishedCost) {
        this.publishedCost = publishedCost;
        this.name = name;
        this.isListed = isListed;
        this.reader = reader;
    }

    /**
     * Returns an entry for {@link MapFormat#readList}.
     *
     * @param number its place in the list, counted from 1
     * @param reader builds the maze, {@linkplain ReadOptions#applyTo options applied}, on any thread
     */
    public static MapEntry listed(MapSource source, int number, Supplier<Maze> reader) {
        return new MapEntry(source.name() + "#" + number, true, reader, null);
    }

    /** Returns the entry of a file that is just one maze, and so is no list. */
    public static MapEntry whole(MapSource source, Supplier<Maze> reader) {
        return new MapEntry(source.name(), false, reader, null);
    }

    /** Returns this entry with a {@link #publishedCost}. */
    public MapEntry withPublishedCost(BigDecimal cost) {
        return new MapEntry(name, isListed, reader, cost);
    }

    /** Returns an entry of the same name whose maze is made from this one's, and so has no published cost. */
    public MapEntry then(UnaryOperator<Maze> change) {
        return new MapEntry(name, isListed, () -> change.apply(maze()), null);
    }

    /** Returns this entry with its maze built in another way. */
    MapEntry builtBy(Supplier<Maze> reader) {
        return new MapEntry(name, isListed, reader, publishedCost);
    }

    /** Returns this maze as one that was asked for by its number, and so is no list. */
    MapEntry alone() {
        return new MapEntry(name, false, reader, publishedCost);
    }

    /** Returns the file's name, and for a maze in a list its number too: {@code arena.scen#12}. */
    public String name() {
        return name;
    }

    /** Returns whether the file stands for a list of mazes, even a list of one. */
    public boolean isListed() {
        return isListed;
    }

    /**
     * Returns the least cost as the file states it, with the digits that it prints. There is none if the options make
     * this another problem than the file's.
     */
    public Optional<BigDecimal> publishedCost() {
        return Optional.ofNullable(publishedCost);
    }

    /**
     * Builds the maze, anew on each call. Any thread may call this.
     *
     * @throws MapFileException if it is invalid
     */
    public Maze maze() {
        return reader.get();
    }
}
