package dev.keymaze.lab.check;

import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import java.util.List;

/**
 * Something that a level's author should look at.
 *
 * @param text what is wrong, as a phrase such as "the red key at (4,7) lies behind the red door at (2,3)"
 * @param cells the cells that it speaks of, for a picture to mark
 */
public record Finding(String text, List<Position> cells) {
    /** Copies the cells. */
    public Finding {
        cells = cells instanceof Route ? cells : List.copyOf(cells);
    }
}
