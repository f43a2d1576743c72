/**
 * Admissible estimates of the cost of fetching the keys that are still missing.
 */
package dev.keymaze.solvers.astar.keygraph.bound;
