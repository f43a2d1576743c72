package dev.keymaze.lab.generate;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;

/**
 * A few cells on which some classic mistake gives the wrong answer, in the symbols of the {@code letters} format. They
 * are entered at the top left and left at the bottom right. Where that corner is plain floor, open ground leads to it
 * or from it; otherwise it is the map's own start or exit.
 */
enum Trap {
    /** The start is the exit. */
    ONE_CELL("@"),
    /** The same, with a key on it. */
    ONE_KEY("a"),
    /** No route, but for a diagonal step, or one off the top or bottom, or round from one side to the other. */
    WALL_DOWN("""
            @#..
            .#..
            ..#.
            ..#$
            """),
    /** The same on its side. */
    WALL_ACROSS("""
            @...
            ##..
            ..##
            ...$
            """),
    /** No route, unless sight falls short up or down, spares the first or last row, or wipes out a guard. */
    GUARDS_DOWN("""
            @.....
            ...!..
            ......
            ...!..
            ...!..
            .....$
            """),
    /** The same on its side. */
    GUARDS_ACROSS("""
            @.....
            ......
            ......
            .!.!!.
            ......
            .....$
            """),
    /** The route passes a guard's corner, and crosses its row and its column. */
    SIGHT_OF_ONE_CELL("""
            ...#
            #...
            .!..
            ##..
            """),
    /** The route passes where sight would fall if it went round from one side to the other. */
    SIGHT_AT_THE_EDGE("""
            @#.!
            ..#.
            ....
            !.#$
            """),
    /** No route, unless sight spares a key or a door. */
    SIGHT_OF_KEY_AND_DOOR("""
            .a.
            ...
            b!A
            ...
            ...
            """),
    /** No route, unless sight spares the exit. */
    SIGHT_OF_THE_EXIT("""
            ...
            ..!
            ..$
            """),
    /** The key is had without a step. */
    KEY_ON_THE_START("aA."),
    /** Even the last step needs its key. */
    DOOR_ON_THE_EXIT("""
            ...a
            .###
            ...A
            """),
    /** The route comes back through every cell that it has seen. */
    BACK_OVER_THE_START("""
            @.a
            A##
            ...
            """),
    /** One key is stepped on twice, and opens doors before and after another is taken. */
    KEYS_ARE_KEPT("""
            .aA.Ab
            B#####
            A.....
            """),
    /** The best of them is not the first, the last or the nearest. */
    KEY_IN_THREE_PLACES("""
            ..a##
            .####
            ...aA
            a###.
            """),
    /** It bars the short way, and another key is in hand. */
    DOOR_WITH_NO_KEY("""
            .a..
            B##.
            ....
            .###
            ....
            """),
    /** No route, as there is no key at all. */
    DOOR_AND_NO_KEYS(".A."),
    /** No route, although every key is there. */
    KEYS_LOCK_EACH_OTHER("""
            .Ab
            B##
            a..
            """),
    /** A useless key is nearer, so its holder is first past the cells that the route needs. */
    WRONG_KEY_FIRST("""
            ..a##
            .####
            ....b
            B####
            .....
            """),
    /** Fetching the nearest key first costs more. */
    NEAREST_KEY_LATER("""
            ..b....
            a######
            ...cABC
            ######.
            """),
    /** There is a route without the key, but it is longer. */
    KEY_WORTH_FETCHING("""
            ..a..
            A###.
            .....
            .####
            .....
            """),
    /** The door is a short cut, but its key is too far. */
    KEY_NOT_WORTH_FETCHING("""
            .....a
            A#.###
            ...###
            .#####
            ......
            """);

    private static final int WALL_PERCENT = 20;

    private final String drawing;

    Trap(String drawing) {
        this.drawing = drawing;
    }

    /** Draws it somewhere on a map of at most this size, or returns nothing if there is no room or too few keys. */
    Optional<DraftMap> draw(int mostSize, int keys, Dice dice) {
        List<String> rows = drawing.lines().toList();
        int height = rows.size();
        int width = rows.get(0).length();
        int above = rows.get(0).startsWith(".") ? 1 : 0;
        int below = rows.get(height - 1).endsWith(".") ? 1 : 0;
        int least = Math.max(width, above + height + below);
        if (least > mostSize || drawing.chars().anyMatch(symbol -> rank((char) symbol) >= keys)) {
            return Optional.empty();
        }
        int size = above + below == 0 ? least : dice.between(least, mostSize);
        int top = above == 0 ? 0 : dice.between(below == 0 ? size - height : 1, size - height - below);
        int left = above == 0 ? 0 : dice.between(below == 0 ? size - width : 0, size - width);
        DraftMap draft = new DraftMap(size, keys, dice);
        for (int cell = 0; cell < draft.cells(); cell++) {
            // A band of wall across the whole map leaves no way round.
            boolean inBand = cell / size >= top - 1 && cell / size <= top + height;
            draft.set(cell, inBand || dice.chance(WALL_PERCENT) ? DraftMap.WALL : DraftMap.FLOOR);
        }
        for (int cell = 0; cell < height * width; cell++) {
            draft.set(
                    (top + cell / width) * size + left + cell % width,
                    mark(rows.get(cell / width).charAt(cell % width)));
        }
        if (above > 0) {
            draft.clearStairs(0, (top - 1) * size + left);
        }
        if (below > 0) {
            draft.clearStairs((top + height) * size + left + width - 1, draft.cells() - 1);
        }
        return Optional.of(draft);
    }

    private static int mark(char symbol) {
        if (Character.isLetter(symbol)) {
            return Ascii.isLowerCase(symbol) ? DraftMap.key(rank(symbol)) : DraftMap.door(rank(symbol));
        }
        return switch (symbol) {
            case '#' -> DraftMap.WALL;
            case '!' -> DraftMap.GUARD;
            default -> DraftMap.FLOOR;
        };
    }

    /** Negative for a symbol that is no letter. */
    private static int rank(char symbol) {
        return Ascii.toLowerCase(symbol) - 'a';
    }
}
