/** Mazes and users' text, as a terminal should show them. */
package dev.keymaze.io.terminal;
