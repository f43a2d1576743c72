/** Draws mazes, routes and findings as SVG, or as text for a terminal. Start at {@link dev.keymaze.io.picture.Picture}. */
package dev.keymaze.io.picture;
