/**
 * The algorithms that know nothing of keys. A {@code Portfolio} runs strategies by turns, until a lower bound meets the
 * {@code Incumbent}. {@code ModelSearch} is A* or beam search over any {@code Model}, and {@code Annealing} improves
 * any {@code Itinerary}.
 */
package dev.keymaze.solvers.astar.keygraph.search;
