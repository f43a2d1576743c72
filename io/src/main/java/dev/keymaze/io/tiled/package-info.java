/**
 * Levels from the Tiled editor. Both of its syntaxes are parsed into {@link Element}s, from which {@link TiledMap}
 * describes each tile and object to the {@link dev.keymaze.io.editor.Level} that gives them meanings and cells.
 */
package dev.keymaze.io.tiled;
