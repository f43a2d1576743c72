/**
 * Shrinks a maze to a {@code KeyGraph}, which has only the keys and doors that matter.
 */
package dev.keymaze.solvers.astar.keygraph.reduce;
