package dev.keymaze.io.picture;

import dev.keymaze.core.Maze;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.Beat;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Dangers;
import java.util.BitSet;

/** Where a maze's guards walk, and what they and its hazards make unsafe at some ticks. Sets hold cells by their numbers. */
final class Patrols {
    /** The cells from which a guard steps to the right, or that it steps left into. */
    final BitSet across = new BitSet();

    /** The same for steps down and up. */
    final BitSet down = new BitSet();

    final BitSet walked = new BitSet();
    final BitSet sometimesUnsafe;

    Patrols(Maze maze) {
        Dangers dangers = CompiledTerrain.of(maze.space()).dangers();
        sometimesUnsafe = dangers.everUnsafe(Memory.UNMETERED);
        sometimesUnsafe.andNot(dangers.alwaysUnsafe());
        for (Beat beat : dangers.timed()) {
            for (int tick = (int) beat.period(); tick > 0; tick--) {
                int from = beat.cellAt(tick - 1);
                int to = beat.cellAt(tick);
                // A guard who wraps round to the far end does not walk the way between.
                if (Math.abs(to - from) == 1
                        || Math.abs(to - from) == maze.space().grid().stride()) {
                    (Math.abs(to - from) == 1 ? across : down).set(Math.min(from, to));
                    walked.set(from);
                    walked.set(to);
                }
            }
        }
    }
}
