import dev.keymaze.core.cell.*;
import java.util.List;

/** Whoever steps on it is a ghost for some moves. */
public final class Spell implements CellType {
    private static final Flag GHOST = new Flag("spell", "ghost");
    private static final Parameter<Integer> MOVES = Parameter.integer("moves", 1, 100);

    @Override
    public String name() {
        return "spell";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(MOVES);
    }

    @Override
    public void define(Feature spell, Rules rules) {
        rules.setFor(GHOST, spell.get(MOVES));
    }

    /** Only a ghost gets through it. */
    public static final class Bars implements CellType {
        @Override
        public String name() {
            return "bars";
        }

        @Override
        public void define(Feature bars, Rules rules) {
            rules.require(GHOST);
        }
    }
}
