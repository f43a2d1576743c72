/**
 * Finds what it costs to go from one key to another, both with every door open and with the keys in hand.
 */
package dev.keymaze.solvers.astar.keygraph.legs;
