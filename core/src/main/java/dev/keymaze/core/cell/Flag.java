package dev.keymaze.core.cell;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One bit of the walker's state. All flags begin off, and a map can have 64 that something turns on.
 *
 * @param group the family that the flag belongs to, such as {@code "switch"}
 * @param name its name in the group, or null if each cell has its own
 */
public record Flag(String group, @Nullable String name) {
    private static final String KEY = "key";

    /** Returns the flag of a key. Keys are the flags that the {@code all-keys} goals ask for. */
    public static Flag key(String name) {
        return new Flag(KEY, name);
    }

    /** Returns the flag of a switch, which gates go by. */
    public static Flag switchNamed(String name) {
        return new Flag("switch", name);
    }

    /** Returns a flag that each cell has to itself. */
    public static Flag perCell(String group) {
        return new Flag(group, null);
    }

    /** Returns whether this is the flag of a named key. */
    public boolean isKey() {
        return name != null && group.equals(KEY);
    }

    // Written out because a record's generated methods are slow to bootstrap, and every run needs these.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Flag flag && group.equals(flag.group) && Objects.equals(name, flag.name);
    }

    @Override
    public int hashCode() {
        return 31 * group.hashCode() + Objects.hashCode(name);
    }

    @Override
    public String toString() {
        return name == null ? group : group + " \"" + name + "\"";
    }
}
