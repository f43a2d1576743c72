/** Stage 1: shrinks a maze to a {@code KeyGraph}, with only the keys and doors that matter. */
package dev.keymaze.solvers.astar.keygraph.reduce;
