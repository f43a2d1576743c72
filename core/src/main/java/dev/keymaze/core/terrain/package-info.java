/**
 * What cell types state, compiled to data. Each distinct cell is asked for its rules once.
 *
 * <pre>
 *   CellType.define --> StatedRules --> CompiledCell --> CompiledTerrain
 *                       by name         as bits          for every cell, with the jumps and the facts
 * </pre>
 *
 * {@link dev.keymaze.core.terrain.TerrainCompiler} runs those steps.
 */
package dev.keymaze.core.terrain;
