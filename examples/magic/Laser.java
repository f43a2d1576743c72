import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;

/** A post whose beam turns a quarter clockwise at every tick. */
public final class Laser implements CellType {
    @Override
    public String name() {
        return "laser";
    }

    @Override
    public void define(Feature laser, Rules rules) {
        rules.block().watch("URDL", 4096);
    }
}
