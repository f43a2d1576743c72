/** What cells hold. Implement {@link dev.keymaze.core.cell.CellType} to add a kind of your own. */
package dev.keymaze.core.cell;
