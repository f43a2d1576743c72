/** Stage 4: a {@code Portfolio} of searches, which raise the lower bound and improve the route until they meet. */
package dev.keymaze.solvers.astar.keygraph.search;
