/** Grids in plain text: the contest's numbers, and rows of symbols. */
package dev.keymaze.io.text;
