/** Levels from the Tiled editor. */
package dev.keymaze.io.tiled;
