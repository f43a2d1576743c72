package dev.keymaze.core.cell;

import dev.keymaze.core.plugin.Plugin;
import java.util.List;

/**
 * A kind of thing that a cell can hold. A type only says what it does; the core works out what follows for each
 * solver. Reading, writing, validating and drawing all come from {@link #parameters()}.
 *
 * <pre>{@code
 * public final class Bridge implements CellType {
 *     public String name() { return "bridge"; }
 *
 *     public void define(Feature feature, Rules rules) {
 *         Flag crossed = Flag.perCell("bridge");
 *         rules.forbid(crossed).set(crossed);   // it falls behind the walker
 *     }
 * }
 * }</pre>
 */
public interface CellType extends Plugin {
    /** Returns the parameters that a map may give this type. */
    default List<Parameter<?>> parameters() {
        return List.of();
    }

    /** States what a cell with this feature does. The same feature must always state the same rules. */
    void define(Feature feature, Rules rules);

    /** Returns the one character, one column wide, that stands for the feature in a drawing. */
    default String glyph(Feature feature) {
        return Character.toString(name().codePointAt(0));
    }
}
