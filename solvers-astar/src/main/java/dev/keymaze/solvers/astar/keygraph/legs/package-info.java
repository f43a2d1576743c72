/** Stage 2: what it costs to go from one key to another, with the doors open and with the keys in hand. */
package dev.keymaze.solvers.astar.keygraph.legs;
