package dev.keymaze.core.cell;

/** The walker's flags, as a cell type's function sees them. Immutable; a per-cell flag means this cell's. */
public interface Flags {
    /** Returns whether the flag is on. */
    boolean has(Flag flag);

    /** Returns how many flags of a group are on. */
    int count(String group);

    /** Returns these flags with one turned on. It must be among those named to {@link Rules#change}. */
    Flags with(Flag flag);

    /** Returns these flags with one turned off. */
    Flags without(Flag flag);
}
