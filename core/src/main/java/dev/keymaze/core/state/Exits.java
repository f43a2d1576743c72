package dev.keymaze.core.state;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Position;
import java.util.BitSet;
import java.util.List;

/** The exits of a maze. One exit takes next to no room or time, however large the map. */
public final class Exits {
    private final int first;

    /** Counted from the first. */
    private final BitSet cells = new BitSet();

    public Exits(int... exits) {
        int least = Integer.MAX_VALUE;
        for (int cell : exits) {
            least = Math.min(least, cell);
        }
        this.first = least;
        for (int cell : exits) {
            cells.set(cell - first);
        }
    }

    /** Returns the exits at some positions, and throws {@link dev.keymaze.core.InvalidMazeException} if one lies outside the grid. */
    public static Exits at(List<Position> positions, Grid grid) {
        int[] exits = new int[positions.size()];
        int count = 0;
        for (Position position : positions) {
            exits[count++] = grid.cell(position);
        }
        return new Exits(exits);
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    boolean has(int cell) {
        return cell >= first && cells.get(cell - first);
    }

    int[] ascending() {
        int[] exits = new int[cells.cardinality()];
        for (int i = 0, at = -1; i < exits.length; i++) {
            at = cells.nextSetBit(at + 1);
            exits[i] = first + at;
        }
        return exits;
    }
}
