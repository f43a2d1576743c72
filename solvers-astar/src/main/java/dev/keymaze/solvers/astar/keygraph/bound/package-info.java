/** Stage 3: lower bounds on the cost of fetching the keys that are still missing. */
package dev.keymaze.solvers.astar.keygraph.bound;
