package dev.keymaze.testkit.cells;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.Rules;
import java.util.List;

/** Costs 4 to wade into, or 1 with the key that stands for boots. */
public final class Water implements CellType {
    private static final Parameter<String> BOOTS = Parameter.text("boots").orElse("boots");

    /** Creates the type. */
    public Water() {}

    @Override
    public String name() {
        return "water";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BOOTS);
    }

    @Override
    public void define(Feature water, Rules rules) {
        rules.cost(4, Flag.key(water.get(BOOTS)), 1);
    }
}
