/** Text and JSON that are safe to print on a terminal. */
package dev.keymaze.io.terminal;
