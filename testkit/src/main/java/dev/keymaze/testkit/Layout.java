package dev.keymaze.testkit;

/** How the walls of a {@linkplain RandomMaps random map} lie. */
public enum Layout {
    /** Scattered walls, from none to a third of the cells. */
    NOISE,
    /** Corridors with dead ends, and one way between any two cells. */
    TREE,
    /** Corridors with some loops. */
    LOOPS,
    /** Open rooms joined by narrow gaps. */
    ROOMS
}
