package dev.keymaze.io;

import dev.keymaze.core.Maze;
import java.util.function.Supplier;

/** A maze in a file, not yet built, so that a long list takes little memory and one bad maze spoils no other. */
public final class MapEntry {
    private final String name;
    private final boolean isListed;
    private final Supplier<Maze> reader;

    MapEntry(String name, boolean isListed, Supplier<Maze> reader) {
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
        return new MapEntry(source.name() + "#" + number, true, reader);
    }

    /** Returns this maze as one that was asked for by its number, and so is no list. */
    MapEntry alone() {
        return new MapEntry(name, false, reader);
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
     * Builds the maze, anew on each call. Any thread may call this.
     *
     * @throws MapFileException if it is invalid
     */
    public Maze maze() {
        return reader.get();
    }
}
