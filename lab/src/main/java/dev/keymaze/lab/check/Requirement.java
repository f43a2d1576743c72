package dev.keymaze.lab.check;

import com.google.common.reflect.Reflection;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flag that a cell requires, whichever cell type says so: a door's key, a gate's switch or a plugin's own flag.
 *
 * @param side the side that is crossed only with the flag, or null if entering the cell takes it
 */
record Requirement(Flag flag, @Nullable Direction side) {
    /** Asks the cell's types again, because the compiled terrain has no bit for a flag that nothing turns on. */
    static List<Requirement> of(Cell cell) {
        List<Requirement> found = new ArrayList<>();
        Rules listener = Reflection.newProxy(Rules.class, (rules, rule, arguments) -> {
            if (rule.getName().equals("require")) {
                found.add(new Requirement((Flag) arguments[0], null));
            } else if (rule.getName().equals("requireAtSide")) {
                found.add(new Requirement((Flag) arguments[1], (Direction) arguments[0]));
            }
            return rules;
        });
        cell.features().forEach(feature -> feature.type().define(feature, listener));
        return found;
    }
}
