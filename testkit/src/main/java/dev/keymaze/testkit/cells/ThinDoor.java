package dev.keymaze.testkit.cells;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.Rules;
import java.util.List;

/** A door on one side of a cell or, if it names no key, a wall there. */
public final class ThinDoor implements CellType {
    private static final Parameter<Direction> SIDE = Parameter.choice("side", Direction.class);
    private static final Parameter<String> KEY = Parameter.optionalText("key");

    /** Creates the type. */
    public ThinDoor() {}

    @Override
    public String name() {
        return "thin-door";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SIDE, KEY);
    }

    @Override
    public void define(Feature door, Rules rules) {
        if (door.get(KEY).isEmpty()) {
            rules.blockSide(door.get(SIDE));
        } else {
            rules.requireAtSide(door.get(SIDE), Flag.key(door.get(KEY)));
        }
    }
}
