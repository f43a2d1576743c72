package dev.keymaze.testkit;

/** What a {@linkplain RandomMaps random map} may have besides walls, a start, an exit, keys and doors. */
public enum Ingredient {
    /** Guards, some of them next to keys or exits. */
    GUARDS,
    /** A key name that lies in several cells. */
    REPEATED_KEYS,
    /** More than one exit. */
    SEVERAL_EXITS,
    /** The goals {@code all-keys} and {@code all-keys-then-exit}. */
    KEY_GOALS,
    /** Keys put anywhere, even behind their own doors, and doors with no key: often there is no route. */
    STRAY_LOCKS,
    /** Several cell types in one cell, and a start or an exit on top of other things. */
    STACKS,
    /** Floor that costs 0. */
    FREE_CELLS,
    /** Floor that costs more than 1, now and then the most allowed. */
    COSTS,
    /** One-way cells. */
    ONE_WAYS,
    /** Portals, on channels of one to six. */
    PORTALS,
    /** Small keys and small doors. */
    SMALL_KEYS,
    /** Switches and gates. */
    SWITCHES,
    /** {@link Mazes#ICE}. */
    ICE
}
