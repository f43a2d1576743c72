package dev.keymaze.io.tiled;

import com.google.common.math.LongMath;
import dev.keymaze.core.Maze;

/** Counts the cells to be visited. A few bytes of a file can cover a whole map, so its size does not bound the work. */
final class WorkLimit {
    /** 16 layers of the largest map. */
    private static final long MOST_CELLS = 16L * Maze.MAX_CELLS;

    private final TiledElement map;
    private long left = MOST_CELLS;

    WorkLimit(TiledElement map) {
        this.map = map;
    }

    /** Returns the work of finding the cells that a picture's collision shapes block. */
    static long ofCollision(TilePicture picture, PixelGrid grid) {
        long weight = picture.tile().collisionShapes().stream()
                .mapToLong(Outline::weight)
                .sum();
        return LongMath.saturatedMultiply(grid.touchedBy(picture.frame()).size(), weight);
    }

    void spend(long cells) {
        if (cells > left) {
            throw map.error("the layers and objects together cover more than the limit of 268,435,456 cells");
        }
        left -= cells;
    }
}
