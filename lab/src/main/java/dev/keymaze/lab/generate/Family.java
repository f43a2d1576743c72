package dev.keymaze.lab.generate;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.plugin.Spelling;
import java.util.List;
import java.util.Optional;

/**
 * A kind of generated map. Maps are square, with the start at the top left and the exit at the bottom right. All but
 * {@link #UNSOLVABLE} and {@link #CONTEST} are solvable by construction, and need a key if they have any. The same
 * arguments give the same map on every JDK, in time linear in its cells.
 *
 * <pre>{@code Maze maze = Family.DUNGEON.generate(50, 16, 1);}</pre>
 */
public enum Family {
    /** Walls, doors and guards strewn at random; with no keys, walls alone. */
    NOISE("Walls, doors and guards strewn at random"),
    /** Winding passages one cell wide, with some loops. */
    MAZE("Winding passages with some loops and locked branches"),
    /** Rooms joined by doorways. */
    DUNGEON("Rooms joined by doorways, some of them locked"),
    /** Every key is needed and they can be had in any order, so breadth-first search meets every set of them. */
    GAUNTLET("Keys in the open and every door before the exit: the worst case for BFS"),
    /** Several keys open each barrier, so none is required. It takes at least two keys. */
    ALTERNATIVES("Barriers that any of several keys opens, so no one key is required"),
    /** A gauntlet that breadth-first search must exhaust before it can say that there is no route. */
    UNSOLVABLE("A gauntlet with one key behind its own door"),
    /** A dungeon whose keys are items of three colours, each spent on one lock. Some locks waste a key. */
    TOWER("A dungeon whose keys come in three colours and are spent, so that they can be wasted"),
    /** A dungeon with guards who pace across its rooms. */
    PATROL("A dungeon with guards who pace across its rooms, so that the walker must time its steps"),
    /**
     * Tests for a program that solves the contest's problem, of at most the size and keys given. Any 30 seeds in a row
     * give one of each kind.
     */
    CONTEST("Tests for the contest's problem, up to the size and keys given: --count 30 has every kind");

    /** The most rows that a map can have. */
    public static final int MAX_SIZE = 4096;

    private static final List<String> COLOURS = List.of("yellow", "blue", "red");

    private final String description;

    Family(String description) {
        this.description = description;
    }

    /**
     * Returns the family that commands write this way.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest
     */
    public static Family named(String word) {
        return Spelling.constant("family", word, values());
    }

    /** Says what the maps are like, in a line. */
    public String description() {
        return description;
    }

    /** Returns the simplest format that holds its maps. */
    public String usualFormat() {
        return this == TOWER || this == PATROL ? "json" : "legacy";
    }

    /** Returns the least size that has room for this many keys. */
    public int leastSize(int keys) {
        checkArgument(keys >= 0 && keys <= Maze.MAX_FLAGS, "a map has from 0 to %s keys, not %s", Maze.MAX_FLAGS, keys);
        int size = 1;
        while (!fits(size, keys)) {
            size++;
        }
        return size;
    }

    /** Returns a map whose keys are {@linkplain KeyNames#NUMBERS numbered}. */
    public Maze generate(int size, int keys, long seed) {
        return generate(size, keys, seed, KeyNames.NUMBERS);
    }

    /**
     * Returns a map of {@code size} rows and columns.
     *
     * @throws IllegalArgumentException if the family has no such map; the message says what would do
     */
    public Maze generate(int size, int keys, long seed, KeyNames names) {
        check(size, keys, names);
        if (this == CONTEST) {
            return ContestSet.generate(size, keys, seed).maze();
        }
        DraftMap draft = new DraftMap(size, keys, new Dice(seed));
        switch (this) {
            case NOISE -> OpenGround.noise(draft);
            case GAUNTLET -> OpenGround.gauntlet(draft);
            case UNSOLVABLE -> OpenGround.sealed(draft);
            case ALTERNATIVES -> Stripes.draw(draft);
            case MAZE -> Rooms.maze(draft);
            default -> Rooms.dungeon(draft);
        }
        return switch (this) {
            case PATROL -> Rooms.patrolled(draft.toMaze(names), draft.dice);
            case TOWER -> draft.toMaze(key -> Cell.item(colour(key), 1), key -> Cell.lock(colour(key), 1));
            default -> draft.toMaze(names);
        };
    }

    /** Returns a sentence or two on the mistake that a {@link #CONTEST} map catches. Other families have none. */
    public Optional<String> hint(int size, int keys, long seed) {
        return this == CONTEST
                ? Optional.of("This test catches "
                        + ContestSet.generate(size, keys, seed).mistake())
                : Optional.empty();
    }

    /** A dungeon's tree has one door for each key, which is had first, so spending keys on those alone wins. */
    private static String colour(int key) {
        return COLOURS.get(key % COLOURS.size());
    }

    private void check(int size, int keys, KeyNames names) {
        int least = leastSize(keys);
        checkArgument(keys <= names.count, "letters can name at most %s keys, not %s", names.count, keys);
        checkArgument(this != ALTERNATIVES || keys >= 2, "%s needs at least 2 keys, not %s", this, keys);
        boolean namesFit = this != CONTEST || names == KeyNames.NUMBERS;
        checkArgument(namesFit, "letters cannot put a key on the start, as %s does; use legacy or json", this);
        checkArgument(size <= MAX_SIZE, "a size of %s is over the limit of %s", size, MAX_SIZE);
        String wanted = this + " with " + keys + (keys == 1 ? " key" : " keys");
        checkArgument(size >= least, "%s needs a size of at least %s, not %s", wanted, least, size);
    }

    /** What fits in one size fits in all larger ones. */
    boolean fits(int size, int keys) {
        return switch (this) {
            case NOISE, GAUNTLET, UNSOLVABLE -> OpenGround.fits(size, keys);
            case MAZE -> Rooms.fitsMaze(size, keys);
            case DUNGEON, TOWER, PATROL -> Rooms.fitsDungeon(size, keys);
            case ALTERNATIVES -> Stripes.fits(size, keys);
            case CONTEST -> true;
        };
    }

    /** Returns the word that commands use, such as {@code gauntlet}. */
    @Override
    public String toString() {
        return Ascii.toLowerCase(name());
    }
}
