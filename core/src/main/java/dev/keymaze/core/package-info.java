/**
 * Mazes and solvers. Data flows one way: a {@link dev.keymaze.core.Maze} has a {@link dev.keymaze.core.StateSpace},
 * which a {@link dev.keymaze.core.Solver} searches for an {@link dev.keymaze.core.Outcome}.
 */
package dev.keymaze.core;
