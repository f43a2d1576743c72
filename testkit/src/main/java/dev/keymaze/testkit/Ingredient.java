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
    ICE,
    /** Items and locks of two names, with counts and groups, that are spent once or never. */
    ITEMS,
    /** Locks that spend on every entry, and the items for them. */
    TOLLS,
    /** Teleports with their landings, some of them in pairs. */
    TELEPORTS,
    /** Two or three walkers, on a map that is small enough for the {@link Oracle}. */
    TEAMS,
    /** Octile or king moves. */
    DIAGONALS,
    /** The {@link dev.keymaze.testkit.cells.Sentry}. */
    SENTRIES,
    /** {@link dev.keymaze.testkit.cells.Water}, with some key as the boots. */
    WATER,
    /** The {@link dev.keymaze.testkit.cells.Arrow}. */
    ARROWS,
    /** The {@link dev.keymaze.testkit.cells.ThinDoor}, and thin walls. */
    THIN_DOORS,
    /** Hazards, and now and then a ban on waiting. */
    HAZARDS,
    /** Guards with a range, looks and a path. */
    PATROLS,
    /** Timers and their gates. */
    TIMERS,
    /** A cost for turning. */
    TURNS,
    /** The goals {@code all-items} and {@code all-items-then-exit}, and locks that ask for all. */
    ITEM_GOALS,
    /** A world of two parts, one above the other, with a flight of stairs between them. */
    STAIRS
}
