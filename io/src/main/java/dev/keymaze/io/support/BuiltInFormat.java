package dev.keymaze.io.support;

import dev.keymaze.io.MapFormat;

/** A format that comes with keymaze. */
public abstract class BuiltInFormat implements MapFormat {
    private final String name;
    private final String description;

    protected BuiltInFormat(String name, String description) {
        this.name = name;
        this.description = description;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }
}
