/** Writes a maze as text. It is here, and not with the readers, because the test kit prints the mazes that fail. */
package dev.keymaze.core.notation;
