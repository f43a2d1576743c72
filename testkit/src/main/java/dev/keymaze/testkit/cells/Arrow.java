package dev.keymaze.testkit.cells;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.Rules;
import java.util.List;

/** Is free to leave its own way, and costs 1 to leave any other. */
public final class Arrow implements CellType {
    private static final Parameter<Direction> DIRECTION = Parameter.choice("direction", Direction.class);

    /** Creates the type. */
    public Arrow() {}

    @Override
    public String name() {
        return "arrow";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DIRECTION);
    }

    @Override
    public void define(Feature arrow, Rules rules) {
        for (Direction way : Direction.values()) {
            rules.costOut(way, way == arrow.get(DIRECTION) ? 0 : 1);
        }
    }
}
