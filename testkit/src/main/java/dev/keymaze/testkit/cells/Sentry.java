package dev.keymaze.testkit.cells;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.Rules;
import java.util.List;

/** Stands in its cell, and sees along a line until a wall stops it. */
public final class Sentry implements CellType {
    private static final Parameter<Direction> DIRECTION = Parameter.choice("direction", Direction.class);

    /** Creates the type. */
    public Sentry() {}

    @Override
    public String name() {
        return "sentry";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DIRECTION);
    }

    @Override
    public void define(Feature sentry, Rules rules) {
        rules.block().blockLine(sentry.get(DIRECTION));
    }
}
