/**
 * What the levels of all map editors share. A format describes each tile, object or entity as a {@link Thing} and adds
 * it to a {@link Level}, which settles two questions apart:
 *
 * <ul>
 *   <li><b>What is it?</b> {@link Meanings} matches its {@link Traits} against the legend.
 *   <li><b>Where is it?</b> {@link PixelGrid} turns its {@link Figure} into a {@link Footprint} of cells.
 * </ul>
 *
 * <p>A {@link Stamp} joins the two answers, and paints them on the {@link Canvas} that becomes the maze. The levels of a
 * {@link World} share one canvas, on which a {@link Layout} gives each its place.
 */
package dev.keymaze.io.editor;
