/** Draws mazes, routes and findings as SVG. Start at {@link dev.keymaze.io.picture.Picture}. */
package dev.keymaze.io.picture;
