/**
 * Projects of the LDtk editor. {@link LdtkWorld} describes their entities and IntGrid values to the
 * {@link dev.keymaze.io.editor.Level}s that give them meanings and cells.
 */
package dev.keymaze.io.ldtk;
