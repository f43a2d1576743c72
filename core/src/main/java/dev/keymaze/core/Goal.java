package dev.keymaze.core;

import dev.keymaze.core.plugin.Spelling;

/** What a route must achieve. It is tested where a move ends. */
public enum Goal {
    /** Stand on any exit. The default for a map that has one. */
    EXIT,
    /** Hold every key name on the map. The default for a map with no exit. */
    ALL_KEYS,
    /** Stand on an exit while holding every key name. The route may cross an exit earlier. */
    ALL_KEYS_THEN_EXIT,
    /** Have picked up every item on the map, even if some have been spent since. */
    ALL_ITEMS,
    /** Stand on an exit having picked up every item. The route may cross an exit earlier. */
    ALL_ITEMS_THEN_EXIT;

    /**
     * Returns the goal that maps and options write this way.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest
     */
    public static Goal named(String word) {
        return Spelling.constant("goal", word, values());
    }

    /** Returns the goal of a map that states none. */
    public static Goal byDefault(boolean hasExit) {
        return hasExit ? EXIT : ALL_KEYS;
    }

    /** Returns whether the route must end on an exit. */
    public boolean needsExit() {
        return this != ALL_KEYS && this != ALL_ITEMS;
    }

    /** Returns whether the route must pick up every key name. */
    public boolean needsKeys() {
        return this == ALL_KEYS || this == ALL_KEYS_THEN_EXIT;
    }

    /** Returns whether the route must pick up every item. */
    public boolean needsItems() {
        return this == ALL_ITEMS || this == ALL_ITEMS_THEN_EXIT;
    }

    /** Returns the word that maps and options use, such as {@code all-keys}. */
    @Override
    public String toString() {
        return Spelling.wordFor(this);
    }
}
