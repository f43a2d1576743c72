package dev.keymaze.lab.generate;

import dev.keymaze.core.Maze;

/** What a generated map calls its keys. The layout is the same either way. */
public enum KeyNames {
    /** {@code 1}, {@code 2}, {@code 3} and so on, as the {@code legacy} format needs. */
    NUMBERS(Maze.MAX_FLAGS),
    /** {@code a} to {@code z}, as the {@code letters} format needs. */
    LETTERS(26);

    final int count;

    KeyNames(int count) {
        this.count = count;
    }

    String name(int index) {
        return this == NUMBERS ? Integer.toString(index + 1) : Character.toString('a' + index);
    }
}
