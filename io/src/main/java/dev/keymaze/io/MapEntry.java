package dev.keymaze.io;

import dev.keymaze.core.Maze;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A maze in a file, not yet built, so that a long list takes little memory and one bad maze spoils no other.
 *
 * @param name the file's name, and for a maze in a list its number too: {@code arena.scen#12}
 * @param isListed whether the file stands for a list of mazes, even a list of one
 * @param reader builds the maze, {@linkplain ReadOptions#applyTo options applied}, on any thread
 * @param publishedCost the least cost as the file states it, with the digits that it prints. There is none if the
 *     options make this another problem than the file's.
 */
public record MapEntry(String name, boolean isListed, Supplier<Maze> reader, Optional<BigDecimal> publishedCost) {
    /** Returns an entry for {@link MapFormat#readList}, given its place in the list, counted from 1. */
    public static MapEntry listed(MapSource source, int number, Supplier<Maze> reader) {
        return new MapEntry(source.name() + "#" + number, true, reader, Optional.empty());
    }

    /** Returns an entry for each of the things in a file that make mazes. A file with just one is no list. */
    public static <T> List<MapEntry> all(MapSource source, List<T> items, Function<T, Maze> reader) {
        List<MapEntry> entries = new ArrayList<>();
        for (T item : items) {
            String name = source.name() + (items.size() > 1 ? "#" + (entries.size() + 1) : "");
            entries.add(new MapEntry(name, items.size() > 1, () -> reader.apply(item), Optional.empty()));
        }
        return entries;
    }

    /** Returns this entry with a {@link #publishedCost}. */
    public MapEntry withPublishedCost(BigDecimal cost) {
        return new MapEntry(name, isListed, reader, Optional.of(cost));
    }

    /** Returns an entry of the same name whose maze is made from this one's, and so has no published cost. */
    public MapEntry then(UnaryOperator<Maze> change) {
        return new MapEntry(name, isListed, () -> change.apply(maze()), Optional.empty());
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
