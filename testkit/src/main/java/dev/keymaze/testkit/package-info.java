/**
 * Tests for plugins. Extend {@link dev.keymaze.testkit.SolverContract}, {@link dev.keymaze.testkit.HeuristicContract}
 * or {@link dev.keymaze.testkit.CellTypeContract}, or write a property of your own with
 * {@link dev.keymaze.testkit.RandomMaps} and the {@link dev.keymaze.testkit.Oracle}.
 */
package dev.keymaze.testkit;
